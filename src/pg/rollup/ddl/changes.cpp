// DDL that creates or alters something that a rollup depends on.
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/ddl/meaning.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/define/stability.hpp"
#include "pg/rollup/lifecycle.hpp"
#include "pg/rollup/maintain/compaction.hpp"
#include "pg/rollup/maintain/groups.hpp"
#include "pg/rollup/maintain/partitions.hpp"
#include "pg/rollup/maintain/sealing.hpp"
#include "pg/rollup/maintain/worker.hpp"
#include "pg/rollup/session.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/pg_proc.h>
#include <executor/spi.h>
#include <storage/lmgr.h>
#include <utils/inval.h>
}

namespace sketches::pg::rollup {
namespace {

struct Touched {
  Oid catalog;
  Oid object;
  bool is_new_table;
};

PlainArray<Touched> touched_objects() {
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
      objects.push_back(
          {DatumGetObjectId(values[0]), DatumGetObjectId(values[1]), DatumGetBool(values[2])});
    }
    SPI_finish();
  });
  return objects;
}

List* subcommands_of(const Node* command) {
  return IsA(command, AlterTableStmt) ? castNode(AlterTableStmt, const_cast<Node*>(command))->cmds
                                      : NIL;
}

Oid partition_in(const AlterTableCmd* step) {
  return RangeVarGetRelid(castNode(PartitionCmd, step->def)->name, NoLock, true);
}

void require_sealed(Oid parts, Oid partition) {
  if (has_unsealed_rows(parts, partition)) refuse_removal(parts, get_rel_name(partition));
}

// Its stored results may not be what the query gives now.
void compute_anew(Oid parts) {
  lock_out_writers(Rollup::of(parts));
  make_all_stale(Rollup::of(parts));
  CacheInvalidateRelcacheByRelid(parts);
}

void after_detach(Oid parts, const AlterTableCmd* step) {
  const Oid partition = partition_in(step);
  // It is too late to refuse, but only rows that came during the command can be unsealed.
  if (step->subtype == AT_DetachPartitionFinalize ||
      castNode(PartitionCmd, step->def)->concurrent) {
    mark_groups_of(parts, partition);
  } else {
    require_sealed(parts, partition);
  }
  for (const Oid member : tree_of(partition, AccessExclusiveLock)) drop_trackers(member, parts);
}

// `table` is the source, or now lies under it.
void after_table_change(const Watched& rollup, const Touched& table, Node* command) {
  const Oid parts = rollup.objects.parts;
  const Oid view = rollup.objects.view;
  const bool is_partition = get_rel_relispartition(table.object);
  require_trackable(is_partition ? table.object : rollup.source, rollup.source, view);
  if (table.is_new_table) adopt_partition(parts, table.object);
  for (const AlterTableCmd* step : Each<AlterTableCmd>(subcommands_of(command))) {
    switch (step->subtype) {
      case AT_AttachPartition: adopt_partition(parts, partition_in(step)); break;
      case AT_DetachPartition:
      case AT_DetachPartitionFinalize: after_detach(parts, step); break;
      case AT_ChangeOwner: require_access_if_sealed(Rollup::of(parts)); break;
      case AT_EnableRowSecurity:
      case AT_ForceRowSecurity: require_no_row_security(rollup.source, owner_of(view), view); break;
#if PG_VERSION_NUM >= 170000
      case AT_SetExpression: compute_anew(parts); break;
#endif
      default: break;
    }
  }
  for (const Oid member : tree_of(table.object, NoLock)) enable_own_triggers(member);
}

bool is_ancestor(Oid table, Oid descendant) {
  return root_of(descendant) != descendant && root_of(table) == root_of(descendant);
}

// A table can inherit from several, and so have more roots than one.
bool is_under(Oid table, Oid source) {
  return root_of(table) == source || (get_rel_relkind(source) == RELKIND_RELATION &&
                                      std::ranges::count(tree_of(source, NoLock), table) > 0);
}

void after_own_relation_change(const Objects& objects) {
  const auto named = objects_named_by(objects.view);
  if (!named) return restart(objects);
  if (named->internals() != objects.internals())
    refuse(objects.view, "it reads the storage of another");
  follow_view(objects);
  require_owners_rights(objects.view);
  if (get_rel_persistence(objects.sealed) != RELPERSISTENCE_PERMANENT)
    refuse(objects.view, "a crash would lose its sealed groups");
  const Rollup& rollup = Rollup::of(objects.parts);
  require_no_row_security(rollup.definition.source, rollup.owner, objects.view);
  require_access_if_sealed(rollup);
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
  compute_anew(objects.parts);
}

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

void after_trigger_change(const Watched& rollup, Oid table) {
  if (table == InvalidOid || root_of(table) != rollup.source ||
      has_trackers(table, rollup.objects.parts))
    return;
  refuse(rollup.objects.view,
         psprintf("it needs its triggers on \"%s\" as they are", get_rel_name(table)));
}

// A restore makes the parts WITH NO DATA, and refreshes them only if it has the data.
void after_trigger_restore(const Watched& rollup) {
  const Oid parts = rollup.objects.parts;
  if (rollup.source == InvalidOid && tracked_table(parts) != InvalidOid && populate(parts))
    note_restore(Rollup::of(parts));
}

void refuse_twin(const Objects& objects, Oid view) {
  const auto named = view != objects.view ? objects_named_by(view) : std::nullopt;
  if (named && named->parts == objects.parts) refuse(view, "it reads the storage of another");
}

void react(const Watched& rollup, const Touched& touched, Node* command) {
  const Objects& objects = rollup.objects;
  const bool is_relation = touched.catalog == RelationRelationId;
  if (is_relation && touched.object == objects.sealed) enable_own_triggers(objects.sealed);
  if (is_relation && touched.object == objects.parts && IsA(command, RefreshMatViewStmt))
    return after_refresh(objects.parts);
  if (is_relation && objects.includes(touched.object) &&
      (rollup.source != InvalidOid || !is_restoring()))
    return after_own_relation_change(objects);
  if (rollup.source == InvalidOid) return;
  if (const Oid type = changed_type(touched, command);
      type != InvalidOid && reads_type(objects, type))
    compute_anew(objects.parts);

  if (is_relation && is_under(touched.object, rollup.source)) {
    after_table_change(rollup, touched, command);
  } else if (is_relation && is_ancestor(touched.object, rollup.source)) {
    require_trackable(rollup.source, rollup.source, objects.view);
  } else if (IsA(command, CreateTrigStmt) && !is_restoring()) {
    after_trigger_change(
        rollup, RangeVarGetRelid(castNode(CreateTrigStmt, command)->relation, NoLock, true));
  } else if (touched.catalog == ProcedureRelationId && calls(objects, touched.object) &&
             !is_own_function(touched.object) &&
             (IsA(command, CreateFunctionStmt) || IsA(command, AlterFunctionStmt))) {
    after_function_change(objects);
  }
}

}  // namespace

void before_alter(const Command& command) {
  const AlterTableStmt* alter = castNode(AlterTableStmt, command.statement);
  for (const AlterTableCmd* step : Each<AlterTableCmd>(alter->cmds)) {
    if (step->subtype != AT_DetachPartition || !castNode(PartitionCmd, step->def)->concurrent)
      continue;
    const Oid parent = RangeVarGetRelid(alter->relation, NoLock, true);
    const Oid partition = partition_in(step);
    if (partition == InvalidOid || !is_owned_by_user(parent)) return;
    for (const Watched& rollup : command.rollups) {
      if (partition == rollup.source || root_of(partition) != rollup.source) continue;
      // Its writers wait until the command's first commit, and then find it on its way out.
      LockRelationOid(parent, ShareUpdateExclusiveLock);
      tree_of(partition, ShareLock);
      require_sealed(rollup.objects.parts, partition);
    }
  }
}

void after_changes(const Command& command) {
  if (command.rollups.empty()) return;
  Node* statement = command.statement;
  PlainArray<Touched> touched = touched_objects();
  if (IsA(statement, RuleStmt) && command.view != InvalidOid)
    touched.push_back({RelationRelationId, command.view, false});
  for (const Watched& rollup : command.rollups) {
    // This command, or another session's, may have put an end to it.
    const auto is_there = [&] {
      return exists(rollup.objects.view) && exists(rollup.objects.parts);
    };
    for (const Touched& one : touched) {
      if (is_there()) react(rollup, one, statement);
    }
    if (!is_there()) continue;
    if (IsA(statement, CreateTrigStmt)) after_trigger_restore(rollup);
    if (IsA(statement, ViewStmt) && !touched.empty())
      refuse_twin(rollup.objects, touched[0].object);
    if (IsA(statement, GrantStmt) && !castNode(GrantStmt, statement)->is_grant &&
        rollup.source != InvalidOid && !is_restoring()) {
      require_access_if_sealed(Rollup::of(rollup.objects.parts));
    }
  }
}

}  // namespace sketches::pg::rollup
