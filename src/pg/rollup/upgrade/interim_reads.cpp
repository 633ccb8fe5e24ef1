// The foreign table of the first layout, which returns the stale groups.
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/read/scan_plan.hpp"
#include "pg/rollup/read/source_snapshot.hpp"
#include "pg/rollup/rows.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/upgrade/interim.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <catalog/pg_proc.h>
#include <executor/executor.h>
#include <nodes/makefuncs.h>
#include <optimizer/clauses.h>
#include <optimizer/planmain.h>
#include <optimizer/restrictinfo.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

FdwRoutine current;

bool is_current(Oid table) { return get_rel_namespace(table) == storage_schema(); }
Oid table_of(const ForeignScanState* node) { return RelationGetRelid(node->ss.ss_currentRelation); }
// Only a plan of the current layout has fdw_private.
bool is_current(const ForeignScanState* node) {
  return castNode(ForeignScan, node->ss.ps.plan)->fdw_private != NIL;
}

FirstLayout rollup_of(const ForeignScanState* node) {
  if (const auto rollup = FirstLayout::including(table_of(node))) return *rollup;
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("\"%s\" belongs to no rollup", get_rel_name(table_of(node))));
  pg_unreachable();
}

// Makes the same test by which the view's own query decides whether to read the parts.
bool are_all_stale(const FirstLayout& rollup) {
  const auto has = [&](Level level) {
    bool has_one = false;
    const auto note = [&](TupleTableSlot*) { return !(has_one = true); };
    scan_level(rollup.parts, level, note, GetActiveSnapshot());
    return has_one;
  };
  if (has(Level::all_stale) || !has(Level::filled)) return true;
  if (!has(Level::stale)) return false;
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("rollup \"%s\" has work pending from release 0.2.0", get_rel_name(rollup.view)),
          rollup.hint_at_conversion());
  pg_unreachable();
}

void add_stale_groups(const FirstLayout& rollup, Rows& groups) {
  const Definition definition = rollup.definition().with_virtual_columns_expanded();
  require_may_read(definition, owner_of(rollup.view), rollup.view);
  if (!are_all_stale(rollup)) return;
  Query* query = definition.query(reading(definition.source, true), definition.partials);
  if (const std::optional<Seal> seal = rollup.seal(definition))
    add_condition(query, is_not_true(seal->condition(definition)));
  as_user(owner_of(rollup.view), [&] {
    PlannedStmt* plan = plan_of(query);
    const SourceChanges changes = SourceSnapshot(definition.source).changes_for(plan);
    if (changes.has_hidden_rows || changes.has_emptied_table || !changes.attached.empty()) {
      ereport(ERROR, errcode(ERRCODE_T_R_SERIALIZATION_FAILURE),
              errmsg("could not serialize access due to concurrent DDL on \"%s\"",
                     get_rel_name(definition.source)));
    }
    for_each_result(plan,
                    [&](Row group) { groups.add_stored(group, list_length(definition.partials)); });
  });
}

TupleTableSlot* next(ForeignScanState* node) {
  TupleTableSlot* slot = ExecClearTuple(node->ss.ss_ScanTupleSlot);
  if (node->fdw_state == nullptr) {
    MemoryContext outer = MemoryContextSwitchTo(node->ss.ps.state->es_query_cxt);
    node->fdw_state = new (palloc(sizeof(Rows))) Rows(slot->tts_tupleDescriptor);
    PushActiveSnapshot(node->ss.ps.state->es_snapshot);
    add_stale_groups(rollup_of(node), *static_cast<Rows*>(node->fdw_state));
    PopActiveSnapshot();
    MemoryContextSwitchTo(outer);
  }
  const std::optional<Row> row = static_cast<Rows*>(node->fdw_state)->next();
  if (!row) return slot;
  std::copy_n(row->values, slot->tts_tupleDescriptor->natts, slot->tts_values);
  std::copy_n(row->nulls, slot->tts_tupleDescriptor->natts, slot->tts_isnull);
  return ExecStoreVirtualTuple(slot);
}

// The planner sees none of the functions that a stale group calls. If one of them cannot run beside
// parallel workers, the plan runs without any, as that of a cursor does.
void begin(ForeignScanState* node) {
  PlannedStmt* plan = node->ss.ps.state->es_plannedstmt;
  if (plan->parallelModeNeeded &&
      max_parallel_hazard(query_of(rollup_of(node).parts)) == PROPARALLEL_UNSAFE)
    plan->parallelModeNeeded = false;
}

}  // namespace

void serve_first_layout_too(FdwRoutine* routine) {
  current = *routine;
  routine->GetForeignRelSize = [](PlannerInfo* root, RelOptInfo* table, Oid relation) {
    if (is_current(relation)) current.GetForeignRelSize(root, table, relation);
  };
  routine->GetForeignPaths = [](PlannerInfo* root, RelOptInfo* table, Oid relation) {
    if (is_current(relation)) return current.GetForeignPaths(root, table, relation);
    add_foreign_path(root, table, table->rows, {0, table->rows}, table->lateral_relids);
  };
  routine->GetForeignPlan = [](PlannerInfo* root, RelOptInfo* table, Oid relation,
                               ForeignPath* path, List* outputs, List* conditions, Plan* outer) {
    if (is_current(relation))
      return current.GetForeignPlan(root, table, relation, path, outputs, conditions, outer);
    return make_foreignscan(outputs, extract_actual_clauses(conditions, false), table->relid, NIL,
                            NIL, NIL, NIL, outer);
  };
  routine->BeginForeignScan = [](ForeignScanState* node, int flags) {
    is_current(node) ? current.BeginForeignScan(node, flags) : begin(node);
  };
  routine->IterateForeignScan = [](ForeignScanState* node) {
    return is_current(node) ? current.IterateForeignScan(node) : next(node);
  };
  routine->ReScanForeignScan = [](ForeignScanState* node) {
    if (is_current(node)) return current.ReScanForeignScan(node);
    if (node->fdw_state != nullptr) static_cast<Rows*>(node->fdw_state)->rewind();
  };
  routine->EndForeignScan = [](ForeignScanState* node) {
    if (is_current(node)) return current.EndForeignScan(node);
    if (node->fdw_state != nullptr) static_cast<Rows*>(node->fdw_state)->discard();
  };
  routine->ExplainForeignScan = [](ForeignScanState* node, ExplainState* out) {
    if (is_current(node)) current.ExplainForeignScan(node, out);
  };
}

}  // namespace sketches::pg::rollup
