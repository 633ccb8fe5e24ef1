#include "pg/rollup/read/census.hpp"

#include "pg/rollup/log/log.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {

// The groups' hashes are spread evenly, so those below a limit are a fair sample, and the index has
// them side by side. The limit doubles its share of all hashes until the sample is large enough.
Census Census::of(Storage& storage, std::initializer_list<Level> levels) {
  constexpr int64 large_enough = 4096;
  constexpr int first_halvings = 16;
  Census sample;
  int64 first = INT64_MIN;
  for (int halvings = first_halvings;; --halvings) {
    const auto last = static_cast<int64>((UINT64_MAX >> halvings) + static_cast<uint64>(INT64_MIN));
    PlainArray<int64> hashes;
    for (const Level level : levels) {
      storage.scan_hashes(GetActiveSnapshot(), level, {first, last}, [&](const StoredRow& row) {
        ++sample.rows;
        sample.oldest = std::min(sample.oldest.value_or(INT64_MAX), row.written_at());
        if (hashes.empty() || hashes.back() != row.hash()) hashes.push_back(row.hash());
      });
    }
    hashes.sort_distinct();
    sample.groups += std::ssize(hashes);
    if (halvings == 0 || sample.groups >= large_enough)
      return {sample.groups << halvings, sample.rows << halvings, sample.oldest};
    first = last + 1;
  }
}

Census Census::of_log(const Rollup& rollup, Snapshot snapshot) {
  Census census;
  constexpr BlockNumber most_pages = 1000;
  Log log(rollup, AccessShareLock);
  const BlockNumber weight = log.sample(snapshot, most_pages, [&](const LogEntry& entry) {
    ++census.rows;
    census.oldest = std::min(census.oldest.value_or(INT64_MAX), entry.logged_at());
  });
  log.close();
  census.rows *= weight;
  return census;
}

}  // namespace sketches::pg::rollup
