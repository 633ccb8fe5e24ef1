// DDL on a rollup's source and its partitions, but for drops.
#include "pg/rollup/catalog/loader.hpp"
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/ddl/dependencies.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/history/sealing.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/rollup/write/groups.hpp"
#include "pg/rollup/write/partitions.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/partition.h>
#include <catalog/pg_inherits.h>
#include <parser/parse_type.h>
#include <storage/lmgr.h>
}

namespace sketches::pg::rollup {
namespace {

void after_detach(const Objects& objects, const AlterTableCmd* step) {
  const Oid partition = partition_in(step);
  // Rows may have come and gone since the command's first commit.
  if (step->subtype == AT_DetachPartitionFinalize || castNode(PartitionCmd, step->def)->concurrent)
    mark_groups_of(objects.parts, partition);
  for (const Oid member : tree_of(partition, AccessExclusiveLock)) drop_trackers(member, objects);
}

// The column that a rollup is sealed by must stay, though its query may not read it.
void keep_sealing_column(const Rollup& rollup, Node* command) {
  if (IsA(command, RenameStmt)) return follow_renaming(rollup, castNode(RenameStmt, command));
  if (rollup.label) static_cast<void>(rollup.label->seal.time_in(rollup.definition));
}

// `table` is the source, or now lies under it.
void after_change_within(const Registered& rollup, const Touched& table, Node* command) {
  const Oid parts = rollup.objects.parts;
  const Oid view = rollup.objects.view;
  const bool is_partition = get_rel_relispartition(table.object);
  require_trackable(is_partition ? table.object : rollup.source, rollup.source, view);
  if (table.is_new_table) adopt_partition(parts, table.object);
  for (const AlterTableCmd* step : Each<AlterTableCmd>(subcommands_of(command))) {
    switch (step->subtype) {
      case AT_AttachPartition: adopt_partition(parts, partition_in(step)); break;
      case AT_DetachPartition:
      case AT_DetachPartitionFinalize: after_detach(rollup.objects, step); break;
      case AT_ChangeOwner: add_loader(rollup.source, view); break;
      case AT_EnableRowSecurity:
      case AT_ForceRowSecurity: require_no_row_security(rollup.source, owner_of(view), view); break;
      default:
        if (sets_generation_expression(step)) compute_anew(Rollup::of(parts));
    }
  }
  if (table.object == rollup.source) keep_sealing_column(Rollup::of(parts), command);
  for (const Oid member : tree_of(table.object, NoLock)) enable_own_triggers(member);
}

// Whether the new column may be other than NULL in a row that doesn't name it. A serial column
// names no type.
bool may_have_default(const ColumnDef* column) {
  const Oid type = LookupTypeNameOid(nullptr, column->typeName, true);
  return column->constraints != NIL || type == InvalidOid || get_typdefault(type) != nullptr;
}

// Dropped columns are left to on_drop(), which also sees those that a cascade takes.
bool changes_rows(const AlterTableStmt* alter, Oid source) {
  const Oid relation = RangeVarGetRelid(alter->relation, NoLock, true);
  for (const AlterTableCmd* step : Each<AlterTableCmd>(alter->cmds)) {
    // A fingerprint leaves out a NULL column, but not a NULL field within one.
    const bool adds_value =
        step->subtype == AT_AddColumn &&
        (relation != source || may_have_default(castNode(ColumnDef, step->def)));
    if (adds_value || step->subtype == AT_AlterColumnType || sets_generation_expression(step))
      return holds_rows_of(source, relation);
  }
  return false;
}

bool is_ancestor(Oid table, Oid descendant) {
  return root_of(descendant) != descendant && root_of(table) == root_of(descendant);
}

// A table can inherit from several, and so have more roots than one.
bool is_under(Oid table, Oid source) {
  return root_of(table) == source || (get_rel_relkind(source) == RELKIND_RELATION &&
                                      std::ranges::count(tree_of(source, NoLock), table) > 0);
}

}  // namespace

List* subcommands_of(const Node* command) {
  return IsA(command, AlterTableStmt) ? castNode(AlterTableStmt, const_cast<Node*>(command))->cmds
                                      : NIL;
}

Oid partition_in(const AlterTableCmd* step) {
  return RangeVarGetRelid(castNode(PartitionCmd, step->def)->name, NoLock, true);
}

void before_alter(const Command& command) {
  const AlterTableStmt* alter = castNode(AlterTableStmt, command.statement);
  before_new_columns([=](Oid source) { return changes_rows(alter, source); });
  for (const AlterTableCmd* step : Each<AlterTableCmd>(alter->cmds)) {
    if (step->subtype != AT_DetachPartition) continue;
    const bool is_concurrent = castNode(PartitionCmd, step->def)->concurrent;
    const Oid parent = RangeVarGetRelid(alter->relation, NoLock, true);
    const Oid partition = partition_in(step);
    if (partition == InvalidOid || !is_owned_by_user(parent)) return;
    // Lock the parent as the command would, so that no rollup can start from here on.
    LockRelationOid(parent, is_concurrent ? ShareUpdateExclusiveLock : AccessExclusiveLock);
    for (const Registered& rollup : all_rollups()) {
      if (partition == rollup.source || root_of(partition) != rollup.source) continue;
      // Under CONCURRENTLY, the partition's writers wait until the command's first commit, and then
      // find it on its way out.
      tree_of(partition, is_concurrent ? ShareLock : AccessExclusiveLock);
      // In these cases the server refuses the command itself.
      if (!get_rel_relispartition(partition) || get_partition_parent(partition, true) != parent ||
          PartitionHasPendingDetach(partition))
        return;
      if (!release_partition(rollup.objects.parts, partition,
                             is_concurrent ? Departure::concurrent_detach : Departure::detach))
        refuse_removal(rollup.objects.parts, get_rel_name(partition));
    }
  }
}

void after_table_change(const Registered& rollup, const Touched& table, Node* command) {
  if (is_under(table.object, rollup.source)) return after_change_within(rollup, table, command);
  if (is_ancestor(table.object, rollup.source))
    require_trackable(rollup.source, rollup.source, rollup.objects.view);
}

}  // namespace sketches::pg::rollup
