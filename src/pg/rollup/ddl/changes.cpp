// DDL that creates or alters something that a rollup depends on.
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/ddl/dependencies.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/lifecycle.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/define/stability.hpp"
#include "pg/rollup/history/sealing.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/groups.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_rewrite.h>
#include <executor/spi.h>
}

namespace sketches::pg::rollup {
namespace {

// The type whose values the command may have changed, if any.
Oid changed_type(const Touched& touched, Node* command) {
  if (IsA(command, AlterEnumStmt) && castNode(AlterEnumStmt, command)->oldVal != nullptr)
    return touched.object;
  for (const AlterTableCmd* step : Each<AlterTableCmd>(subcommands_of(command))) {
    if (touched.catalog == RelationRelationId &&
        (step->subtype == AT_AddColumn || step->subtype == AT_DropColumn)) {
      return get_rel_type_id(touched.object);
    }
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
  touched.is_used_function =
      touched.catalog == ProcedureRelationId &&
      (IsA(command, CreateFunctionStmt) || IsA(command, AlterFunctionStmt)) &&
      is_used(ProcedureRelationId, touched.object) && !is_own_function(touched.object);
}

PlainArray<Touched> touched_objects(Node* command) {
  const char* select =
      "SELECT DISTINCT classid, objid, command_tag IN ('CREATE TABLE', 'CREATE FOREIGN TABLE') "
      "FROM pg_event_trigger_ddl_commands() WHERE objid IS NOT NULL";
  PlainArray<Touched> objects;
  MemoryContext outer = CurrentMemoryContext;
  as_user(GetUserId(), [&] {
    SPI_connect();
    if (SPI_execute(select, false, 0) != SPI_OK_SELECT) elog(ERROR, "could not run: %s", select);
    MemoryContextSwitchTo(outer);
    for (HeapTuple row : std::span(SPI_tuptable->vals, SPI_processed)) {
      std::array<Datum, 3> values{};
      std::array<bool, 3> nulls{};
      heap_deform_tuple(row, SPI_tuptable->tupdesc, values.data(), nulls.data());
      objects.push_back({.catalog = DatumGetObjectId(values[0]),
                         .object = DatumGetObjectId(values[1]),
                         .is_new_table = DatumGetBool(values[2])});
    }
    SPI_finish();
  });
  for (Touched& touched : objects) find_consequences(touched, command);
  return objects;
}

void after_own_relation_change(const Objects& objects) {
  const auto named = objects_named_by(objects.view);
  if (!named) return restart(objects);
  if (named != objects) refuse(objects.view, "it reads the storage of another");
  follow_view(objects);
  require_owners_rights(objects.view);
  if (get_rel_persistence(objects.sealed) != RELPERSISTENCE_PERMANENT)
    refuse(objects.view, "a crash would lose its sealed groups");
  const Rollup& rollup = Rollup::of(objects.parts);
  require_no_row_security(rollup.definition.source, rollup.owner, objects.view);
  // A dump has its grants last.
  if (!is_restoring()) require_access_if_sealed(rollup);
}

// REFRESH has emptied the parts.
void after_refresh(Oid parts) {
  populate(parts);
  if (!is_restoring() || IsolationUsesXactSnapshot()) return note_writes(parts, 1, true);
  if (try_lock_compaction(parts)) compact(parts, {});
}

void after_function_change(const Objects& objects) {
  as_user(owner_of(objects.view), [&] {
    require_stable(query_of(objects.query), stored_definition(objects), objects.view);
  });
  compute_anew(Rollup::of(objects.parts));
}

void after_trigger_change(const Registered& rollup, Oid table) {
  if (has_trackers(table, rollup.objects)) return;
  refuse(rollup.objects.view,
         psprintf("it needs its triggers on \"%s\" as they are", get_rel_name(table)));
}

// A restore makes the parts WITH NO DATA, and refreshes them only if it has the data.
void after_trigger_restore(const Registered& rollup) {
  const Oid parts = rollup.objects.parts;
  if (tracked_table(parts) != InvalidOid && populate(parts)) note_restore(Rollup::of(parts));
}

void refuse_twin(const Command& command, Oid view) {
  const auto named = objects_named_by(view);
  if (named && std::ranges::any_of(command.rollups, [&](const Registered& rollup) {
        return rollup.objects.parts == named->parts && rollup.objects.view != view &&
               exists(rollup.objects.view);
      })) {
    refuse(view, "it reads the storage of another");
  }
}

// This command, or another session's, may have put an end to it.
bool is_there(const Registered& rollup) {
  return exists(rollup.objects.view) && exists(rollup.objects.parts);
}

// A quick test, since it runs for every rollup.
bool may_concern(const Touched& touched, const Registered& rollup) {
  return touched.changed_type != InvalidOid || touched.is_used_function ||
         (touched.catalog == RelationRelationId && rollup.objects.includes(touched.object)) ||
         std::ranges::binary_search(touched.relatives, rollup.source);
}

void react(const Registered& rollup, const Touched& touched, Node* command) {
  const Objects& objects = rollup.objects;
  const bool is_relation = touched.catalog == RelationRelationId;
  if (is_relation && touched.object == objects.sealed) enable_own_triggers(objects.sealed);
  if (is_relation && touched.object == objects.parts && IsA(command, RefreshMatViewStmt))
    return after_refresh(objects.parts);
  if (is_relation && touched.object == objects.log && IsA(command, RefreshMatViewStmt)) return;
  if (is_relation && objects.includes(touched.object) &&
      (rollup.source != InvalidOid || !is_restoring()))
    return after_own_relation_change(objects);
  if (rollup.source == InvalidOid) return;
  if (touched.changed_type != InvalidOid && reads_type(objects, touched.changed_type))
    compute_anew(Rollup::of(objects.parts));
  if (std::ranges::binary_search(touched.relatives, rollup.source))
    after_table_change(rollup, touched, command);
  if (touched.is_used_function && calls(objects, touched.object)) after_function_change(objects);
}

void after_new_trigger(const Command& command) {
  const CreateTrigStmt* statement = castNode(CreateTrigStmt, command.statement);
  const Oid table = RangeVarGetRelid(statement->relation, NoLock, true);
  const Oid root = root_of(table);
  for (const Registered& rollup : command.rollups) {
    if (rollup.source == InvalidOid) {
      if (calls_own_function(statement) && is_there(rollup)) after_trigger_restore(rollup);
    } else if (rollup.source == root && !is_restoring() && is_there(rollup)) {
      after_trigger_change(rollup, table);
    }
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

void after_changes(const Command& command) {
  Node* statement = command.statement;
  if (command.rollups.empty() || IsA(statement, DropStmt) || IsA(statement, GrantStmt)) return;
  if (IsA(statement, CreateTrigStmt)) return after_new_trigger(command);
  const PlainArray<Touched> touched = touched_objects(statement);
  for (const Registered& rollup : command.rollups) {
    for (const Touched& one : touched) {
      if (may_concern(one, rollup) && is_there(rollup)) react(rollup, one, statement);
    }
  }
  if (IsA(statement, ViewStmt) && !touched.empty()) refuse_twin(command, touched[0].object);
}

}  // namespace sketches::pg::rollup
