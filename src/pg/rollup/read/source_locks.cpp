#include "pg/rollup/read/source_locks.hpp"

extern "C" {
#include <access/sysattr.h>
#include <catalog/partition.h>
#include <nodes/makefuncs.h>
#include <optimizer/optimizer.h>
#include <storage/lmgr.h>
#include <tcop/tcopprot.h>
}

namespace sketches::pg::rollup {
namespace {

// The conditions on keys that are partition columns, in terms of the source's columns.
List* on_partition_key(const Definition& definition, List* conditions) {
  Relation source = table_open(definition.source, NoLock);
  const auto is_partition_key = [=](Node* key) {
    return IsA(key, Var) &&
           has_partition_attrs(source,
                               bms_make_singleton(castNode(Var, key)->varattno -
                                                  FirstLowInvalidHeapAttributeNumber),
                               nullptr);
  };
  List* found = NIL;
  for (Node* condition : Each<Node>(conditions)) {
    bool can_prune = true;
    Node* on_source = with_replacements(condition, [&](Node* node) -> Node* {
      if (IsA(node, Param)) can_prune = false;
      if (!IsA(node, Var)) return nullptr;
      Node* key = nth<Node>(definition.keys, castNode(Var, node)->varattno - key_number(0));
      can_prune = can_prune && is_partition_key(key);
      return copy_of(key);
    });
    if (can_prune) found = lappend(found, on_source);
  }
  table_close(source, NoLock);
  return found;
}

PlainArray<Oid> locked_tables(const Rollup& rollup, List* conditions) {
  const Oid source = rollup.definition.source;
  LockRelationOid(source, AccessShareLock);
  PlainArray<Oid> tables;
  if (rollup.has_many_partitions) {
    tables.push_back(source);
    return tables;
  }
  List* pruning = on_partition_key(rollup.definition, conditions);
  if (pruning == NIL) return tree_of(source, AccessShareLock);
  // Only the planner can prune, and it locks what is left. This plan is never run.
  const Definition rows{.source = source, .condition = as_node(make_ands_explicit(pruning))};
  const PlannedStmt* plan = plan_query(rows.query(reading(source, true), NIL), "", 0);
  for (const RangeTblEntry* table : Each<RangeTblEntry>(plan->rtable))
    tables.push_back(table->relid);
  return tables;
}

}  // namespace

void lock_source_with_plan(PlannerInfo* root, const Rollup& rollup, List* conditions) {
  PlainArray<Oid> tables = locked_tables(rollup, conditions);
  for (const Oid storage : {rollup.objects.parts, rollup.objects.history}) {
    LockRelationOid(storage, AccessShareLock);
    tables.push_back(storage);
  }
  for (const Oid table : tables) {
    RangeTblEntry* entry = makeNode(RangeTblEntry);
    entry->rtekind = RTE_RELATION;
    entry->relid = table;
    entry->relkind = get_rel_relkind(table);
    entry->rellockmode = AccessShareLock;
    entry->eref = makeAlias(get_rel_name(table), NIL);
    root->parse->rtable = lappend(root->parse->rtable, entry);
  }
}

}  // namespace sketches::pg::rollup
