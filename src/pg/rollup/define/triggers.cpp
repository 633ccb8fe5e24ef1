#include "pg/rollup/define/triggers.hpp"

extern "C" {
#include <access/xact.h>
#include <catalog/dependency.h>
#include <catalog/indexing.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_trigger.h>
#include <catalog/pg_type.h>
#include <commands/defrem.h>
#include <commands/trigger.h>
#include <rewrite/rewriteSupport.h>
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
  Job job;
  const char* suffix;
  int16 type;
  const char* events;
  const char* each;
};

constexpr int16 writes = TRIGGER_TYPE_INSERT | TRIGGER_TYPE_UPDATE | TRIGGER_TYPE_DELETE;
constexpr std::array<Kind, 3> kinds{{
    {Job::rows, "rows", TRIGGER_TYPE_ROW | writes, "AFTER INSERT OR UPDATE OR DELETE", "ROW"},
    {Job::statement, "flush", writes, "AFTER INSERT OR UPDATE OR DELETE", "STATEMENT"},
    {Job::truncate, "truncate", TRIGGER_TYPE_BEFORE | TRIGGER_TYPE_TRUNCATE, "BEFORE TRUNCATE",
     "STATEMENT"},
}};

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
  if (is_null || kind == kinds.end() || trigger->tgconstraint != InvalidOid ||
      trigger->tgattr.dim1 > 0 || trigger->tgfoid != own_function(track_function)) {
    return std::nullopt;
  }
  const Oid parts = relation_in(as_node(stringToNode(TextDatumGetCString(when))));
  return Tracker{trigger->oid, trigger->tgrelid, parts, kind->job};
}

template <class Visit>
void for_each_trigger(Oid table, const Visit& visit) {
  for_each_catalog_row(TriggerRelationId, TriggerRelidNameIndexId,
                       {{Anum_pg_trigger_tgrelid, table}}, [&](HeapTuple row, TupleDesc columns) {
                         visit(row, columns);
                         return true;
                       });
}

PlainArray<Tracker> trackers_on(Oid table, Oid parts) {
  PlainArray<Tracker> found;
  for_each_trigger(table, [&](HeapTuple row, TupleDesc columns) {
    const auto tracker = tracker_in(row, columns);
    if (tracker && tracker->parts == parts) found.push_back(*tracker);
  });
  return found;
}

// By OID, so that it takes no right to a schema.
ObjectAddress create_trigger(Oid table, const char* name, const char* clauses,
                             const char* function) {
  const char* text = psprintf("CREATE TRIGGER %s %s EXECUTE FUNCTION %s()", quote_identifier(name),
                              clauses, function);
  auto* statement = castNode(CreateTrigStmt, nth<RawStmt>(pg_parse_query(text), 0)->stmt);
  const ObjectAddress trigger = CreateTriggerFiringOn(
      statement, text, table, InvalidOid, InvalidOid, InvalidOid, own_function(function),
      InvalidOid, nullptr, false, false, TRIGGER_FIRES_ALWAYS);
  CommandCounterIncrement();
  return trigger;
}

// Triggers fire in the order of their names, so those of users mostly see the rollup up to date.
const char* free_name(Oid table, Oid view, const char* suffix) {
  const char* name = makeObjectName("_rollup", get_rel_name(view), suffix);
  for (int number = 1; get_trigger_oid(table, name, true) != InvalidOid; ++number)
    name = makeObjectName("_rollup", get_rel_name(view), psprintf("%s%d", suffix, number));
  return name;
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
  const PlainArray<Oid> read = dependencies_of(
      RewriteRelationId, get_rewrite_oid(parts, ViewSelectRuleName, true), RelationRelationId);
  for (const Oid trigger : dependents_of(RelationRelationId, parts, TriggerRelationId)) {
    const auto tracker = Tracker::of(trigger);
    if (tracker && tracker->job == Job::rows && std::ranges::count(read, tracker->table) > 0)
      return tracker->table;
  }
  return InvalidOid;
}

bool has_trackers(Oid table, Oid parts) {
  const PlainArray<Tracker> found = trackers_on(table, parts);
  return std::ranges::all_of(kinds, [&](const Kind& kind) {
    return std::ranges::count(found, kind.job, &Tracker::job) == 1;
  });
}

void add_trackers(Oid table, Oid parts, Oid view) {
  const PlainArray<Tracker> found = trackers_on(table, parts);
  for (const Kind& kind : kinds) {
    if (std::ranges::count(found, kind.job, &Tracker::job) > 0) continue;
    const char* clauses =
        psprintf("%s ON %s FOR EACH %s WHEN ('%u'::pg_catalog.regclass IS NOT NULL)", kind.events,
                 sql_name(table), kind.each, parts);
    const ObjectAddress trigger =
        create_trigger(table, free_name(table, view, kind.suffix), clauses, track_function);
    // So that DROP OWNED needs no CASCADE.
    const ObjectAddress storage{RelationRelationId, parts, 0};
    recordDependencyOn(&trigger, &storage, DEPENDENCY_AUTO);
  }
}

void drop_trackers(Oid table, Oid parts) {
  for (const Tracker& tracker : trackers_on(table, parts)) {
    const ObjectAddress trigger{TriggerRelationId, tracker.trigger, 0};
    performDeletion(&trigger, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
  }
}

void add_guards(Oid sealed) {
  create_trigger(sealed, "arrival", psprintf("BEFORE INSERT ON %s FOR EACH ROW", sql_name(sealed)),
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
    if (trigger->tgenabled == TRIGGER_FIRES_ALWAYS || std::ranges::count(own, trigger->tgfoid) == 0)
      return;
    HeapTuple enabled = heap_copytuple(row);
    form_of<FormData_pg_trigger>(enabled)->tgenabled = TRIGGER_FIRES_ALWAYS;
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
