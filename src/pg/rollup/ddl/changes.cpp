// DDL that creates or alters something that a rollup depends on.
#include "pg/rollup/catalog/loader.hpp"
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/ddl/dependencies.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/lifecycle.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/define/stability.hpp"
#include "pg/rollup/history/leaving.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/groups.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_statistic_ext.h>
#include <catalog/pg_type.h>
#include <executor/spi.h>
}

namespace sketches::pg::rollup {
namespace {

// The type whose values the command may have changed, other than by dropping a field.
Oid changed_type(const Touched& touched, Node* command) {
  if (IsA(command, AlterEnumStmt) && castNode(AlterEnumStmt, command)->oldVal != nullptr)
    return touched.object;
  for (const AlterTableCmd* step : Each<AlterTableCmd>(subcommands_of(command))) {
    if (touched.catalog == RelationRelationId && step->subtype == AT_AddColumn)
      return get_rel_type_id(touched.object);
  }
  return InvalidOid;
}

void find_consequences(Touched& touched, Node* command) {
  // CREATE RULE can replace the query of a view.
  if (touched.catalog == RewriteRelationId && view_of_rule(touched.object) != InvalidOid)
    touched = {.catalog = RelationRelationId, .object = view_of_rule(touched.object)};
  if (touched.catalog == RelationRelationId) touched.relatives = relatives_of(touched.object);
  if (const Oid type = changed_type(touched, command); type != InvalidOid && is_type_used(type))
    touched.changed_type = type;
  touched.is_function = touched.catalog == ProcedureRelationId &&
                        (IsA(command, CreateFunctionStmt) || IsA(command, AlterFunctionStmt)) &&
                        !is_own_function(touched.object);
}

void after_own_relation_change(const Objects& objects) {
  if (Objects::of_storage(objects.name()).internals().size() < objects.internals().size())
    refuse(objects.view, "its storage must keep its names");
  follow_owner(objects);
  if (get_rel_persistence(objects.history) != RELPERSISTENCE_PERMANENT)
    refuse(objects.view, "a crash would lose its history");
  const Rollup& rollup = Rollup::of(objects.parts);
  require_no_row_security(rollup.definition.source, rollup.owner, objects.view);
  add_loader(rollup.definition.source, objects.view);
}

// REFRESH has emptied the parts. It is the last step of a restore.
void after_refresh(Oid parts) {
  populate(parts);
  if (IsolationUsesXactSnapshot() || !try_lock_compaction(parts))
    return note_writes(parts, 1, true);
  if (compact(parts, {}).has_work_left()) note_writes(parts, 1, true);
}

void after_function_change(const Objects& objects) {
  Query* query = users_query_of(objects.view);
  as_user(owner_of(objects.view),
          [&] { require_stable(query, Definition::of(query, objects.view), objects.view); });
  compute_anew(Rollup::of(objects.parts));
}

// A row with another field has another hash, so the history's hashes must be checked again.
void after_type_change(const Objects& objects) {
  compute_anew(Rollup::of(objects.parts));
  remove_notes(objects.parts, Level::history_checked);
}

// This command, or another session's, may have dropped the rollup.
bool is_there(const Registered& rollup) {
  return exists(rollup.objects.view) && exists(rollup.objects.parts);
}

// A quick test, since it runs for every rollup.
bool may_concern(const Touched& touched, const Registered& rollup) {
  return touched.changed_type != InvalidOid || touched.is_function ||
         (touched.catalog == RelationRelationId && rollup.objects.includes(touched.object)) ||
         std::ranges::binary_search(touched.relatives, rollup.source);
}

void react(const Registered& rollup, const Touched& touched, Node* command) {
  const Objects& objects = rollup.objects;
  const bool is_relation = touched.catalog == RelationRelationId;
  if (is_relation && touched.object == objects.history) enable_own_triggers(objects.history);
  if (is_relation && touched.object == objects.parts && IsA(command, RefreshMatViewStmt))
    return after_refresh(objects.parts);
  if (is_relation && touched.object == objects.log && IsA(command, RefreshMatViewStmt)) return;
  if (is_relation && touched.object == objects.view &&
      (IsA(command, ViewStmt) || IsA(command, RuleStmt)))
    return restart(objects, rollup.source);
  // A restore sets the owners one relation at a time, before it makes the triggers.
  if (rollup.source == InvalidOid) return;
  if (is_relation && objects.includes(touched.object)) return after_own_relation_change(objects);
  if (touched.changed_type != InvalidOid && reads_type(objects, touched.changed_type))
    after_type_change(objects);
  if (std::ranges::binary_search(touched.relatives, rollup.source))
    after_table_change(rollup, touched, command);
  if (touched.is_function && calls(objects, touched.object)) after_function_change(objects);
}

void after_new_trigger(const Command& command) {
  const CreateTrigStmt* statement = castNode(CreateTrigStmt, command.statement);
  const Oid table = RangeVarGetRelid(statement->relation, NoLock, true);
  const Oid root = root_of(table);
  const auto tracker = Tracker::of(get_trigger_oid(table, statement->trigname, true));
  for (const Registered& rollup : all_rollups()) {
    if (rollup.source != root) continue;
    const Objects& objects = rollup.objects;
    if (has_repeated_tracker(table, objects) ||
        (statement->replace && !tracker && !has_trackers(table, objects))) {
      refuse(objects.view,
             psprintf("it needs its triggers on \"%s\" as they are", get_rel_name(table)));
    }
    if (!tracker) continue;
    // A restore makes the parts WITH NO DATA, and refreshes them only if it has the data.
    populate(objects.parts);
    const Rollup& loaded = Rollup::of(objects.parts);
    loaded.as_owner([&] { mark_all_stale(loaded); });
  }
}

}  // namespace

void before_refresh(const Command& command) {
  const Oid relation =
      RangeVarGetRelid(castNode(RefreshMatViewStmt, command.statement)->relation, NoLock, true);
  for (const Registered& rollup : command.rollups) {
    if (relation == InvalidOid || relation != rollup.objects.log) continue;
    const char* parts = sql_name(rollup.objects.parts);
    as_user(GetUserId(), [&] { run_sql(psprintf("REFRESH MATERIALIZED VIEW %s", parts)); });
  }
}

void before_new_query(Oid view) {
  const auto before = is_owned_by_user(view) ? rollup_that_includes(view) : std::nullopt;
  if (!before) return;
  lock_out_all_users(view, before->source);
  if (const auto rollup = rollup_that_includes(view)) prepare_to_leave(rollup->objects);
}

PlainArray<Touched> touched_objects(const Command& command) {
  PlainArray<Touched> objects;
  for (const Oid type : command.narrowed_types) {
    if (is_type_used(type))
      objects.push_back({.catalog = TypeRelationId, .object = type, .changed_type = type});
  }
  Node* statement = command.statement;
  if (IsA(statement, DropStmt) || IsA(statement, GrantStmt) || IsA(statement, CreateTrigStmt))
    return objects;
  const char* select =
      "SELECT DISTINCT classid, objid, command_tag IN ('CREATE TABLE', 'CREATE FOREIGN TABLE'), "
      "schema_name IS NOT DISTINCT FROM 'sketches_storage' "
      "FROM pg_event_trigger_ddl_commands() WHERE objid IS NOT NULL";
  MemoryContext outer = CurrentMemoryContext;
  as_user(GetUserId(), [&] {
    SPI_connect();
    if (SPI_execute(select, false, 0) != SPI_OK_SELECT) elog(ERROR, "could not run: %s", select);
    MemoryContextSwitchTo(outer);
    for (HeapTuple row : std::span(SPI_tuptable->vals, SPI_processed)) {
      std::array<Datum, 4> values{};
      std::array<bool, 4> nulls{};
      heap_deform_tuple(row, SPI_tuptable->tupdesc, values.data(), nulls.data());
      objects.push_back({.catalog = DatumGetObjectId(values[0]),
                         .object = DatumGetObjectId(values[1]),
                         .is_new_table = DatumGetBool(values[2]),
                         .is_in_storage_schema = DatumGetBool(values[3])});
    }
    SPI_finish();
  });
  for (Touched& touched : objects) {
    if (touched.catalog == StatisticExtRelationId && is_loader(touched.object))
      touched.is_in_storage_schema = false;
  }
  for (Touched& touched : objects) find_consequences(touched, statement);
  return objects;
}

void after_changes(const Command& command, std::span<const Touched> touched) {
  if (IsA(command.statement, CreateTrigStmt)) return after_new_trigger(command);
  for (const Registered& rollup : command.rollups) {
    for (const Touched& one : touched) {
      if (may_concern(one, rollup) && is_there(rollup)) react(rollup, one, command.statement);
    }
  }
}

}  // namespace sketches::pg::rollup
