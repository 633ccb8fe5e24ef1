// The trigger function on a rollup's source.
#include "pg/rollup/session.hpp"
#include "pg/rollup/upgrade/interim.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/rollup/write/changes.hpp"
#include "pg/rollup/write/column_picker.hpp"
#include "pg/rollup/write/partitions.hpp"
#include "pg/rollup/write/routes.hpp"
#include "pg/rollup/write/subtransactions.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <replication/logicalworker.h>
#include <tcop/pquery.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// At REPEATABLE READ, a snapshot sees the rows of a later COPY FREEZE, though not the parts that
// count them.
bool is_seen_too_early(HeapTuple row) {
  return IsolationUsesXactSnapshot() && HeapTupleHeaderXminFrozen(row->t_data) &&
         XidInMVCCSnapshot(HeapTupleHeaderGetRawXmin(row->t_data), GetTransactionSnapshot());
}

// Whether more than the current statement has the table open. COPY opens it twice.
bool is_open_in_outer_statement(Relation table) {
  const bool is_copy = ActivePortal != nullptr && ActivePortal->commandTag == CMDTAG_COPY;
  return table->rd_refcnt > (is_copy ? 2 : 1);
}

// Collects one table's rows for one rollup, for the length of a statement. It lives in the current
// memory context.
class Collector {
 public:
  Collector(Oid parts, Relation table, bool is_leaving)
      : parts_(parts), is_leaving_(is_leaving), archiver_(parts, table) {
    if (is_open_in_outer_statement(table)) archiver_.expect_late_removals();
  }

  void collect(const TriggerData* event) {
    Changes& changes = Changes::of(parts_);
    const bool is_insert = TRIGGER_FIRED_BY_INSERT(event->tg_event);
    if (is_insert && !is_leaving_) {
      if (changes.held_change() != Change::departure) archiver_.note_inserted(event->tg_trigslot);
      if (!changes.needs_rows() && !changes.held_change()) return;
    }
    picker_.prepare(changes.columns(), RelationGetDescr(event->tg_relation));
    const Row row = picker_.columns_of(event->tg_trigslot);
    if (!is_insert && is_seen_too_early(event->tg_trigtuple)) changes.lost(row);
    if (is_leaving_) {
      collect_in_leaving_partition(event, changes, row);
    } else if (is_insert) {
      if (const auto moved = changes.inserted(row)) Journal::find(parts_)->add_inserted_row(*moved);
    } else if (TRIGGER_FIRED_BY_UPDATE(event->tg_event)) {
      changes.updated(row, picker_.columns_of_new_version(event->tg_newslot));
    } else if (ItemPointerIndicatesMovedPartitions(&event->tg_trigtuple->t_data->t_ctid)) {
      changes.moved(row);
    } else if (is_replicated_) {
      changes.deleted_or_moved(row, archiver_.note_removed(event->tg_trigslot, row));
    } else {
      const Journal::Removal removal{
          .has_part = true, .command = HeapTupleHeaderGetCmax(event->tg_trigtuple->t_data)};
      archiver_.note_removed(event->tg_trigslot, row, removal) ? changes.archived(row)
                                                               : changes.deleted(row);
    }
    changes.write_if_due();
  }

 private:
  // The partition's sealed rows have gone into history already, so a newly inserted one goes there
  // too.
  void collect_in_leaving_partition(const TriggerData* event, Changes& changes, Row row) {
    if (!TRIGGER_FIRED_BY_INSERT(event->tg_event)) return changes.lost(row);
    archiver_.note_removed(event->tg_trigslot, row, {.reach = Journal::Reach::local});
  }

  Oid parts_;
  bool is_leaving_;
  bool is_replicated_ = IsLogicalWorker();
  ColumnPicker picker_;
  Archiver archiver_;
};

void on_row(FunctionCallInfo fcinfo, const TriggerData* event) {
  using Collectors = PlainArray<Collector>;
  auto* collectors = static_cast<Collectors*>(fcinfo->flinfo->fn_extra);
  if (collectors == nullptr) {
    const Route route = Route::of(event);
    MemoryContext outer = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
    collectors = new (palloc(sizeof(Collectors))) Collectors();
    for (int i = 0; i < list_length(route.rollups); ++i)
      collectors->push_back({list_nth_oid(route.rollups, i), event->tg_relation, route.is_leaving});
    MemoryContextSwitchTo(outer);
    fcinfo->flinfo->fn_extra = collectors;
  }
  for (Collector& collector : *collectors) collector.collect(event);
}

void on_statement(const TriggerData* event) {
  free_empty_subtransaction_memory();
  const Route route = Route::of(event);
  for (int i = 0; i < list_length(route.rollups); ++i) {
    const Oid parts = list_nth_oid(route.rollups, i);
    Changes::flush(parts);
    if (route.job != Tracker::Job::truncate) continue;
    // The sealed rows of a partition that is leaving have gone into history already.
    const Oid table = RelationGetRelid(event->tg_relation);
    route.is_leaving ? mark_groups_of(parts, table) : before_truncate(parts, table);
  }
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_track) {
  if (!CALLED_AS_TRIGGER(fcinfo)) elog(ERROR, "not called as a trigger");
  const auto* event = reinterpret_cast<TriggerData*>(fcinfo->context);
  if (is_trigger_of_first_layout(event)) {
    on_write_in_first_layout(fcinfo, event);
  } else {
    TRIGGER_FIRED_FOR_ROW(event->tg_event) ? on_row(fcinfo, event) : on_statement(event);
  }
  return PointerGetDatum(nullptr);
}

}  // namespace sketches::pg::rollup
