#include "pg/rollup/write/statement.hpp"

#include "pg/rollup/log/aggregation.hpp"
#include "pg/rollup/log/log.hpp"
#include "pg/rollup/worker_slots.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/groups.hpp"

namespace sketches::pg::rollup {
namespace {

bool suits_log(const Rollup& rollup, ChangedRows& changes) {
  // Beyond about this many rows, one aggregating query costs less than their log entries.
  constexpr int64 most_logged = 256;
  return changes.count() <= most_logged && changes.rows(Change::archival) == nullptr &&
         rollup.has_log() && rollup.can_store_groups();
}

bool try_logging(const Rollup& rollup, ChangedRows& changes) {
  if (!suits_log(rollup, changes)) return false;
  Log log(rollup, RowExclusiveLock);
  const bool is_logged = log.append(changes);
  log.close();
  if (is_logged) note_writes(rollup.objects.parts, changes.count(), !changes.are_all_insertions());
  return is_logged;
}

void write_aggregated(const Rollup& rollup, ChangedRows& changes, GroupWriter& writer) {
  const auto write = [&](Rows pending) {
    pending.consume([&](Row) { writer.add_pending({pending.slot()}); });
  };
  const Rows* archived = changes.rows(Change::archival);
  if (archived == nullptr || archived->count() < changes.count())
    write(aggregate_changes(rollup, changes, rollup.definition.every_partial()).rows);
  if (archived == nullptr) return;
  Journal& journal = Journal::of(rollup);
  while_archiving(rollup, [&] {
    write(aggregate_archivals(rollup, *archived,
                              [&](Row group) { journal.add_part_of_rows(group); }));
  });
}

}  // namespace

size_t write_changes(Oid parts, ChangedRows& changes) {
  LockRelationOid(parts, RowExclusiveLock);
  const Rollup* rollup = Rollup::find(parts);
  if (rollup == nullptr) return 0;
  if (changes.columns() != rollup->collected &&
      !equalTupleDescs(changes.columns(), rollup->collected))
    elog(ERROR, "the columns of rollup \"%s\" changed while its rows were written", rollup->name());
  // Fetching a TOASTed value needs a snapshot, and none is active at the end of a transaction.
  const bool lacks_snapshot = !ActiveSnapshotSet();
  if (lacks_snapshot) PushActiveSnapshot(GetTransactionSnapshot());
  size_t written = 0;
  if (!try_logging(*rollup, changes)) {
    write_groups(parts, [&](const Rollup& current, GroupWriter& writer) {
      write_aggregated(current, changes, writer);
      written = writer.rows_written();
    });
  }
  if (lacks_snapshot) PopActiveSnapshot();
  return written;
}

bool leave_to_worker(Oid parts) {
  LockRelationOid(parts, RowExclusiveLock);
  const Rollup* rollup = Rollup::find(parts);
  if (rollup == nullptr) return false;
  if (has_marked_all_stale(*rollup)) return true;
  // With a WHERE clause, even a large table may have no groups, and a fill would read all of it.
  if (rollup->definition.condition != nullptr) return false;
  Storage storage(*rollup, parts, AccessShareLock);
  const bool has_groups = std::ranges::any_of(
      part_levels, [&](Level level) { return storage.has(SnapshotSelf, level); });
  storage.close();
  if (has_groups || !wake_worker()) return false;
  make_all_stale(*rollup);
  return true;
}

}  // namespace sketches::pg::rollup
