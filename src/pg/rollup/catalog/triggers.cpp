#include "pg/rollup/catalog/triggers.hpp"

#include "pg/rollup/catalog/loader.hpp"

extern "C" {
#include <access/xact.h>
#include <catalog/dependency.h>
#include <catalog/indexing.h>
#include <catalog/pg_inherits.h>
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
  Job job;
  const char* label;
  int16 type;  // the server's bits for its events and its timing
  const char* events;
  const char* each;

  [[nodiscard]] bool is_shared() const { return job != Job::truncate; }
};

constexpr int16 writes = TRIGGER_TYPE_INSERT | TRIGGER_TYPE_UPDATE | TRIGGER_TYPE_DELETE;
constexpr std::array<Kind, 3> kinds{{
    {Job::rows, "rows", TRIGGER_TYPE_ROW | writes, "AFTER INSERT OR UPDATE OR DELETE",
     "FOR EACH ROW"},
    {Job::statement, "flush", writes, "AFTER INSERT OR UPDATE OR DELETE", ""},
    {Job::truncate, "truncate", TRIGGER_TYPE_BEFORE | TRIGGER_TYPE_TRUNCATE, "BEFORE TRUNCATE", ""},
}};

std::optional<Tracker> tracker_in(HeapTuple row, TupleDesc columns) {
  const auto* trigger = form_of<FormData_pg_trigger>(row);
  const auto* kind = std::ranges::find(kinds, trigger->tgtype, &Kind::type);
  if (kind == kinds.end() || trigger->tgconstraint != InvalidOid || trigger->tgattr.dim1 > 0 ||
      trigger->tgfoid != own_function(track_function) ||
      (kind->is_shared() ? trigger->tgnargs != 0 : trigger->tgnargs < 1 || trigger->tgnargs > 2) ||
      !heap_attisnull(row, Anum_pg_trigger_tgqual, columns)) {
    return std::nullopt;
  }
  Tracker tracker{trigger->oid, trigger->tgrelid, kind->job, {}, trigger->tgnargs == 2};
  if (kind->is_shared()) return tracker;
  bool is_null = false;
  const Datum arguments = heap_getattr(row, Anum_pg_trigger_tgargs, columns, &is_null);
  namestrcpy(&tracker.storage, VARDATA_ANY(DatumGetByteaPP(arguments)));
  return tracker;
}

template <class Visit>
void for_each_trigger(Oid table, const Visit& visit) {
  for_each_catalog_row(TriggerRelationId, TriggerRelidNameIndexId,
                       {{Anum_pg_trigger_tgrelid, table}}, [&](HeapTuple row, TupleDesc columns) {
                         visit(row, columns);
                         return true;
                       });
}

ptrdiff_t count_of(const Kind& kind, const Objects& objects, std::span<const Tracker> trackers) {
  return std::ranges::count_if(
      trackers, [&](const Tracker& one) { return one.job == kind.job && one.serves(objects); });
}

bool has_mark(Oid table, const Objects& objects) {
  return std::ranges::any_of(
      trackers_on(table), [&](const Tracker& one) { return one.has_left && one.serves(objects); });
}

// The table's row in pg_inherits, if it has a parent.
std::optional<FormData_pg_inherits> link_to_parent(Oid table) {
  std::optional<FormData_pg_inherits> link;
  for_each_catalog_row(InheritsRelationId, InheritsRelidSeqnoIndexId,
                       {{Anum_pg_inherits_inhrelid, table}}, [&](HeapTuple row, TupleDesc) {
                         const auto* form = form_of<FormData_pg_inherits>(row);
                         link = {table, form->inhparent, form->inhseqno, form->inhdetachpending};
                         return false;
                       });
  return link;
}

// Passes the table and the function by OID, so that no right on their schemas is needed.
void create_trigger(Oid table, const char* name, const char* clauses, const char* function,
                    const char* argument = nullptr) {
  const char* text =
      psprintf("CREATE TRIGGER %s %s EXECUTE FUNCTION %s(%s)", quote_identifier(name), clauses,
               function, argument != nullptr ? quote_literal_cstr(argument) : "");
  auto* statement = castNode(CreateTrigStmt, nth<RawStmt>(pg_parse_query(text), 0)->stmt);
  CreateTriggerFiringOn(statement, text, table, InvalidOid, InvalidOid, InvalidOid,
                        own_function(function), InvalidOid, nullptr, false, false,
                        TRIGGER_FIRES_ALWAYS);
  CommandCounterIncrement();
}

// Triggers fire in the order of their names. With these names, users' triggers mostly see the
// rollup up to date, and have done their writes by the time that we read a table before TRUNCATE. A
// restore makes triggers in that order too, and so comes to the shared ones first.
const char* free_name(Oid table, const Kind& kind, const Objects& objects) {
  for (int number = 0;; ++number) {
    const char* label = number > 0 ? psprintf("%s%d", kind.label, number) : kind.label;
    const char* name = kind.is_shared()
                           ? makeObjectName("_rollup", nullptr, label)
                           : makeObjectName("zz_rollup", get_rel_name(objects.view), label);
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

PlainArray<Tracker> trackers_on(Oid table) {
  PlainArray<Tracker> found;
  for_each_trigger(table, [&](HeapTuple row, TupleDesc columns) {
    if (const auto tracker = tracker_in(row, columns)) found.push_back(*tracker);
  });
  return found;
}

bool is_tracked_for(Oid table, const Objects& objects) {
  return count_of(kinds.back(), objects, trackers_on(table)) > 0;
}

bool has_trackers(Oid table, const Objects& objects) {
  const PlainArray<Tracker> found = trackers_on(table);
  return std::ranges::all_of(kinds,
                             [&](const Kind& kind) { return count_of(kind, objects, found) == 1; });
}

bool has_repeated_tracker(Oid table, const Objects& objects) {
  const PlainArray<Tracker> found = trackers_on(table);
  return std::ranges::any_of(kinds,
                             [&](const Kind& kind) { return count_of(kind, objects, found) > 1; });
}

void add_trackers(Oid table, const Objects& objects) {
  const PlainArray<Tracker> found = trackers_on(table);
  for (const Kind& kind : kinds) {
    if (count_of(kind, objects, found) > 0) continue;
    create_trigger(table, free_name(table, kind, objects),
                   psprintf("%s ON %s %s", kind.events, sql_name(table), kind.each), track_function,
                   kind.is_shared() ? nullptr : objects.name());
  }
  if (root_of(table) == table) add_loader(table, objects.view);
}

void drop_trackers(Oid table, const Objects& objects) {
  const PlainArray<Tracker> found = trackers_on(table);
  const bool has_other_rollup =
      std::ranges::any_of(found, [&](const Tracker& one) { return !one.serves(objects); });
  if (!has_other_rollup) drop_loaders(table);
  for (const Tracker& tracker : found) {
    const bool is_needless =
        tracker.job == Job::truncate ? tracker.serves(objects) : !has_other_rollup;
    // The server's copy on a partition goes with the original.
    if (!is_needless ||
        !dependencies_of(TriggerRelationId, tracker.trigger, TriggerRelationId).empty())
      continue;
    const ObjectAddress trigger{TriggerRelationId, tracker.trigger, 0};
    performDeletion(&trigger, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
  }
  CommandCounterIncrement();
}

void mark_as_left(Oid partition, const Objects& objects) {
  Relation catalog = table_open(TriggerRelationId, RowExclusiveLock);
  for_each_trigger(partition, [&](HeapTuple row, TupleDesc columns) {
    const auto tracker = tracker_in(row, columns);
    if (!tracker || tracker->job != Job::truncate || !tracker->serves(objects)) return;
    // Each argument ends with a zero byte.
    const char* text = psprintf("%s%cleft", objects.name(), '\0');
    const auto bytes = static_cast<int>(strlen(objects.name()) + 1 + sizeof "left");
    std::array<int, 2> numbers{Anum_pg_trigger_tgnargs, Anum_pg_trigger_tgargs};
    std::array values{Int16GetDatum(2), PointerGetDatum(cstring_to_text_with_len(text, bytes))};
    std::array nulls{false, false};
    HeapTuple marked =
        heap_modify_tuple_by_cols(row, columns, 2, numbers.data(), values.data(), nulls.data());
    CatalogTupleUpdate(catalog, &marked->t_self, marked);
  });
  table_close(catalog, RowExclusiveLock);
  CacheInvalidateRelcacheByRelid(partition);
  CommandCounterIncrement();
}

bool is_marked_as_left(Oid table, const Objects& objects) {
  const auto link = link_to_parent(table);
  return link && (has_mark(table, objects) || is_marked_as_left(link->inhparent, objects));
}

Oid partition_restored_as_attached(Oid source, const Objects& objects) {
  for (const Oid table : tree_of(source, NoLock)) {
    const auto link = has_mark(table, objects) ? link_to_parent(table) : std::nullopt;
    if (link && !link->inhdetachpending) return table;
  }
  return InvalidOid;
}

void add_guards(Oid history) {
  const char* events = "INSERT OR UPDATE OR DELETE";
  create_trigger(history, "arrival",
                 psprintf("BEFORE %s ON %s FOR EACH ROW", events, sql_name(history)),
                 guard_function);
  create_trigger(history, "change",
                 psprintf("AFTER %s OR TRUNCATE ON %s", events, sql_name(history)), guard_function);
}

void enable_own_triggers(Oid table) {
  const Oid guard = own_function(guard_function);
  Relation catalog = table_open(TriggerRelationId, RowExclusiveLock);
  for_each_trigger(table, [&](HeapTuple row, TupleDesc columns) {
    const auto* trigger = form_of<FormData_pg_trigger>(row);
    if (trigger->tgenabled == TRIGGER_FIRES_ALWAYS ||
        (trigger->tgfoid != guard && !tracker_in(row, columns)))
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
