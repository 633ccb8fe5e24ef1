#include "pg/rollup/compact/compaction.hpp"

#include "pg/rollup/compact/draining.hpp"
#include "pg/rollup/compact/filling.hpp"
#include "pg/rollup/compact/history_upkeep.hpp"
#include "pg/rollup/compact/merging.hpp"
#include "pg/rollup/compact/recomputing.hpp"
#include "pg/rollup/compact/tier_upkeep.hpp"
#include "pg/rollup/failures.hpp"
#include "pg/rollup/locks.hpp"
#include "pg/rollup/read/backlog.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/wait_point.hpp"

extern "C" {
#include <commands/vacuum.h>
#include <storage/lmgr.h>
#include <utils/inval.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

LockAcquireResult acquire(Oid parts, bool only_try) {
  const LOCKTAG tag = compaction_lock(parts);
  const LockAcquireResult result = LockAcquire(&tag, ExclusiveLock, false, only_try);
  AcceptInvalidationMessages();
  return result;
}

// Autovacuum would analyze the parts a minute later, and the planner knows nothing of the groups
// until then.
void analyze_keys(const Rollup& rollup) {
  List* columns = list_of(makeString(get_attname(rollup.objects.parts, level_column + 1, false)));
  for (int key = 0; key < rollup.definition.key_count(); ++key)
    columns =
        lappend(columns, makeString(get_attname(rollup.objects.parts, key_number(key), false)));
  VacuumParams options{};
  options.options = VACOPT_ANALYZE | VACOPT_SKIP_LOCKED;
  options.log_min_duration = -1;
  analyze_rel(rollup.objects.parts, nullptr, &options, columns, true, nullptr);
}

void note_compaction(const Rollup& rollup) {
  Storage parts(rollup, rollup.objects.parts, RowExclusiveLock);
  parts.scan(GetActiveSnapshot(), Level::compacted,
             [&](const StoredRow& note) { parts.remove(note); });
  parts.add_note(Level::compacted);
  parts.close();
}

}  // namespace

LOCKTAG compaction_lock(Oid parts) {
  LOCKTAG tag;
  SET_LOCKTAG_OBJECT(tag, MyDatabaseId, RelationRelationId, parts, 1);
  return tag;
}

void lock_compaction(Oid parts) { acquire(parts, false); }

bool try_lock_compaction(Oid parts) { return acquire(parts, true) != LOCKACQUIRE_NOT_AVAIL; }

bool has_marks(const Rollup& rollup) {
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  const bool has_some = parts.are_all_stale(SnapshotSelf) ||
                        parts.has(SnapshotSelf, Level::stale) ||
                        parts.has(SnapshotSelf, Level::unfilled);
  parts.close();
  return has_some;
}

Compacted compact(Oid parts_id, Effort effort) {
  Assert(holds_lock(compaction_lock(parts_id), ExclusiveLock));
  Compacted done;
  const Rollup* found = Rollup::find(parts_id);
  if (found == nullptr) return done;
  if (effort.keeps_snapshot) return {.has_stale_groups = true};
  // Lock the source before the storage, as writers and DDL do. The other order can deadlock.
  const Oid source = found->definition.source;
  LockRelationOid(source, AccessShareLock);
  // Lock the partitions before taking the snapshot. A partition that was rewritten in between would
  // have other rows than the parts and marks that the snapshot sees. Marks that only draining the
  // log produces wait for the next round, which spares most rounds these locks.
  const bool reads_source = effort.on_source > 0 && (effort.is_thorough || has_marks(*found));
  if (reads_source) tree_of(source, AccessShareLock);
  // Lock both now, so that no work is rolled back because the second lock can't be had.
  for (const Oid storage : {parts_id, found->objects.history})
    LockRelationOid(storage, RowExclusiveLock);
  const Rollup* rollup = Rollup::find(parts_id);
  if (rollup == nullptr) return done;
  if (!reads_source || !rollup->can_store_groups()) effort.on_source = 0;

  wait_at(WaitPoint::before_compaction_snapshot);
  CommandCounterIncrement();
  PushCopiedSnapshot(GetLatestSnapshot());
  UpdateActiveSnapshotCommandId();
  wait_at(WaitPoint::after_compaction_snapshot);
  rollup->as_owner([&] {
    allow_more_memory();
    Additions additions = drain_log(*rollup, done);
    drop_unfilled_rows(*rollup, done);
    apply_subtractions(*rollup, done);
    recompute_stale_groups(*rollup, effort, done);
    merge_parts(*rollup, parts_id, additions, effort.is_thorough, done);
    add_merged_parts_to_tiers(*rollup, parts_id, additions, done);
    const bool is_history_checked = compact_history(*rollup, effort, done);
    const TimestampTz start = GetCurrentTimestamp();
    if (!Backlog(*rollup).unfilled())
      cover_due_periods(*rollup, parts_id, start + effort.microseconds_on_tiers, done);
    if (is_history_checked)
      cover_due_periods(*rollup, rollup->objects.history, start + effort.microseconds_on_tiers,
                        done);
    done.microseconds_on_source += GetCurrentTimestamp() - start;
    if (done.rows_removed + done.entries_drained > 0 || done.was_filled) note_compaction(*rollup);
    if (done.was_filled && effort.on_source == Effort::unlimited) {
      CommandCounterIncrement();
      UpdateActiveSnapshotCommandId();
      analyze_keys(*rollup);
    }
  });
  PopActiveSnapshot();
  CommandCounterIncrement();
  // Keep the last failure while stale groups remain, since they may be the ones that failed.
  if (done.error != nullptr || !done.has_stale_groups) record_outcome(parts_id, done.error);
  return done;
}

bool report_failure(const ErrorData* error, Oid parts) {
  if (error == nullptr || error->sqlerrcode == ERRCODE_LOCK_NOT_AVAILABLE) return false;
  // The rollup may have been dropped while this waited for a lock.
  if (!exists(parts)) return false;
  record_outcome(parts, error);
  // Only to the server's log, since the message may quote rows that this session has no right to.
  ereport(LOG_SERVER_ONLY, errcode(error->sqlerrcode),
          errmsg("could not compact \"%s\": %s", get_rel_name(parts), error->message));
  return true;
}

}  // namespace sketches::pg::rollup
