// The trigger function on a rollup's source.
#include "pg/rollup/session.hpp"
#include "pg/rollup/write/changes.hpp"
#include "pg/rollup/write/partitions.hpp"
#include "pg/rollup/write/routes.hpp"
#include "pg/rollup/write/subtransactions.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <access/detoast.h>
#include <executor/executor.h>
#include <replication/logicalworker.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// A replicated row waits for the end of its transaction, which may truncate the table meanwhile and
// so take away the values that are stored out of line.
Datum fetched(Datum value) {
  auto* stored = reinterpret_cast<varlena*>(DatumGetPointer(value));
  return VARATT_IS_EXTERNAL(stored) ? PointerGetDatum(detoast_external_attr(stored)) : value;
}

// A snapshot that is kept sees the rows of a later COPY FREEZE, though not the parts that count
// them.
bool is_seen_too_early(HeapTuple row) {
  return IsolationUsesXactSnapshot() && HeapTupleHeaderXminFrozen(row->t_data) &&
         XidInMVCCSnapshot(HeapTupleHeaderGetRawXmin(row->t_data), GetTransactionSnapshot());
}

// Collects one table's rows for one rollup, for the length of a statement. It lives in the current
// memory context.
class Collector {
 public:
  Collector(Oid parts, bool is_leaving) : parts_(parts), is_leaving_(is_leaving) {}

  void collect(const TriggerData* event) {
    Changes& changes = Changes::of(parts_);
    if (!changes.needs_rows()) return;
    if (wanted_ != changes.columns())
      find_columns(changes.columns(), RelationGetDescr(event->tg_relation));
    const Row row = columns_of(event->tg_trigslot, 0);
    if (!TRIGGER_FIRED_BY_INSERT(event->tg_event) && is_seen_too_early(event->tg_trigtuple))
      changes.lost(row);
    if (TRIGGER_FIRED_BY_INSERT(event->tg_event)) {
      if (!is_leaving_) changes.inserted(row);
    } else if (is_leaving_) {
      changes.lost(row);
    } else if (TRIGGER_FIRED_BY_UPDATE(event->tg_event)) {
      changes.updated(row, columns_of(event->tg_newslot, wanted_->natts));
    } else if (ItemPointerIndicatesMovedPartitions(&event->tg_trigtuple->t_data->t_ctid)) {
      changes.moved(row);
    } else if (is_replicated_) {
      changes.deleted_or_moved(row);
    } else {
      changes.deleted(row);
    }
    changes.write_if_due();
  }

 private:
  // A partition may have them in another order than the source.
  void find_columns(TupleDesc wanted, TupleDesc table) {
    wanted_ = wanted;
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    places_.clear();
    // They are mostly in the same order, so each search goes on where the last one ended.
    for (int i = 0, place = 0; i < wanted->natts; ++i) {
      const std::string_view name = NameStr(TupleDescAttr(wanted, i)->attname);
      for (int tried = 0; name != NameStr(TupleDescAttr(table, place)->attname); ++tried) {
        if (tried == table->natts) elog(ERROR, "a column was renamed while its rows were written");
        place = (place + 1) % table->natts;
      }
      places_.push_back(place);
      width_ = std::max(width_, place + 1);
    }
    values_ = static_cast<Datum*>(palloc(sizeof(Datum) * 2 * wanted->natts));
    nulls_ = static_cast<bool*>(palloc(sizeof(bool) * 2 * wanted->natts));
    MemoryContextSwitchTo(outer);
  }

  Row columns_of(TupleTableSlot* slot, int first) {
    slot_getsomeattrs(slot, width_);
    for (size_t i = 0; i < places_.size(); ++i) {
      values_[first + i] = slot->tts_values[places_[i]];
      nulls_[first + i] = slot->tts_isnull[places_[i]];
      if (is_replicated_ && !nulls_[first + i] && TupleDescAttr(wanted_, i)->attlen == -1)
        values_[first + i] = fetched(values_[first + i]);
    }
    return {values_ + first, nulls_ + first};
  }

  Oid parts_;
  bool is_leaving_;
  bool is_replicated_ = IsLogicalWorker();
  MemoryContext memory_ = CurrentMemoryContext;
  TupleDesc wanted_ = nullptr;
  PlainArray<int> places_;   // of those columns in the table
  int width_ = 0;            // of the part of a row that has them all
  Datum* values_ = nullptr;  // of a row, and of its new version
  bool* nulls_ = nullptr;
};

// In the first layout, a row trigger then sees the inserts into a plain table. Otherwise a
// transition table does.
bool is_replicating() { return SessionReplicationRole == SESSION_REPLICATION_ROLE_REPLICA; }

void on_row(FunctionCallInfo fcinfo, const TriggerData* event) {
  using Collectors = PlainArray<Collector>;
  auto* collectors = static_cast<Collectors*>(fcinfo->flinfo->fn_extra);
  if (collectors == nullptr) {
    const Route route = Route::of(event);
    if (route.job == Tracker::Job::replicated_rows && !is_replicating()) return;
    MemoryContext outer = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
    collectors = new (palloc(sizeof(Collectors))) Collectors();
    for (int i = 0; i < list_length(route.rollups); ++i)
      collectors->push_back({list_nth_oid(route.rollups, i), route.is_leaving});
    MemoryContextSwitchTo(outer);
    fcinfo->flinfo->fn_extra = collectors;
  }
  for (Collector& collector : *collectors) collector.collect(event);
}

void collect_transition_table(Oid parts, TriggerData event) {
  Collector collector(parts, false);
  event.tg_trigslot =
      MakeSingleTupleTableSlot(RelationGetDescr(event.tg_relation), &TTSOpsMinimalTuple);
  // Other triggers read it too.
  tuplestore_select_read_pointer(
      event.tg_newtable, tuplestore_alloc_read_pointer(event.tg_newtable, EXEC_FLAG_REWIND));
  tuplestore_rescan(event.tg_newtable);
  while (tuplestore_gettupleslot(event.tg_newtable, true, false, event.tg_trigslot))
    collector.collect(&event);
  ExecDropSingleTupleTableSlot(event.tg_trigslot);
}

void on_statement(const TriggerData* event) {
  free_empty_subtransaction_memory();
  const Route route = Route::of(event);
  for (int i = 0; i < list_length(route.rollups); ++i) {
    const Oid parts = list_nth_oid(route.rollups, i);
    if (route.job == Tracker::Job::inserted_table && !is_replicating() &&
        event->tg_newtable != nullptr) {
      collect_transition_table(parts, *event);
    }
    Changes::flush(parts);
    if (route.job == Tracker::Job::truncate)
      before_truncate(parts, RelationGetRelid(event->tg_relation));
  }
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_track) {
  if (!CALLED_AS_TRIGGER(fcinfo)) elog(ERROR, "not called as a trigger");
  const auto* event = reinterpret_cast<TriggerData*>(fcinfo->context);
  TRIGGER_FIRED_FOR_ROW(event->tg_event) ? on_row(fcinfo, event) : on_statement(event);
  return PointerGetDatum(nullptr);
}

}  // namespace sketches::pg::rollup
