#include "pg/rollup/failures.hpp"

#include "pg/rollup/shared_memory.hpp"

extern "C" {
#include <mb/pg_wchar.h>
#include <miscadmin.h>
}

namespace sketches::pg::rollup {
namespace {

struct SharedFailures {
  static constexpr const char* name = "sketches rollup failures";

  struct Entry {
    Oid database;
    Oid parts;
    uint64 age_rank;  // lowest for the oldest entry, and 0 for a free one
    Failure failure;
  };

  Entry* find(Oid parts) {
    Entry* entry = std::ranges::find_if(entries, [=](const Entry& one) {
      return one.database == MyDatabaseId && one.parts == parts;
    });
    return entry != entries.end() ? entry : nullptr;
  }

  std::array<Entry, 32> entries;
  uint64 recorded;
};

}  // namespace

void record_outcome(Oid parts, const ErrorData* error) {
  Failure failure{};
  if (error != nullptr) {
    failure.sqlerrcode = error->sqlerrcode;
    const int length = pg_mbcliplen(error->message, static_cast<int>(strlen(error->message)),
                                    static_cast<int>(failure.message.size()) - 1);
    std::copy_n(error->message, length, failure.message.begin());
  }
  with_shared<SharedFailures>([&](SharedFailures& shared) {
    if (SharedFailures::Entry* old = shared.find(parts)) *old = {};
    if (error != nullptr) {
      *std::ranges::min_element(shared.entries, {}, &SharedFailures::Entry::age_rank) = {
          MyDatabaseId, parts, ++shared.recorded, failure};
    }
    return true;
  });
}

std::optional<Failure> last_failure(Oid parts) {
  return with_shared<SharedFailures>([=](SharedFailures& shared) {
    const SharedFailures::Entry* entry = shared.find(parts);
    return entry != nullptr ? std::optional(entry->failure) : std::nullopt;
  });
}

}  // namespace sketches::pg::rollup
