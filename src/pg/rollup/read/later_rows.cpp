#include "pg/rollup/read/later_rows.hpp"

#include "pg/rollup/log/aggregation.hpp"
#include "pg/rollup/log/log.hpp"
#include "pg/rollup/storage.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// Visits a pending row for each group that the log's later entries take a row from.
template <class Visit>
void scan_later_removals(const Rollup& rollup, const Visit& visit) {
  ChangedRows removals(rollup.collected);
  Log log(rollup, AccessShareLock);
  log.scan(SnapshotAny, [&](const LogEntry& entry) {
    if (entry.change() != Change::insertion && is_later_than(entry.slot, GetActiveSnapshot()))
      entry.add_to(removals);
  });
  log.close();
  Rows pending = aggregate_changes(rollup, removals, nullptr).rows;
  pending.consume([&](Row) { visit(StoredRow{pending.slot()}); });
  removals.clear();
}

}  // namespace

LaterRows LaterRows::of(const Rollup& rollup, bool counts_removals) {
  LaterRows later;
  const auto note = [&](const StoredRow& row) {
    later.may_be_in_any |= row.level() == Level::all_stale;
    later.hashes.push_back(row.hash());
  };
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  for (const Level level : {Level::all_stale, Level::stale, Level::removed}) {
    if (level == Level::removed && !counts_removals) continue;
    parts.scan(SnapshotAny, level, [&](const StoredRow& row) {
      if (is_later_than(row.slot, GetActiveSnapshot())) note(row);
    });
  }
  parts.close();
  if (counts_removals && rollup.has_log()) scan_later_removals(rollup, note);
  later.hashes.sort_distinct();
  return later;
}

}  // namespace sketches::pg::rollup
