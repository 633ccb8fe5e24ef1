#include "pg/rollup/catalog/triggers.hpp"

extern "C" {
#include <access/xact.h>
#include <catalog/dependency.h>
#include <catalog/indexing.h>
#include <catalog/pg_trigger.h>
#include <catalog/pg_type.h>
#include <commands/defrem.h>
#include <commands/trigger.h>
#include <tcop/tcopprot.h>
#include <utils/builtins.h>
#include <utils/inval.h>
}

namespace sketches::pg::rollup {
namespace {

using Job = Tracker::Job;

constexpr const char* track_function = "sketches_rollup_track";
constexpr const char* guard_function = "sketches_rollup_guard";

struct Kind {
  // The first layout has other triggers on a table that is not partitioned.
  enum Tables { old_plain, others, all };

  Job job;
  Tables tables;
  const char* label;
  int16 type;
  const char* events;
  const char* each;
  char fires = TRIGGER_FIRES_ALWAYS;

  [[nodiscard]] bool suits(Oid table, const Objects& objects) const {
    const bool has_old_form = objects.is_of_first_layout() &&
                              get_rel_relkind(table) == RELKIND_RELATION &&
                              !get_rel_relispartition(table);
    return tables != (has_old_form ? others : old_plain);
  }
  [[nodiscard]] bool is_shared(const Objects& objects) const {
    return job != Job::truncate && !objects.is_of_first_layout();
  }
};

constexpr int16 by_row = TRIGGER_TYPE_ROW;
constexpr int16 inserts = TRIGGER_TYPE_INSERT;
constexpr int16 changes = TRIGGER_TYPE_UPDATE | TRIGGER_TYPE_DELETE;
constexpr std::array<Kind, 7> kinds{{
    {Job::rows, Kind::others, "rows", by_row | inserts | changes,
     "AFTER INSERT OR UPDATE OR DELETE", "FOR EACH ROW"},
    {Job::statement, Kind::others, "flush", inserts | changes, "AFTER INSERT OR UPDATE OR DELETE",
     ""},
    {Job::rows, Kind::old_plain, "rows", by_row | changes, "AFTER UPDATE OR DELETE",
     "FOR EACH ROW"},
    {Job::statement, Kind::old_plain, "flush", changes, "AFTER UPDATE OR DELETE", ""},
    {Job::inserted_table, Kind::old_plain, "inserts", inserts, "AFTER INSERT",
     "REFERENCING NEW TABLE AS inserted"},
    {Job::replicated_rows, Kind::old_plain, "replica", by_row | inserts, "AFTER INSERT",
     "FOR EACH ROW", TRIGGER_FIRES_ON_REPLICA},
    {Job::truncate, Kind::all, "truncate", TRIGGER_TYPE_BEFORE | TRIGGER_TYPE_TRUNCATE,
     "BEFORE TRUNCATE", ""},
}};

char firing_of(const FormData_pg_trigger* trigger) {
  const auto* kind = std::ranges::find(kinds, trigger->tgtype, &Kind::type);
  return kind != kinds.end() ? kind->fires : TRIGGER_FIRES_ALWAYS;
}

Oid relation_in(Node* when) {
  if (!IsA(when, NullTest) || castNode(NullTest, when)->nulltesttype != IS_NOT_NULL)
    return InvalidOid;
  Node* tested = as_node(castNode(NullTest, when)->arg);
  if (!IsA(tested, Const) || exprType(tested) != REGCLASSOID) return InvalidOid;
  return DatumGetObjectId(castNode(Const, tested)->constvalue);
}

std::optional<Tracker> tracker_in(HeapTuple row, TupleDesc columns) {
  const auto* trigger = form_of<FormData_pg_trigger>(row);
  const auto* kind = std::ranges::find(kinds, trigger->tgtype, &Kind::type);
  bool is_null = false;
  const Datum when = heap_getattr(row, Anum_pg_trigger_tgqual, columns, &is_null);
  if (kind == kinds.end() || trigger->tgconstraint != InvalidOid || trigger->tgattr.dim1 > 0 ||
      trigger->tgfoid != own_function(track_function)) {
    return std::nullopt;
  }
  const Oid parts =
      is_null ? InvalidOid : relation_in(as_node(stringToNode(TextDatumGetCString(when))));
  if (is_null ? kind->tables != Kind::others : parts == InvalidOid) return std::nullopt;
  return Tracker{trigger->oid, trigger->tgrelid, parts, kind->job, trigger->tgtype};
}

template <class Visit>
void for_each_trigger(Oid table, const Visit& visit) {
  for_each_catalog_row(TriggerRelationId, TriggerRelidNameIndexId,
                       {{Anum_pg_trigger_tgrelid, table}}, [&](HeapTuple row, TupleDesc columns) {
                         visit(row, columns);
                         return true;
                       });
}

PlainArray<Tracker> trackers_on(Oid table) {
  PlainArray<Tracker> found;
  for_each_trigger(table, [&](HeapTuple row, TupleDesc columns) {
    if (const auto tracker = tracker_in(row, columns)) found.push_back(*tracker);
  });
  return found;
}

ptrdiff_t count_of(const Kind& kind, const Objects& objects, std::span<const Tracker> trackers) {
  const Oid parts = kind.is_shared(objects) ? InvalidOid : objects.parts;
  return std::ranges::count_if(
      trackers, [&](const Tracker& one) { return one.type == kind.type && one.parts == parts; });
}

// By OID, so that it takes no right to a schema.
ObjectAddress create_trigger(Oid table, const char* name, const char* clauses, const char* function,
                             char fires = TRIGGER_FIRES_ALWAYS) {
  const char* text = psprintf("CREATE TRIGGER %s %s EXECUTE FUNCTION %s()", quote_identifier(name),
                              clauses, function);
  auto* statement = castNode(CreateTrigStmt, nth<RawStmt>(pg_parse_query(text), 0)->stmt);
  const ObjectAddress trigger =
      CreateTriggerFiringOn(statement, text, table, InvalidOid, InvalidOid, InvalidOid,
                            own_function(function), InvalidOid, nullptr, false, false, fires);
  CommandCounterIncrement();
  return trigger;
}

// Triggers fire in the order of their names, so those of users mostly see the rollup up to date.
// A restore makes them in that order too, and so comes to the shared ones first.
const char* free_name(Oid table, const Kind& kind, const Objects& objects) {
  for (int number = 0;; ++number) {
    const char* label = number > 0 ? psprintf("%s%d", kind.label, number) : kind.label;
    const char* name = kind.is_shared(objects)
                           ? makeObjectName("_rollup", nullptr, label)
                           : makeObjectName("_rollup_view", get_rel_name(objects.view), label);
    if (get_trigger_oid(table, name, true) == InvalidOid) return name;
  }
}

}  // namespace

std::optional<Tracker> Tracker::of(Oid trigger) {
  std::optional<Tracker> found;
  for_each_catalog_row(TriggerRelationId, TriggerOidIndexId, {{Anum_pg_trigger_oid, trigger}},
                       [&](HeapTuple row, TupleDesc columns) {
                         found = tracker_in(row, columns);
                         return false;
                       });
  return found;
}

PlainArray<Tracker> trackers_for(Oid parts) {
  PlainArray<Tracker> found;
  for (const Oid trigger : dependents_of(RelationRelationId, parts, TriggerRelationId)) {
    if (const auto tracker = Tracker::of(trigger)) found.push_back(*tracker);
  }
  return found;
}

Oid tracked_table(Oid parts) {
  for (const Oid trigger : dependents_of(RelationRelationId, parts, TriggerRelationId)) {
    const auto tracker = Tracker::of(trigger);
    if (tracker && tracker->job == Job::truncate && reads_table(parts, tracker->table))
      return tracker->table;
  }
  return InvalidOid;
}

PlainArray<Oid> rollups_tracking(Oid table) {
  PlainArray<Oid> parts;
  for (const Tracker& tracker : trackers_on(table)) {
    if (tracker.job == Job::truncate) parts.push_back(tracker.parts);
  }
  parts.sort_distinct();
  return parts;
}

bool has_trackers(Oid table, const Objects& objects) {
  const PlainArray<Tracker> found = trackers_on(table);
  return std::ranges::all_of(kinds, [&](const Kind& kind) {
    return count_of(kind, objects, found) == (kind.suits(table, objects) ? 1 : 0);
  });
}

void add_trackers(Oid table, const Objects& objects) {
  const PlainArray<Tracker> found = trackers_on(table);
  for (const Kind& kind : kinds) {
    if (!kind.suits(table, objects) || count_of(kind, objects, found) > 0) continue;
    const char* when = psprintf("WHEN ('%u'::pg_catalog.regclass IS NOT NULL)", objects.parts);
    const char* clauses = psprintf("%s ON %s %s %s", kind.events, sql_name(table), kind.each,
                                   kind.is_shared(objects) ? "" : when);
    const ObjectAddress trigger =
        create_trigger(table, free_name(table, kind, objects), clauses, track_function, kind.fires);
    // So that DROP OWNED needs no CASCADE.
    const ObjectAddress storage{RelationRelationId, objects.parts, 0};
    if (!kind.is_shared(objects)) recordDependencyOn(&trigger, &storage, DEPENDENCY_AUTO);
  }
}

void drop_trackers(Oid table, Oid parts) {
  const PlainArray<Tracker> found = trackers_on(table);
  const bool has_other_rollup = std::ranges::any_of(
      found, [=](const Tracker& one) { return one.job == Job::truncate && one.parts != parts; });
  for (const Tracker& tracker : found) {
    const bool is_needless =
        tracker.parts == InvalidOid ? !has_other_rollup : tracker.parts == parts;
    // The server's copy on a partition goes with the original.
    if (!is_needless ||
        !dependencies_of(TriggerRelationId, tracker.trigger, TriggerRelationId).empty())
      continue;
    const ObjectAddress trigger{TriggerRelationId, tracker.trigger, 0};
    performDeletion(&trigger, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
  }
  CommandCounterIncrement();
}

void add_guards(Oid sealed) {
  create_trigger(sealed, "arrival",
                 psprintf("BEFORE INSERT OR UPDATE OR DELETE ON %s FOR EACH ROW", sql_name(sealed)),
                 guard_function);
  create_trigger(sealed, "change",
                 psprintf("AFTER UPDATE OR DELETE OR TRUNCATE ON %s", sql_name(sealed)),
                 guard_function);
}

void enable_own_triggers(Oid table) {
  const std::array own{own_function(track_function), own_function(guard_function)};
  Relation catalog = table_open(TriggerRelationId, RowExclusiveLock);
  for_each_trigger(table, [&](HeapTuple row, TupleDesc) {
    const auto* trigger = form_of<FormData_pg_trigger>(row);
    if (trigger->tgenabled == firing_of(trigger) || std::ranges::count(own, trigger->tgfoid) == 0)
      return;
    HeapTuple enabled = heap_copytuple(row);
    form_of<FormData_pg_trigger>(enabled)->tgenabled = firing_of(trigger);
    CatalogTupleUpdate(catalog, &enabled->t_self, enabled);
    CacheInvalidateRelcacheByRelid(table);
  });
  table_close(catalog, RowExclusiveLock);
  CommandCounterIncrement();
}

bool calls_own_function(const CreateTrigStmt* statement) {
  return std::string_view(strVal(llast(statement->funcname))) == track_function;
}

}  // namespace sketches::pg::rollup
