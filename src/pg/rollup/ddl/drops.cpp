// DDL that drops a rollup, one of its triggers, or a partition of its source.
#include "pg/rollup/ddl/watched.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/maintain/compaction.hpp"
#include "pg/rollup/maintain/partitions.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/partition.h>
#include <catalog/pg_trigger.h>
#include <storage/lmgr.h>
}

namespace sketches::pg::rollup {
namespace {

[[noreturn]] void refuse_trigger_drop(const Watched& rollup, Oid table) {
  const char* view = get_rel_name(rollup.objects.view);
  if (exists(table)) {
    ereport(ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
            errmsg("rollup \"%s\" needs its triggers on \"%s\"", view, get_rel_name(table)),
            errhint("Call rollup_stop(), or drop the view."));
  }
  if (rollup.kept_partition != nullptr) refuse_removal(rollup.objects.parts, rollup.kept_partition);
  ereport(ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
          errmsg("cannot drop a partition that rollup \"%s\" reads along with other objects", view),
          errhint("Drop the partition with DROP TABLE first."));
  pg_unreachable();
}

}  // namespace

void watch_triggers(Watched& rollup) {
  for (const Tracker& tracker : trackers_for(rollup.objects.parts)) {
    // Anyone can name the rollup in a trigger on a table of their own.
    if (root_of(tracker.table) == rollup.source) rollup.trackers.push_back(tracker);
  }
}

// The refusal waits for the command's end, since the command may drop the rollup too.
void before_drop(Watched& rollup, const DropStmt* command) {
  if (command->removeType != OBJECT_TABLE) return;
  for (List* name : Each<List>(command->objects)) {
    const Oid table = RangeVarGetRelid(makeRangeVarFromNameList(name), NoLock, true);
    if (table == InvalidOid || table == rollup.source || root_of(table) != rollup.source) continue;
    // Whoever else tries gets the server's refusal, and must not lock anything first.
    if (!is_owned_by_user(table) && !owns_schema_of(table)) continue;
    LockRelationOid(get_partition_parent(table, true), AccessExclusiveLock);
    const PlainArray<Oid> tree = tree_of(table, AccessExclusiveLock);
    if (has_unsealed_rows(rollup.objects.parts, table)) {
      rollup.kept_partition = get_rel_name(table);
    } else {
      for (const Oid member : tree) rollup.free_to_drop.push_back(member);
    }
  }
}

void after_drop(const Watched& rollup) {
  const PlainArray<Touched> dropped = touched_objects(
      "SELECT classid, objid, false FROM pg_event_trigger_dropped_objects() "
      "WHERE objsubid = 0");
  const auto was_dropped = [&](Oid catalog, Oid object) {
    return std::ranges::any_of(dropped, [&](const Touched& one) {
      return one.catalog == catalog && one.object == object;
    });
  };
  if (was_dropped(RelationRelationId, rollup.objects.view)) {
    lock_compaction(rollup.objects.parts);
    return drop_storage(rollup.objects);
  }
  for (const Tracker& tracker : rollup.trackers) {
    if (was_dropped(TriggerRelationId, tracker.trigger) &&
        std::ranges::count(rollup.free_to_drop, tracker.table) == 0 &&
        !(exists(tracker.table) && has_trackers(tracker.table, rollup.objects.parts))) {
      refuse_trigger_drop(rollup, tracker.table);
    }
  }
}

}  // namespace sketches::pg::rollup
