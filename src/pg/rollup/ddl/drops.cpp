// DDL that drops a rollup, one of its triggers, or a partition of its source.
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/ddl/dependencies.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/lifecycle.hpp"
#include "pg/rollup/history/leaving.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/rollup/write/groups.hpp"
#include "pg/rollup/write/partitions.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/partition.h>
#include <catalog/pg_inherits.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_trigger.h>
#include <storage/lmgr.h>
}

namespace sketches::pg::rollup {
namespace {

void release(Command& command, Oid table) {
  if (!get_rel_relispartition(table)) return;
  // Lock the parent as the command would, so that no rollup can start from here on.
  LockRelationOid(get_partition_parent(table, true), AccessExclusiveLock);
  if (!get_rel_relispartition(table)) return;
  for (const Registered& rollup : all_rollups()) {
    if (rollup.source != root_of(table)) continue;
    const PlainArray<Oid> tree = tree_of(table, AccessExclusiveLock);
    const Oid parts = rollup.objects.parts;
    // A restore with --clean drops the triggers first, and then brings the same rows again.
    const bool may_go = PartitionHasPendingDetach(table) ||
                        !is_tracked_for(table, rollup.objects) ||
                        release_partition(parts, table, Departure::drop);
    for (const Oid member : tree)
      command.partitions.push_back({parts, member, get_rel_name(table), may_go});
  }
}

void note_broken_rollup(Command& command, Oid relation) {
  const auto rollup = relation != InvalidOid ? rollup_that_includes(relation) : std::nullopt;
  if (!rollup ||
      std::ranges::count(command.broken_rollups, rollup->objects, &Registered::objects) > 0)
    return;
  // The command may have dropped its triggers already.
  const Registered* before =
      std::ranges::find(command.rollups, rollup->objects, &Registered::objects);
  command.broken_rollups.push_back(before != command.rollups.end() ? *before : *rollup);
  if (relation == rollup->objects.history) return;
  settle_journal(rollup->objects.parts);
  // The command may have dropped something that the query needs. An older label must do then.
  if (Label::of(rollup->objects.history) || has_groups(rollup->objects.history))
    data_error_of([&] { prepare_to_leave(rollup->objects); });
}

// Notes a cascade, as from a type or a collation, that drops a column of a history. ALTER TABLE is
// allowed, since it names the history on purpose.
void note_lost_column(Command& command, Oid table) {
  const auto storage = Objects::of_storage_with(table);
  if (storage && storage->history == table && !IsA(command.statement, AlterTableStmt))
    command.cut_histories.push_back(table);
}

// Called at the command's end, since the command may drop the whole table.
void refuse_lost_column(Oid history) {
  if (!exists(history) || !has_groups(history)) return;
  ereport(
      ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
      errmsg("this would drop a column of the history in %s", sql_name(history)),
      errhint("First let rollup_start() take it up for a view with the new type. To destroy it, "
              "call rollup_stop() with discard_sealed => true, or rollup_drop_history() if its "
              "view is gone."));
}

void after_break(const Registered& rollup) {
  const Objects& objects = rollup.objects;
  const bool has_view = exists(objects.view);
  // With its triggers gone, this may be a restore with --clean, which drops each piece by itself.
  if (rollup.source == InvalidOid) {
    if (has_view || !exists(objects.history)) return;
    ereport(NOTICE, errmsg("a rollup with no triggers has left its storage behind, with %s",
                           sql_name(objects.history)));
    return;
  }
  if (has_view && exists(objects.history)) {
    ereport(ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
            errmsg("rollup \"%s\" needs its storage", get_rel_name(objects.view)),
            errhint("Call rollup_stop(), or drop the view."));
  }
  lock_compaction(objects.parts);
  stop_tracking(rollup.source, objects);
  drop_relations(objects.without_history());
  if (!has_view) return leave_behind(objects.history);
  set_query(objects.view, users_query_of(objects.view));
  ereport(NOTICE, errmsg("view \"%s\" is no longer a rollup", get_rel_name(objects.view)));
}

void after_trigger_drop(const Command& command, Oid table, const Rollup& rollup) {
  const Oid parts = rollup.objects.parts;
  if (exists(table)) {
    if (has_trackers(table, rollup.objects)) return;
    make_all_stale(rollup);
    if (table != rollup.definition.source && !rollup.is_tracked) return;
    const std::optional<Label> label = Label::of(rollup.objects.history);
    const bool keeps_rows = label && label->seal.keeps_rows();
    // No warning, since every restore with --clean would give it. Reads fail from here on.
    ereport(NOTICE,
            errmsg("rollup \"%s\" no longer sees what happens to \"%s\"", rollup.name(),
                   get_rel_name(table)),
            keeps_rows ? errdetail("Removed rows no longer go into history.") : 0,
            errhint("Call rollup_start() again."));
    return;
  }
  for (const Released& partition : command.partitions) {
    if (partition.parts != parts || partition.table != table) continue;
    if (!partition.may_go) refuse_removal(parts, partition.name);
    return;
  }
  if (may_lose_rows(rollup)) return make_all_stale(rollup);
  ereport(ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
          errmsg("cannot tell whether rollup \"%s\" needs a partition that this would drop",
                 rollup.name()),
          errhint("Drop the partition with DROP TABLE."));
}

void lock_dropped_rollups(const DropStmt* drop) {
  if (drop->removeType != OBJECT_VIEW) return;
  PlainArray<WantedLock> locks;
  for (List* name : Each<List>(drop->objects)) {
    const Oid view = RangeVarGetRelid(makeRangeVarFromNameList(name), NoLock, true);
    const auto rollup = is_owned_by_user(view) ? rollup_that_includes(view) : std::nullopt;
    if (!rollup || rollup->objects.view != view) continue;
    for (const WantedLock& lock : locks_on(view, rollup->source, AccessExclusiveLock))
      locks.push_back(lock);
  }
  if (!locks.empty()) lock_without_holding_up(locks);
}

}  // namespace

PlainArray<Oid> tables_dropped_by(Node* command) {
  PlainArray<Oid> named;
  if (!IsA(command, DropStmt) || castNode(DropStmt, command)->removeType != OBJECT_TABLE)
    return named;
  for (List* name : Each<List>(castNode(DropStmt, command)->objects)) {
    if (const Oid table = RangeVarGetRelid(makeRangeVarFromNameList(name), NoLock, true))
      named.push_back(table);
  }
  named.sort_distinct();
  PlainArray<Oid> tables;
  for (const Oid table : named) {
    const List* above = get_rel_relispartition(table) ? get_partition_ancestors(table) : NIL;
    if (std::ranges::none_of(named, [=](Oid other) { return list_member_oid(above, other); }))
      tables.push_back(table);
  }
  return tables;
}

// A refusal waits for the command's end, since the command may drop the rollup too.
void before_drop(Command& command) {
  lock_dropped_rollups(castNode(DropStmt, command.statement));
  for (const Oid table : tables_dropped_by(command.statement)) {
    // The server refuses any other user, who must not get to lock anything first.
    if (is_owned_by_user(table) || owns_schema_of(table)) release(command, table);
  }
}

void on_drop(Command& command, Oid catalog, Oid object, int column) {
  if (column != 0) {
    before_new_columns([=](Oid source) { return holds_rows_of(source, object); });
    command.narrowed_types.push_back(get_rel_type_id(object));
    return note_lost_column(command, object);
  }
  if (catalog == RewriteRelationId) note_broken_rollup(command, view_of_rule(object));
  if (catalog == RelationRelationId) note_broken_rollup(command, object);
  const auto tracker = catalog == TriggerRelationId ? Tracker::of(object) : std::nullopt;
  if (!tracker) return;
  const Oid source = root_of(tracker->table);
  for (const Registered& rollup : command.rollups) {
    if (rollup.source == source && tracker->serves(rollup.objects))
      command.lost_triggers.push_back({rollup.objects.parts, tracker->table});
  }
}

void after_drops(const Command& command) {
  for (const Oid history : command.cut_histories) refuse_lost_column(history);
  for (const Registered& rollup : command.broken_rollups) after_break(rollup);
  for (const LostTrigger& lost : command.lost_triggers) {
    if (const Rollup* rollup = Rollup::find(lost.parts))
      after_trigger_drop(command, lost.table, *rollup);
  }
}

}  // namespace sketches::pg::rollup
