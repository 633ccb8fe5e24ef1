#include "pg/rollup/compact/vacuum.hpp"

#include "pg/rollup/log/log.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <commands/vacuum.h>
#include <nodes/makefuncs.h>
#include <storage/lmgr.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// The command VACUUM can't run in a transaction, but the table's own method can.
void vacuum_heap(Relation table, bool truncates) {
  VacuumParams options{};
  options.options = VACOPT_VACUUM;
  options.freeze_min_age = options.freeze_table_age = -1;
  options.multixact_freeze_min_age = options.multixact_freeze_table_age = -1;
  options.log_min_duration = -1;
  options.index_cleanup = VACOPTVALUE_ENABLED;
  options.truncate = truncates ? VACOPTVALUE_ENABLED : VACOPTVALUE_DISABLED;
  options.nworkers = -1;
  table_relation_vacuum(table, &options, nullptr);
}

// Null if the lock is taken, as by another vacuum.
Relation try_to_open(Oid relation) {
  const bool is_locked =
      relation != InvalidOid && ConditionalLockRelationOid(relation, ShareUpdateExclusiveLock);
  return is_locked ? table_open(relation, NoLock) : nullptr;
}

// To truncate a table, vacuum tries for five seconds to lock out all others, so test first that the
// lock is free. Once vacuum has it, it lets go as soon as somebody waits.
bool can_shrink_now(Relation log) {
  if (RelationGetNumberOfBlocks(log) <= Log::most_idle_pages ||
      !ConditionalLockRelation(log, AccessExclusiveLock))
    return false;
  UnlockRelation(log, AccessExclusiveLock);
  return true;
}

void vacuum_with_toast(Oid relation, bool shrinks) {
  Relation table = try_to_open(relation);
  if (table == nullptr) return;
  if (Relation values = try_to_open(table->rd_rel->reltoastrelid)) {
    if (RelationGetNumberOfBlocks(values) > 0) vacuum_heap(values, false);
    table_close(values, NoLock);
  }
  vacuum_heap(table, shrinks && can_shrink_now(table));
  table_close(table, NoLock);
}

}  // namespace

void vacuum_log(const Rollup& rollup, bool shrinks) {
  rollup.as_owner([&] { vacuum_with_toast(rollup.objects.log, shrinks); });
}

void vacuum_small_parts(const Rollup& rollup) {
  constexpr BlockNumber most_pages = 64 * 1024 * 1024 / BLCKSZ;
  Relation parts = table_open(rollup.objects.parts, AccessShareLock);
  // A vacuum that finds no index clears relhasindex in place, which lasts even if the DROP INDEX is
  // rolled back.
  const bool is_suitable =
      RelationGetNumberOfBlocks(parts) <= most_pages && RelationGetIndexList(parts) != NIL;
  table_close(parts, NoLock);
  if (!is_suitable) return;
  rollup.as_owner([&] { vacuum_with_toast(rollup.objects.parts, false); });
}

void vacuum_groups(const Objects& objects, void (*on_start)(const Objects&)) {
  VacuumStmt* statement = makeNode(VacuumStmt);
  statement->is_vacuumcmd = true;
  const auto option = [](const char* name, const char* value) {
    return makeDefElem(pstrdup(name), as_node(makeString(pstrdup(value))), -1);
  };
  statement->options =
      list_of(option("skip_locked", "on"), option("truncate", "off"), option("index_cleanup", "on"),
              makeDefElem(pstrdup("parallel"), as_node(makeInteger(0)), -1));
  if (can_vacuum_without_database_stats)
    statement->options = lappend(statement->options, option("skip_database_stats", "on"));
  statement->rels = list_of(makeVacuumRelation(nullptr, objects.parts, NIL),
                            makeVacuumRelation(nullptr, objects.history, NIL));
  StartTransactionCommand();
  PushActiveSnapshot(GetTransactionSnapshot());
  on_start(objects);
  ExecVacuum(make_parsestate(nullptr), statement, true);
  if (ActiveSnapshotSet()) PopActiveSnapshot();
  CommitTransactionCommand();
}

}  // namespace sketches::pg::rollup
