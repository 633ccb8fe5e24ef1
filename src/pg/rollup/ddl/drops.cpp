// DDL that drops a rollup, one of its triggers, or a partition of its source.
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/storage.hpp"
#include "pg/rollup/write/partitions.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/partition.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_trigger.h>
#include <storage/lmgr.h>
}

namespace sketches::pg::rollup {
namespace {

void inspect(Command& command, Oid table) {
  const Oid root = root_of(table);
  for (const Registered& rollup : command.rollups) {
    if (table == root || root != rollup.source) continue;
    LockRelationOid(get_partition_parent(table, true), AccessExclusiveLock);
    const PlainArray<Oid> tree = tree_of(table, AccessExclusiveLock);
    const Oid parts = rollup.objects.parts;
    const bool has_some = has_unsealed_rows(parts, table);
    for (const Oid member : tree)
      command.partitions.push_back({parts, member, get_rel_name(table), has_some});
  }
}

void after_tracker_drop(const Command& command, const Tracker& tracker, const Rollup& rollup) {
  // A restore with --clean drops each object by itself, to make it again.
  if (is_restoring()) return rollup.as_owner([&] { mark_all_stale(rollup); });
  if (exists(tracker.table)) {
    if (has_trackers(tracker.table, rollup.objects)) return;
    ereport(ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
            errmsg("rollup \"%s\" needs its triggers on \"%s\"", rollup.name(),
                   get_rel_name(tracker.table)),
            errhint("Call rollup_stop(), or drop the view."));
  }
  for (const Inspected& partition : command.partitions) {
    if (partition.parts != tracker.parts || partition.table != tracker.table) continue;
    if (partition.has_unsealed_rows) refuse_removal(tracker.parts, partition.name);
    return;
  }
  ereport(ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
          errmsg("cannot tell whether rollup \"%s\" needs a partition that this would drop",
                 rollup.name()),
          errhint("Drop the partition with DROP TABLE."));
}

}  // namespace

// A refusal waits for the command's end, since the command may drop the rollup too.
void before_drop(Command& command) {
  const DropStmt* drop = castNode(DropStmt, command.statement);
  if (drop->removeType != OBJECT_TABLE || command.rollups.empty() || is_restoring()) return;
  for (List* name : Each<List>(drop->objects)) {
    const Oid table = RangeVarGetRelid(makeRangeVarFromNameList(name), NoLock, true);
    // Whoever else tries gets the server's refusal, and must not lock anything first.
    if (table != InvalidOid && (is_owned_by_user(table) || owns_schema_of(table)))
      inspect(command, table);
  }
}

void on_drop(Command& command, Oid catalog, Oid object) {
  if (catalog == RewriteRelationId) {
    const Oid view = view_of_rule(object);
    const auto rollup = view != InvalidOid ? rollup_that_includes(view) : std::nullopt;
    if (rollup && rollup->objects.view == view) command.dropped_rollups.push_back(*rollup);
  } else if (const auto tracker =
                 catalog == TriggerRelationId ? Tracker::of(object) : std::nullopt) {
    const Oid source = root_of(tracker->table);
    // Anyone can name a rollup in a trigger on a table of their own.
    if (tracker->parts != InvalidOid && reads_table(tracker->parts, source))
      command.dropped_trackers.push_back(*tracker);
    for (const Registered& rollup : command.rollups) {
      if (tracker->parts != InvalidOid || rollup.source != source) continue;
      command.dropped_trackers.push_back(*tracker);
      command.dropped_trackers.back().parts = rollup.objects.parts;
    }
  }
}

void after_drops(const Command& command) {
  for (const Registered& rollup : command.dropped_rollups) {
    if (is_restoring() && rollup.source == InvalidOid) continue;
    lock_compaction(rollup.objects.parts);
    drop_storage(rollup.objects);
  }
  for (const Tracker& tracker : command.dropped_trackers) {
    if (const Rollup* rollup = Rollup::find(tracker.parts)) {
      after_tracker_drop(command, tracker, *rollup);
    } else if (exists(tracker.table) && !is_restoring()) {
      drop_trackers(tracker.table, tracker.parts);  // the shared ones, if they now serve no rollup
    }
  }
}

}  // namespace sketches::pg::rollup
