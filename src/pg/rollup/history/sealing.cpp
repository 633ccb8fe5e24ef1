#include "pg/rollup/history/sealing.hpp"

#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/locks.hpp"
#include "pg/rollup/read/stale_groups.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/write/groups.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <commands/trigger.h>
#include <replication/logicalworker.h>
#include <storage/lmgr.h>
#include <utils/date.h>
#include <utils/fmgrprotos.h>
#include <utils/inval.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// The least value of the key that `<` would not put before the time.
KeyTime first_from(const Rollup& rollup, TimestampTz time) {
  if (rollup.time_type() == TIMESTAMPTZOID) return time;
  if (rollup.time_type() == TIMESTAMPOID)
    return DatumGetTimestamp(DirectFunctionCall1(timestamptz_timestamp, time));
  const KeyTime day = DatumGetDateADT(DirectFunctionCall1(timestamptz_date, time));
  return rollup.as_timestamptz(day) < time ? day + 1 : day;
}

// Those after the bound may stay so, as when their query fails.
bool has_stale_groups_before(const Rollup& rollup, KeyTime bound) {
  const StaleGroups stale{Backlog(rollup)};
  return stale.unfilled() || (!stale.times().empty() && stale.times()[0] < bound);
}

void move_sealed_groups(const Rollup& rollup, KeyTime bound) {
  Assert(holds_lock(rollup.objects.parts, ExclusiveLock));
  Storage parts(rollup, rollup.objects.parts, RowExclusiveLock);
  Storage sealed(rollup, rollup.objects.sealed, RowExclusiveLock);
  for (const Level level : part_levels) {
    parts.scan(GetActiveSnapshot(), level, [&](const StoredRow& part) {
      if (!rollup.is_before(part.content(), bound)) return;
      sealed.add_part(level, part.content());
      parts.remove(part);
    });
  }
  sealed.scan(GetActiveSnapshot(), Level::bound, [&](const StoredRow& old) { sealed.remove(old); });
  sealed.add_note(Level::bound, keys_with_time(rollup, bound));
  sealed.close();
  parts.close();
}

void on_arrival_of_bound(const Rollup& rollup) {
  lock_out_writers(rollup);
  if (rollup.bound_in(SnapshotSelf)) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("cannot restore sealed groups into rollup \"%s\", which is sealed already",
                   rollup.name()),
            errhint("Empty \"%s\" first.", get_rel_name(rollup.objects.sealed)));
  }
  note_restore(rollup);
  compute_anew(rollup);
}

}  // namespace

void seal(Oid parts, TimestampTz before) {
  const Rollup* rollup = &Rollup::of(parts);
  if (rollup->time_key < 0) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("rollup \"%s\" has no key of a date or timestamp type", rollup->name()));
  }
  rollup->require_readable();
  rollup->zones.require_full_names(rollup->objects.view);
  const KeyTime bound = first_from(*rollup, before);
  if (rollup->bound >= bound) return;

  // Most of the work is done before the writers have to wait.
  tree_of(rollup->definition.source, AccessShareLock);
  compact(parts, {.is_thorough = true});
  lock_out_writers(*rollup);
  const Compacted done = compact(parts, {.is_thorough = true});
  PushActiveSnapshot(GetLatestSnapshot());
  if (has_stale_groups_before(*rollup, bound)) {
    if (done.error != nullptr) ReThrowError(done.error);
    Rollup::of(parts).require_readable();
    elog(ERROR, "rollup \"%s\" still has stale groups", rollup->name());
  }
  rollup->as_owner([&] { move_sealed_groups(*rollup, bound); });
  PopActiveSnapshot();
  CacheInvalidateRelcacheByRelid(rollup->objects.sealed);
}

bool has_sealed_groups(const Objects& objects) {
  Relation sealed = table_open(objects.sealed, AccessShareLock);
  ScanKeyData is_part;
  ScanKeyInit(&is_part, level_column + 1, BTGreaterEqualStrategyNumber, F_INT2GE,
              Int16GetDatum(static_cast<int16>(Level::fresh)));
  SysScanDesc scan = systable_beginscan(sealed, InvalidOid, false, SnapshotSelf, 1, &is_part);
  const bool has_some = systable_getnext(scan) != nullptr;
  systable_endscan(scan);
  table_close(sealed, NoLock);
  return has_some;
}

void note_restore(const Rollup& rollup) {
  rollup.as_owner([&] {
    Storage parts(rollup, rollup.objects.parts, RowExclusiveLock);
    parts.add_signed_note(Level::restored);
    parts.close();
  });
}

// The trigger function on the table of sealed groups.
SKETCHES_FUNCTION(sketches_rollup_guard) {
  if (!CALLED_AS_TRIGGER(fcinfo)) elog(ERROR, "not called as a trigger");
  const auto* event = reinterpret_cast<TriggerData*>(fcinfo->context);
  const Rollup& rollup = Rollup::of(RelationGetRelid(event->tg_relation));
  if (rollup.objects.sealed != RelationGetRelid(event->tg_relation))
    elog(ERROR, "not called for sealed groups");
  if (!TRIGGER_FIRED_FOR_ROW(event->tg_event)) {
    compute_anew(rollup);  // the bound may be gone
    return PointerGetDatum(nullptr);
  }
  // A subscriber gets the source's rows as well, and has its own rollup of them.
  if (IsLogicalWorker()) return PointerGetDatum(nullptr);
  if (TRIGGER_FIRED_BY_UPDATE(event->tg_event)) return PointerGetDatum(event->tg_newtuple);
  if (TRIGGER_FIRED_BY_DELETE(event->tg_event)) return PointerGetDatum(event->tg_trigtuple);
  slot_getallattrs(event->tg_trigslot);
  if (StoredRow{event->tg_trigslot}.level() == Level::bound) on_arrival_of_bound(rollup);
  // The tiers lack the row, and its hash may be that of another database.
  make_all_stale(rollup);
  return PointerGetDatum(event->tg_trigtuple);
}

}  // namespace sketches::pg::rollup
