#include "pg/rollup/compact/draining.hpp"

#include "pg/rollup/compact/recomputing.hpp"
#include "pg/rollup/log/aggregation.hpp"
#include "pg/rollup/log/log.hpp"
#include "pg/rollup/read/subtraction.hpp"
#include "pg/rollup/wait_point.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

void store_or_keep(Rows& pending, Storage& parts, Additions& additions) {
  const Backlog backlog(parts.rollup(), &pending);
  PlainArray<int64> marked_or_removed;
  for (const Level level : {Level::stale, Level::removed})
    backlog.scan(level, [&](const StoredRow& row) { marked_or_removed.push_back(row.hash()); });
  marked_or_removed.sort_distinct();
  // A fill would count the rows of the additions too.
  const bool may_fill = backlog.unfilled() || marked_or_removed.size() > most_stale_groups;
  pending.consume([&](Row) {
    const StoredRow row{pending.slot()};
    if (may_fill || std::ranges::binary_search(marked_or_removed, row.hash()) ||
        !additions.add(row))
      parts.add_pending(row);
  });
  additions.sort();
}

}  // namespace

Additions drain_log(const Rollup& rollup, Compacted& done) {
  Additions additions(rollup);
  with_parts(rollup, done, [&](Storage& parts) {
    // If every group is stale, the entries can be discarded: whoever sees them gone also sees that
    // mark, or the fill that has replaced it.
    const bool are_all_stale = parts.are_all_stale(GetActiveSnapshot());
    const bool are_needed = !are_all_stale && rollup.has_log() && rollup.can_store_groups();
    ChangedRows changes(rollup.collected);
    Log log(rollup, RowExclusiveLock);
    log.scan(GetActiveSnapshot(), [&](const LogEntry& entry) {
      if (are_needed) entry.add_to(changes);
      log.remove(entry);
      ++done.entries_drained;
    });
    log.close();
    if (done.entries_drained == 0 || are_all_stale) return;
    wait_at(WaitPoint::after_log_emptied);
    if (!are_needed) return parts.add_note(Level::all_stale);
    Aggregated pending = aggregate_changes(rollup, changes, rollup.definition.every_partial());
    changes.clear();
    store_or_keep(pending.rows, parts, additions);
  });
  return additions;
}

void apply_subtractions(const Rollup& rollup, Compacted& done) {
  with_parts(rollup, done, [&](Storage& parts) {
    if (!parts.has(GetActiveSnapshot(), Level::removed)) return;
    const Backlog backlog(rollup);
    const StaleGroups stale(backlog);
    std::optional<Rows> subtracted =
        subtract_removed_parts(backlog, stale, {}, rollup.definition.every_partial());
    parts.scan(GetActiveSnapshot(), Level::removed, [&](const StoredRow& part) {
      // The removed row may be the one that made the group's query fail. A new mark has it retried.
      if (stale.has_group_of(part)) parts.add_note(Level::stale, part.content());
      parts.remove(part);
    });
    if (!subtracted) return;
    PlainArray<int64> replaced;
    Rows groups = rollup.stored_rows();
    subtracted->consume([&](Row whole) {
      const StoredRow row{subtracted->slot()};
      if (row.level() == Level::fresh || row.level() == Level::stale) return parts.add_pending(row);
      replaced.push_back(row.hash());
      if (row.level() == Level::whole) groups.add(whole);
    });
    replaced.sort_distinct();
    replace_groups(parts, replaced, groups, done);
  });
}

}  // namespace sketches::pg::rollup
