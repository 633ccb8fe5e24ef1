#include "pg/rollup/write/statement.hpp"

#include "pg/rollup/log/aggregation.hpp"
#include "pg/rollup/log/log.hpp"
#include "pg/rollup/worker_slots.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/groups.hpp"

namespace sketches::pg::rollup {
namespace {

[[noreturn]] void refuse_update(const Rollup& rollup) {
  ereport(
      ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
      errmsg("cannot update a row in a sealed group of rollup \"%s\"", rollup.name()),
      errdetail("A sealed group cannot take a row out again, nor take one from another group."),
      errhint("You can still delete the row, or change columns that the rollup does not read."));
  pg_unreachable();
}

bool may_have_sealed_row(const Rollup& rollup, std::initializer_list<Rows*> some) {
  return std::ranges::any_of(
      some, [&](Rows* rows) { return rows != nullptr && rollup.may_have_sealed_row(*rows); });
}

bool may_change_sealed_group(const Rollup& rollup, ChangedRows& changes) {
  return may_have_sealed_row(rollup, {changes.rows(Change::insertion), changes.rows(Change::update),
                                      changes.former_rows(), changes.rows(Change::departure)});
}

bool suits_log(const Rollup& rollup, ChangedRows& changes) {
  // From about so many rows on, one query costs less than their entries.
  constexpr int64 most_logged = 256;
  if (changes.count() > most_logged || !rollup.has_log() || !rollup.can_store_groups())
    return false;
  if (!rollup.bound) return true;
  return rollup.has_plain_time_key && !may_change_sealed_group(rollup, changes) &&
         !may_have_sealed_row(rollup, {changes.rows(Change::deletion), changes.rows(Change::loss)});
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
  for (Rows* rows :
       {changes.rows(Change::update), changes.former_rows(), changes.rows(Change::departure)}) {
    if (!may_have_sealed_row(rollup, {rows})) continue;
    rollup.groups_of(*rows, nullptr).consume([&](Row keys) {
      if (rollup.is_before(keys, rollup.bound)) refuse_update(rollup);
    });
  }
  Aggregated pending = aggregate_changes(rollup, changes, rollup.definition.every_partial());
  // No mark makes up for a late row that a sealed group has missed.
  if (pending.error != nullptr && may_have_sealed_row(rollup, {changes.rows(Change::insertion)}))
    ReThrowError(pending.error);
  pending.rows.consume([&](Row) { writer.add_pending({pending.rows.slot()}); });
}

}  // namespace

size_t write_changes(Oid parts, ChangedRows& changes) {
  LockRelationOid(parts, RowExclusiveLock);  // which holds the sealed bound still
  const Rollup* rollup = Rollup::find(parts);
  if (rollup == nullptr) return 0;
  if (changes.columns() != rollup->collected &&
      !equalTupleDescs(changes.columns(), rollup->collected))
    elog(ERROR, "the columns of rollup \"%s\" changed while its rows were written", rollup->name());
  // A value that is stored out of line needs one, and the end of a transaction has none.
  const bool lacks_snapshot = !ActiveSnapshotSet();
  if (lacks_snapshot) PushActiveSnapshot(GetTransactionSnapshot());
  size_t written = 0;
  if (!try_logging(*rollup, changes)) {
    write_groups(
        parts,
        [&](const Rollup& current, GroupWriter& writer) {
          write_aggregated(current, changes, writer);
          written = writer.rows_written();
        },
        [&](const Rollup& current) { return may_change_sealed_group(current, changes); });
  }
  if (lacks_snapshot) PopActiveSnapshot();
  return written;
}

bool leave_to_worker(Oid parts) {
  LockRelationOid(parts, RowExclusiveLock);
  const Rollup* rollup = Rollup::find(parts);
  if (rollup == nullptr || rollup->bound) return false;
  if (has_marked_all_stale(*rollup)) return true;
  // Under a condition, a large table may have no groups.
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
