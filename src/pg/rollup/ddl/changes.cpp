// DDL that creates or alters something that a rollup depends on.
#include "pg/rollup/ddl/watched.hpp"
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
#include <access/transam.h>
#include <catalog/namespace.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_trigger.h>
#include <catalog/pg_type.h>
#include <rewrite/rewriteSupport.h>
}

namespace sketches::pg::rollup {
namespace {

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
  lock_out_writers(parts);
  make_all_stale(Rollup::of(parts));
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
  if (table.is_new) adopt_partition(parts, table.object);
  for (const AlterTableCmd* step : Each<AlterTableCmd>(subcommands_of(command))) {
    switch (step->subtype) {
      case AT_AttachPartition: adopt_partition(parts, partition_in(step)); break;
      case AT_DetachPartition:
      case AT_DetachPartitionFinalize: after_detach(parts, step); break;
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
}

// REFRESH has emptied the parts.
void after_refresh(Oid parts) {
  populate(parts);
  if (!is_restoring() || IsolationUsesXactSnapshot()) return note_writes(parts, 1, true);
  if (try_lock_compaction(parts)) compact(parts, {});
}

bool calls(const Objects& objects, Oid function) {
  const Oid rule = get_rewrite_oid(objects.parts, ViewSelectRuleName, true);
  return std::ranges::count(dependencies_of(RewriteRelationId, rule, ProcedureRelationId),
                            function) > 0;
}

void after_function_change(const Objects& objects) {
  as_user(owner_of(objects.view), [&] {
    require_stable(query_of(objects.query), stored_definition(objects), objects.view);
  });
  compute_anew(objects.parts);
}

bool is_made_of(Oid type, Oid part) {
  type = getBaseType(type);
  if (type == part) return true;
  if (type < FirstNormalObjectId) return false;
  if (get_element_type(type) != InvalidOid) return is_made_of(get_element_type(type), part);
  const Oid fields = get_typ_typrelid(type);
  for (AttrNumber field = 1; fields != InvalidOid && get_attname(fields, field, true) != nullptr;
       ++field) {
    const Oid inner = get_atttype(fields, field);
    if (inner != InvalidOid && is_made_of(inner, part)) return true;
  }
  return false;
}

// A sketch knows an enum by its label, and a row by its fields.
bool sketches_type(const Objects& objects, Oid type) {
  bool is_found = false;
  for_each_node<TargetEntry>(
      stored_definition(objects).partials, T_TargetEntry, [&](TargetEntry* argument) {
        is_found |= any_node(argument->expr, [=](Node* node) {
          return (IsA(node, Var) || IsA(node, Const) || IsA(node, FuncExpr)) &&
                 is_made_of(exprType(node), type);
        });
      });
  return is_found;
}

// The type whose values the command may have changed, if any.
Oid changed_type(const Touched& touched, Node* command) {
  if (IsA(command, AlterEnumStmt) && castNode(AlterEnumStmt, command)->oldVal != nullptr)
    return touched.object;
  for (const AlterTableCmd* step : Each<AlterTableCmd>(subcommands_of(command))) {
    if (touched.catalog == RelationRelationId &&
        get_rel_relkind(touched.object) == RELKIND_COMPOSITE_TYPE &&
        (step->subtype == AT_AddColumn || step->subtype == AT_DropColumn)) {
      return get_rel_type_id(touched.object);
    }
  }
  return InvalidOid;
}

void after_trigger_change(const Watched& rollup, Oid table) {
  if (table == InvalidOid || root_of(table) != rollup.source ||
      has_trackers(table, rollup.objects.parts)) {
    return;
  }
  refuse(rollup.objects.view,
         psprintf("it needs its triggers on \"%s\" as they are", get_rel_name(table)));
}

void react(const Watched& rollup, const Touched& touched, Node* command) {
  const Objects& objects = rollup.objects;
  const bool is_relation = touched.catalog == RelationRelationId;
  if (is_relation && touched.object == objects.sealed) enable_own_triggers(objects.sealed);
  if (is_relation && touched.object == objects.parts && IsA(command, RefreshMatViewStmt))
    return after_refresh(objects.parts);
  if (is_relation && objects.includes(touched.object) && !is_restoring())
    return after_own_relation_change(objects);
  if (rollup.source == InvalidOid) return;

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
  } else if (const Oid type = changed_type(touched, command);
             type != InvalidOid && sketches_type(objects, type)) {
    compute_anew(objects.parts);
  }
}

}  // namespace

void before_alter(const Watched& rollup, const AlterTableStmt* command) {
  for (const AlterTableCmd* step : Each<AlterTableCmd>(command->cmds)) {
    if (step->subtype != AT_DetachPartition || !castNode(PartitionCmd, step->def)->concurrent)
      continue;
    const Oid partition = partition_in(step);
    if (partition != InvalidOid && partition != rollup.source &&
        root_of(partition) == rollup.source &&
        is_owned_by_user(RangeVarGetRelid(command->relation, NoLock, true))) {
      require_sealed(rollup.objects.parts, partition);
    }
  }
}

void after_change(const PlainArray<Watched>& rollups, Node* command) {
  if (rollups.empty()) return;
  CommandCounterIncrement();
  const PlainArray<Touched> touched = touched_objects(
      "SELECT DISTINCT classid, objid, command_tag IN ('CREATE TABLE', 'CREATE FOREIGN TABLE') "
      "FROM pg_event_trigger_ddl_commands()");
  for (const Watched& rollup : rollups) {
    for (const Touched& one : touched) {
      // This command, or another session's, may have put an end to it.
      if (exists(rollup.objects.view) && exists(rollup.objects.parts)) react(rollup, one, command);
    }
    // A restore makes the parts WITH NO DATA, and refreshes them only if it has the data.
    if (IsA(command, CreateTrigStmt) && rollup.source == InvalidOid &&
        tracked_table(rollup.objects.parts) != InvalidOid && populate(rollup.objects.parts)) {
      note_restore(Rollup::of(rollup.objects.parts));
    }
    if (!IsA(command, ViewStmt) || touched.empty() || touched[0].object == rollup.objects.view)
      continue;
    const auto named = objects_named_by(touched[0].object);
    if (named && named->parts == rollup.objects.parts)
      refuse(touched[0].object, "it reads the storage of another");
  }
}

}  // namespace sketches::pg::rollup
