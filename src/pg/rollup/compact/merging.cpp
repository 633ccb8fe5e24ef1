#include "pg/rollup/compact/merging.hpp"

#include "pg/rollup/session.hpp"
#include "pg/rollup/wait_point.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// A group that has had no new rows for a while will likely get none, and is best read as one row.
PlainArray<int64> quiet_groups(Storage& storage, bool is_thorough) {
  const TimestampTz quiet_before = GetCurrentTimestamp() - USECS_PER_MINUTE;
  PlainArray<int64> hashes;
  storage.scan(GetActiveSnapshot(), Level::merged, [&](const StoredRow& part) {
    if (is_thorough || part.written_at() < quiet_before) hashes.push_back(part.hash());
  });
  hashes.sort_distinct();
  return hashes;
}

std::optional<size_t> largest_to_merge(Storage& storage, int64 hash) {
  size_t joined = 0;
  PlainArray<size_t> older;
  for (const Level level : part_levels) {
    storage.scan(GetActiveSnapshot(), level, hash, [&](const StoredRow& part) {
      if (level == Level::fresh) joined += part.bytes();
      if (level != Level::fresh) older.push_back(part.bytes());
    });
  }
  return largest_to_join(joined, older);
}

void merge_groups(const Rollup& rollup, Storage& storage, std::span<const int64> hashes,
                  std::span<const int64> to_make_whole) {
  Rows all = rollup.stored_rows();
  Rows some = rollup.stored_rows();
  for (const int64 hash : hashes) {
    const auto largest = std::ranges::binary_search(to_make_whole, hash)
                             ? std::nullopt
                             : largest_to_merge(storage, hash);
    for (const Level level : part_levels) {
      storage.scan(GetActiveSnapshot(), level, hash, [&](const StoredRow& part) {
        if (largest && level != Level::fresh && part.bytes() > *largest) return;
        (largest ? some : all).add(part.whole());
        storage.remove(part);
      });
    }
  }
  wait_at(WaitPoint::after_parts_removed);
  for (auto [rows, level] : {std::pair(&all, Level::whole), std::pair(&some, Level::merged)}) {
    if (rows->count() == 0) {
      rows->discard();
      continue;
    }
    rollup.merged(
        *rows, [&, level = level](Row group, int known) { storage.add_part(level, group, known); });
  }
}

// Otherwise each round would try its parts again.
void mark_if_unsealed(const Rollup& rollup, Oid relation, int64 hash, Compacted& done) {
  if (relation != rollup.objects.parts) return;
  Storage parts(rollup, relation, RowExclusiveLock);
  for (const Level level : part_levels) {
    parts.scan(GetActiveSnapshot(), level, hash,
               [&](const StoredRow& part) { parts.add_note(Level::stale, part.content()); });
  }
  parts.close();
  done.has_stale_groups = true;
}

// Halves the groups until those that fail are alone, so that they hold up no others.
void merge_all_that_can(const Rollup& rollup, Oid relation, std::span<const int64> hashes,
                        std::span<const int64> to_make_whole, Compacted& done) {
  constexpr size_t at_a_time = 2000;
  if (hashes.empty()) return;
  if (hashes.size() <= at_a_time) {
    ErrorData* error = data_error_of([&] {
      Storage storage(rollup, relation, RowExclusiveLock);
      merge_groups(rollup, storage, hashes, to_make_whole);
      storage.close();
      done.rows_removed += storage.removed();
    });
    if (error == nullptr) return;
    if (done.error == nullptr) done.error = error;
    if (hashes.size() == 1) return mark_if_unsealed(rollup, relation, hashes[0], done);
  }
  merge_all_that_can(rollup, relation, hashes.first(hashes.size() / 2), to_make_whole, done);
  merge_all_that_can(rollup, relation, hashes.subspan(hashes.size() / 2), to_make_whole, done);
}

}  // namespace

std::optional<size_t> largest_to_join(size_t new_bytes, std::span<size_t> older) {
  constexpr size_t always = 2048;
  constexpr size_t proportion = 4;
  std::ranges::sort(older);
  for (const size_t bytes : older) {
    if (bytes > always + proportion * new_bytes) return bytes - 1;
    new_bytes += bytes;
  }
  return std::nullopt;
}

void merge_parts(const Rollup& rollup, Oid relation, bool is_thorough, Compacted& done) {
  Storage storage(rollup, relation, RowExclusiveLock);
  const PlainArray<int64> quiet = quiet_groups(storage, is_thorough);
  PlainArray<int64> hashes;
  for (const int64 hash : quiet) hashes.push_back(hash);
  storage.scan(GetActiveSnapshot(), Level::fresh, [&](const StoredRow& part) {
    if (hashes.empty() || hashes.back() != part.hash()) hashes.push_back(part.hash());
  });
  storage.close();
  hashes.sort_distinct();
  merge_all_that_can(rollup, relation, hashes, is_thorough ? hashes : quiet, done);
}

// New marks stand for all the old ones, so that a compaction that saw only some of those fails.
void merge_marks(const Rollup& rollup, Storage& parts) {
  constexpr size_t harmless = 100;
  PlainArray<int64> hashes;
  for (const Level level : {Level::all_stale, Level::stale})
    parts.scan(GetActiveSnapshot(), level,
               [&](const StoredRow& mark) { hashes.push_back(mark.hash()); });
  const size_t marks = hashes.size();
  hashes.sort_distinct();
  if (marks <= 2 * hashes.size() + harmless) return;

  const bool are_all_stale = parts.has(GetActiveSnapshot(), Level::all_stale);
  parts.scan(GetActiveSnapshot(), Level::all_stale,
             [&](const StoredRow& mark) { parts.remove(mark); });
  Rows rows = rollup.stored_rows();
  parts.scan(GetActiveSnapshot(), Level::stale, [&](const StoredRow& mark) {
    rows.add(mark.whole());
    parts.remove(mark);
  });
  if (are_all_stale) {
    rows.discard();
    return parts.add_note(Level::all_stale);
  }
  rollup.merged(rows, [&](Row group, int) { parts.add_note(Level::stale, group); });
}

}  // namespace sketches::pg::rollup
