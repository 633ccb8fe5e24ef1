// The trigger function on a history's table. It sees what a restore, a subscription or a user
// writes there, and none of our own writes.
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/history/departures.hpp"
#include "pg/rollup/history/forgetting.hpp"
#include "pg/rollup/history/journal.hpp"
#include "pg/rollup/history/mapping.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <catalog/pg_subscription_rel.h>
#include <commands/trigger.h>
#include <replication/logicalworker.h>
#include <replication/worker_internal.h>
#include <utils/inval.h>
}

namespace sketches::pg::rollup {
namespace {

// False during the first copy of a subscribed table, which is like a restore. The worker that makes
// that copy goes on to apply the changes that came meanwhile.
bool is_applying_changes() {
  return IsLogicalWorker() &&
         !(am_tablesync_worker() && MyLogicalRepWorker->relstate == SUBREL_STATE_DATASYNC);
}

void on_label(const Rollup& rollup, Label arrived) {
  const Oid history = rollup.objects.history;
  const std::optional<Label> own = Label::of(history);
  if (own && own->identity == arrived.identity && !is_applying_changes() &&
      (has_groups(history) || Journal::find(rollup.objects.parts) != nullptr)) {
    ereport(
        ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
        errmsg("rollup \"%s\" has this history already, and would count it twice", rollup.name()),
        errhint("To replace it, empty %s with TRUNCATE first.", sql_name(history)));
  }
  // Column names show only the aggregate and not its arguments, so reordered columns could load
  // unnoticed.
  if (const Mapping mapping(arrived, Label::describing(rollup.objects.view));
      mapping.is_complete() && !mapping.is_identity()) {
    ereport(
        ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
        errmsg("this history has the columns of rollup \"%s\" in another order", rollup.name()));
  }
  if (IsLogicalWorker()) {
    arrived.is_publishers = !own || own->is_publishers;
    if (!arrived.is_publishers && is_applying_changes()) return;
    if (!arrived.is_publishers) arrived.seal = own->seal;
  }
  arrived.departed = own ? own->departed : PlainArray<Oid>();
  arrived.write(history, true);
}

// A subscriber with a seal of its own makes its own history, and ignores the publisher's.
void on_change_of_publisher(const Rollup& rollup, const StoredRow& row) {
  if (!rollup.label || !rollup.label->is_publishers) return;
  const std::optional<Note> note = Note::in(row.slot);
  if (note && row.level() == Level::forgetting)
    return forget(rollup.objects.parts, Forgetting::in(*note));
  if (note && row.level() == Level::departure) return follow_departure(rollup, *note);
  if (row.level() != Level::fresh) return;
  rollup.as_owner([&] {
    Storage history(rollup, rollup.objects.history, RowExclusiveLock);
    history.set_replicated(true);
    history.add_part(Level::fresh, row.content(), row.generation());
    history.close();
  });
  note_writes(rollup.objects.parts, 1, true);
}

// Whether the server should go on with the row.
bool on_row(const Rollup& rollup, const TriggerData* event) {
  slot_getallattrs(event->tg_trigslot);
  const StoredRow row{event->tg_trigslot};
  // The seal must not go with a careless DELETE of groups.
  if (!TRIGGER_FIRED_BY_INSERT(event->tg_event)) return row.level() != Level::label;
  if (const auto note = Note::in(row.slot); note && row.level() == Level::label) {
    on_label(rollup, Label::in(*note));
    return false;
  }
  if (!is_applying_changes()) return std::ranges::count(part_levels, row.level()) > 0;
  on_change_of_publisher(rollup, row);
  return false;
}

void on_statement(const Rollup& rollup, const TriggerData* event) {
  const Oid parts = rollup.objects.parts;
  if (Journal* journal = Journal::find(parts);
      journal && TRIGGER_FIRED_BY_TRUNCATE(event->tg_event))
    journal->clear();
  lock_compaction(parts);
  remove_notes(parts, Level::history_checked);
  note_writes(parts, 1, true);
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_guard) {
  if (!CALLED_AS_TRIGGER(fcinfo)) elog(ERROR, "not called as a trigger");
  const auto* event = reinterpret_cast<TriggerData*>(fcinfo->context);
  const Oid table = RelationGetRelid(event->tg_relation);
  const Rollup* rollup = Rollup::find(table);
  if (!TRIGGER_FIRED_FOR_ROW(event->tg_event)) {
    if (rollup != nullptr) on_statement(*rollup, event);
    return PointerGetDatum(nullptr);
  }
  // The sealed groups of release 0.2.0 have this trigger too, and took nothing from a publisher.
  const bool goes_on = rollup != nullptr
                           ? on_row(*rollup, event)
                           : !IsLogicalWorker() || Objects::of_storage_with(table).has_value();
  if (!goes_on) return PointerGetDatum(nullptr);
  return PointerGetDatum(TRIGGER_FIRED_BY_UPDATE(event->tg_event) ? event->tg_newtuple
                                                                  : event->tg_trigtuple);
}

}  // namespace sketches::pg::rollup
