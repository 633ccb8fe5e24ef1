#include "pg/rollup/compact/merging.hpp"

#include "pg/rollup/session.hpp"
#include "pg/rollup/wait_point.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// The size up to which an older row is always merged with `new_bytes` of new rows.
size_t surely_joining(size_t new_bytes) {
  constexpr size_t always = 2048;
  constexpr size_t proportion = 4;
  return always + proportion * new_bytes;
}

struct Group {
  KeyTime time;
  int64 hash;
};

// The distinct hashes in time order. Rows written in this order keep a range of time on few pages.
PlainArray<int64> hashes_by_time(PlainArray<Group> groups) {
  std::ranges::sort(groups, {}, &Group::hash);
  const auto is_same = [](const Group& one, const Group& other) { return one.hash == other.hash; };
  groups.truncate(std::unique(groups.begin(), groups.end(), is_same) - groups.begin());
  std::ranges::sort(groups, {}, &Group::time);
  PlainArray<int64> hashes;
  for (const Group& group : groups) hashes.push_back(group.hash);
  return hashes;
}

// Merges the groups of the parts, or those of the history.
class Merger {
 public:
  Merger(const Rollup& rollup, Oid relation, Additions& additions, bool is_thorough,
         Compacted& done)
      : rollup_(rollup),
        relation_(relation),
        additions_(additions),
        is_thorough_(is_thorough),
        done_(done) {}

  void merge() {
    // A group that has had no new rows for a while will likely get none, and is best read as one
    // row.
    const TimestampTz quiet_before = GetCurrentTimestamp() - USECS_PER_MINUTE;
    PlainArray<Group> groups;
    const auto note = [&](const StoredRow& part) {
      groups.push_back({rollup_.time_in(part.content()).value_or(all_time.first), part.hash()});
    };
    Storage storage(rollup_, relation_, RowExclusiveLock);
    storage.scan(GetActiveSnapshot(), Level::merged, [&](const StoredRow& part) {
      if (!is_thorough_ && part.written_at() >= quiet_before) return;
      quiet_.push_back(part.hash());
      note(part);
    });
    storage.scan(GetActiveSnapshot(), Level::fresh, [&](const StoredRow& part) {
      if (!with_fresh_.empty() && with_fresh_.back() == part.hash()) return;
      with_fresh_.push_back(part.hash());
      note(part);
    });
    storage.close();
    additions_.scan(note);
    quiet_.sort_distinct();
    with_fresh_.sort_distinct();
    merge_all_that_can(hashes_by_time(groups));
  }

 private:
  // Visits the group's rows that are to be merged, and removes them. False if it leaves a large row
  // unmerged.
  template <class Visit>
  bool take_group(Storage& storage, int64 hash, const Visit& visit) {
    size_t joined = 0;
    const auto take = [&](const StoredRow& part, bool is_stored) {
      joined += part.bytes();
      visit(part);
      if (is_stored) storage.remove(part);
    };
    additions_.scan(hash, [&](const StoredRow& part) { take(part, false); });
    if (std::ranges::binary_search(with_fresh_, hash))
      storage.scan(GetActiveSnapshot(), Level::fresh, hash,
                   [&](const StoredRow& part) { take(part, true); });
    const bool takes_all = is_thorough_ || std::ranges::binary_search(quiet_, hash);
    const size_t sure = takes_all ? SIZE_MAX : surely_joining(joined);
    const auto scan_older = [&](const auto& look_at) {
      for (const Level level : {Level::merged, Level::whole})
        storage.scan(GetActiveSnapshot(), level, hash, look_at);
    };
    PlainArray<size_t> larger;
    scan_older([&](const StoredRow& part) {
      part.bytes() <= sure ? take(part, true) : larger.push_back(part.bytes());
    });
    const std::optional<size_t> largest = largest_to_join(joined, larger);
    if (larger.empty() || (largest && *largest < larger[0])) return larger.empty();
    scan_older([&](const StoredRow& part) {
      if (!storage.is_removed(part) && part.bytes() <= largest.value_or(SIZE_MAX)) take(part, true);
    });
    return !largest;
  }

  void merge_groups(Storage& storage, std::span<const int64> hashes) {
    Rows rows = rollup_.stored_rows();
    PlainArray<int64> incomplete;
    for (const int64 hash : hashes) {
      if (!take_group(storage, hash, [&](const StoredRow& part) { rows.add(part.whole()); }))
        incomplete.push_back(hash);
    }
    incomplete.sort_distinct();
    wait_at(WaitPoint::after_parts_removed);
    if (rows.count() == 0) return rows.discard();
    rollup_.merged(rows, [&](Row group, int generation) {
      const bool is_whole = !std::ranges::binary_search(incomplete, rollup_.hash_of(group));
      storage.add_part(is_whole ? Level::whole : Level::merged, group, generation);
    });
  }

  // Marks a group whose parts fail to merge, or each round would try them again.
  void mark_unless_history(int64 hash) {
    if (relation_ != rollup_.objects.parts) return;
    Storage parts(rollup_, relation_, RowExclusiveLock);
    const auto mark = [&](const StoredRow& part) { parts.add_note(Level::stale, part.content()); };
    for (const Level level : part_levels) parts.scan(GetActiveSnapshot(), level, hash, mark);
    additions_.scan(hash, mark);
    additions_.forget(hash);
    parts.close();
    done_.has_stale_groups = true;
  }

  // Halves the groups until those that fail are alone, so that they hold up no others.
  void merge_all_that_can(std::span<const int64> hashes) {
    constexpr size_t at_a_time = 2000;
    if (hashes.empty()) return;
    if (hashes.size() <= at_a_time) {
      ErrorData* error = data_error_of([&] {
        Storage storage(rollup_, relation_, RowExclusiveLock);
        merge_groups(storage, hashes);
        storage.close();
        done_.rows_removed += storage.removed();
      });
      if (error == nullptr) return;
      if (done_.error == nullptr) done_.error = error;
      if (hashes.size() == 1) return mark_unless_history(hashes[0]);
    }
    merge_all_that_can(hashes.first(hashes.size() / 2));
    merge_all_that_can(hashes.subspan(hashes.size() / 2));
  }

  const Rollup& rollup_;
  Oid relation_;
  Additions& additions_;
  bool is_thorough_;
  Compacted& done_;
  // The hashes of the groups that are to become one row, and of the groups with a stored pending
  // part.
  PlainArray<int64> quiet_;
  PlainArray<int64> with_fresh_;
};

}  // namespace

std::optional<size_t> largest_to_join(size_t new_bytes, std::span<size_t> older) {
  std::ranges::sort(older);
  for (const size_t bytes : older) {
    if (bytes > surely_joining(new_bytes)) return bytes - 1;
    new_bytes += bytes;
  }
  return std::nullopt;
}

void merge_parts(const Rollup& rollup, Oid relation, Additions& additions, bool is_thorough,
                 Compacted& done) {
  Merger(rollup, relation, additions, is_thorough, done).merge();
}

// Replaces all old marks by new ones, rather than keeping one of each. A compaction that saw only
// some of the old marks then fails when it removes them.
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
