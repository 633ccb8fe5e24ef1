// The trigger function on a rollup's source.
#include "pg/rollup/define/triggers.hpp"
#include "pg/rollup/maintain/changes.hpp"
#include "pg/rollup/maintain/groups.hpp"
#include "pg/rollup/maintain/partitions.hpp"
#include "pg/rollup/session.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <commands/trigger.h>
#include <utils/hsearch.h>
}

namespace sketches::pg::rollup {
namespace {

// What a trigger is for. That never changes: a rollup with a new query gets new triggers.
struct Route {
  Oid trigger;
  Oid parts;
  Tracker::Job job;
  int count;
  AttrNumber* columns;  // of this table, which may have them in another order than the source
  AttrNumber last_column;
};

Route route_for(const Trigger* trigger, Oid table) {
  const auto tracker = Tracker::of(trigger->tgoid);
  const Rollup* rollup = tracker ? &Rollup::of(tracker->parts) : nullptr;
  if (rollup == nullptr || rollup->objects.parts != tracker->parts ||
      rollup->definition.source != root_of(table)) {
    ereport(ERROR, errcode(ERRCODE_E_R_I_E_TRIGGER_PROTOCOL_VIOLATED),
            errmsg("trigger \"%s\" was not made by rollup_start()", trigger->tgname));
  }
  const int count = rollup->collected->natts;
  Route route{trigger->tgoid, tracker->parts, tracker->job, count, nullptr, 0};
  route.columns =
      static_cast<AttrNumber*>(MemoryContextAlloc(CacheMemoryContext, count * sizeof(AttrNumber)));
  for (int i = 0; i < count; ++i) {
    route.columns[i] = get_attnum(table, NameStr(TupleDescAttr(rollup->collected, i)->attname));
    route.last_column = std::max(route.last_column, route.columns[i]);
  }
  return route;
}

const Route& known_route(const TriggerData* event) {
  static HTAB* routes = nullptr;
  if (routes == nullptr) {
    HASHCTL sizes{};
    sizes.keysize = sizeof(Oid);
    sizes.entrysize = sizeof(Route);
    routes = hash_create("rollup triggers", 16, &sizes, HASH_ELEM | HASH_BLOBS);
  }
  const Oid trigger = event->tg_trigger->tgoid;
  if (void* known = hash_search(routes, &trigger, HASH_FIND, nullptr))
    return *static_cast<Route*>(known);
  const Route route = route_for(event->tg_trigger, RelationGetRelid(event->tg_relation));
  return *static_cast<Route*>(hash_search(routes, &trigger, HASH_ENTER, nullptr)) = route;
}

// What one trigger keeps for the length of a statement.
class Collector {
 public:
  explicit Collector(const Route& route)
      : route_(route),
        values_(static_cast<Datum*>(palloc(sizeof(Datum) * 2 * route.count))),
        nulls_(static_cast<bool*>(palloc(sizeof(bool) * 2 * route.count))) {}

  void collect(const TriggerData* event) {
    Changes& changes = Changes::of(route_.parts);
    const Row row = columns_of(event->tg_trigslot, 0);
    if (TRIGGER_FIRED_BY_INSERT(event->tg_event)) return changes.inserted(row);
    if (TRIGGER_FIRED_BY_UPDATE(event->tg_event))
      return changes.updated(row, columns_of(event->tg_newslot, route_.count));
    const bool has_moved =
        ItemPointerIndicatesMovedPartitions(&event->tg_trigtuple->t_data->t_ctid);
    has_moved ? changes.moved(row) : changes.deleted(row);
  }

 private:
  Row columns_of(TupleTableSlot* slot, int first) {
    slot_getsomeattrs(slot, route_.last_column);
    for (int i = 0; i < route_.count; ++i) {
      values_[first + i] = slot->tts_values[route_.columns[i] - 1];
      nulls_[first + i] = slot->tts_isnull[route_.columns[i] - 1];
    }
    return {values_ + first, nulls_ + first};
  }

  const Route& route_;
  Datum* values_;
  bool* nulls_;
};

// Then a row trigger sees the inserts into a plain table, and otherwise a transition table does.
bool is_replicating() { return SessionReplicationRole == SESSION_REPLICATION_ROLE_REPLICA; }

void on_row(FunctionCallInfo fcinfo, const TriggerData* event) {
  void*& collector = fcinfo->flinfo->fn_extra;
  if (collector == nullptr) {
    const Route& route = known_route(event);
    if (route.job == Tracker::Job::replicated_rows && !is_replicating()) return;
    MemoryContext outer = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
    collector = new (palloc(sizeof(Collector))) Collector(route);
    MemoryContextSwitchTo(outer);
  }
  static_cast<Collector*>(collector)->collect(event);
}

void on_statement(const TriggerData* event) {
  const Route& route = known_route(event);
  Changes::flush(route.parts);
  const Oid table = RelationGetRelid(event->tg_relation);
  if (route.job == Tracker::Job::truncate) return before_truncate(route.parts, table);
  if (route.job != Tracker::Job::inserted_table || is_replicating() ||
      event->tg_newtable == nullptr)
    return;
  const Rows rows(RelationGetDescr(event->tg_relation), event->tg_newtable);
  if (rows.count() == 0) return;
  write_groups(route.parts, [&](const Rollup& rollup, GroupWriter& writer) {
    if (table != rollup.definition.source) elog(ERROR, "not called for the source of a rollup");
    rollup.groups_of(rows, Rollup::Grouping::whole_partials).consume([&](Row group) {
      writer.add(group);
    });
  });
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_track) {
  if (!CALLED_AS_TRIGGER(fcinfo)) elog(ERROR, "not called as a trigger");
  const auto* event = reinterpret_cast<TriggerData*>(fcinfo->context);
  TRIGGER_FIRED_FOR_ROW(event->tg_event) ? on_row(fcinfo, event) : on_statement(event);
  return PointerGetDatum(nullptr);
}

}  // namespace sketches::pg::rollup
