#include "pg/rollup/compact/history_upkeep.hpp"

#include "pg/rollup/compact/merging.hpp"
#include "pg/rollup/compact/tier_upkeep.hpp"
#include "pg/rollup/history/checked.hpp"

extern "C" {
#include <storage/bufmgr.h>
}

namespace sketches::pg::rollup {
namespace {

BlockNumber pages_of_history(const Rollup& rollup) {
  Relation history = table_open(rollup.objects.history, AccessShareLock);
  const BlockNumber pages = RelationGetNumberOfBlocks(history);
  table_close(history, AccessShareLock);
  return pages;
}

// A row with a wrong hash, or a Level::whole row whose hash is repeated, becomes a pending part.
CheckedHistory check_rows(Storage& history) {
  const Rollup& rollup = history.rollup();
  CheckedHistory checked;
  PlainArray<int64> hashes;
  history.scan(GetActiveSnapshot(), Level::whole,
               [&](const StoredRow& part) { hashes.push_back(part.hash()); });
  std::ranges::sort(hashes);
  for (const Level level : part_levels) {
    history.scan(GetActiveSnapshot(), level, [&](const StoredRow& part) {
      if (part.generation() != complete_generation) {
        checked.oldest_generation = std::min(checked.oldest_generation, part.generation());
        // With no time key, any read may include the row.
        const KeyTime time = rollup.time_key < 0
                                 ? all_time.last
                                 : rollup.time_in(part.content()).value_or(all_time.first);
        checked.complete_after = std::max(checked.complete_after, time);
      }
      const bool is_repeated =
          level == Level::whole && std::upper_bound(hashes.begin(), hashes.end(), part.hash()) -
                                           std::ranges::lower_bound(hashes, part.hash()) >
                                       1;
      if (!is_repeated && part.hash() == rollup.hash_of(part.content())) return;
      history.add_part(Level::fresh, part.content(), part.generation());
      history.remove(part);
    });
  }
  return checked;
}

}  // namespace

bool compact_history(const Rollup& rollup, const Effort& effort, Compacted& done) {
  const Oid history = rollup.objects.history;
  const BlockNumber pages = pages_of_history(rollup);
  if (!CheckedHistory::of(rollup, GetActiveSnapshot())) {
    // Don't check the history until a restore has made the triggers, since more rows may arrive
    // unseen.
    if (!rollup.is_tracked) return false;
    // A page of the history costs about as much as a hundred of the source.
    if (!effort.is_thorough && effort.on_source == Effort::small && 100.0 * pages > Effort::small) {
      done.has_due_periods = true;
      return false;
    }
    CheckedHistory checked;
    with_storage(rollup, history, done, [&](Storage& rows) { checked = check_rows(rows); });
    restart_tiers(rollup, history, done);
    with_parts(rollup, done, [&](Storage& parts) { checked.add_note(parts); });
  }
  if (pages == 0) return false;
  Additions none(rollup);
  merge_parts(rollup, history, none, effort.is_thorough, done);
  add_merged_parts_to_tiers(rollup, history, none, done);
  return true;
}

}  // namespace sketches::pg::rollup
