#include "pg/rollup/read/scan_plan.hpp"

#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/read/census.hpp"
#include "pg/rollup/read/comparisons.hpp"
#include "pg/rollup/read/source_locks.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"
#include "pg/time/chain.hpp"

extern "C" {
#include <catalog/pg_class.h>
#include <nodes/makefuncs.h>
#include <optimizer/cost.h>
#include <optimizer/optimizer.h>
#include <optimizer/pathnode.h>
#include <optimizer/paths.h>
#include <optimizer/plancat.h>
#include <optimizer/planmain.h>
#include <optimizer/restrictinfo.h>
#include <storage/bufmgr.h>
#include <utils/selfuncs.h>
#include <utils/snapmgr.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

get_relation_stats_hook_type earlier_hook = nullptr;

double rows_at_last_analysis(Oid table) {
  HeapTuple row = SearchSysCacheCopy1(RELOID, ObjectIdGetDatum(table));
  return row != nullptr ? form_of<FormData_pg_class>(row)->reltuples : 0;
}

// The foreign table has the columns of the parts and of the history. It borrows the statistics of
// the larger one.
bool find_statistics(PlannerInfo* root, RangeTblEntry* table, AttrNumber column,
                     VariableStatData* found) {
  const auto rollup = table->rtekind == RTE_RELATION && table->relkind == RELKIND_FOREIGN_TABLE
                          ? rollup_that_includes(table->relid)
                          : std::nullopt;
  if (!rollup) return earlier_hook != nullptr && earlier_hook(root, table, column, found);
  if (column <= header_columns) return true;
  const Oid larger =
      std::ranges::max(rollup->objects.parts, rollup->objects.history, {}, rows_at_last_analysis);
  found->statsTuple = SearchSysCache3(STATRELATTINH, ObjectIdGetDatum(larger),
                                      Int16GetDatum(column), BoolGetDatum(false));
  found->freefunc = ReleaseSysCache;
  // The statistics may have keys that HAVING hides, which only leakproof functions may see.
  found->acl_ok = false;
  return true;
}

Demand& demand_of(const RelOptInfo* table) { return *static_cast<Demand*>(table->fdw_private); }

// Leaves out the conditions on the source's time column. The storage has no statistics for them,
// and Demand::share_of_time already counts them.
List* on_stored_columns(List* conditions, const RelOptInfo* table) {
  if (!demand_of(table).reads_time_of_rows) return conditions;
  List* found = NIL;
  for (RestrictInfo* condition : Each<RestrictInfo>(conditions)) {
    if (!is_column(start_of_chain(as_node(condition->clause)), written_at_column + 1))
      found = lappend(found, condition);
  }
  return found;
}

// What share of the groups a read of tiers fetches. What the tiers cover is known only at run time,
// so this is a guess. A stand-in for a query on the table accounts for them when it runs.
double share_fetched(const Demand& demand, const RelOptInfo* table) {
  constexpr double with_tiers = 1.0 / 30;
  if (demand.is_for_table) return demand.share_of_time;
  if (demand.rows == Demand::Rows::extremes) return 2 / std::max(2.0, table->tuples);
  return demand.allows_tiers ? with_tiers : 1;
}

void estimate_size(PlannerInfo* root, RelOptInfo* table, Oid relation) {
  static bool is_listening = false;
  if (!std::exchange(is_listening, true))
    earlier_hook = std::exchange(get_relation_stats_hook, find_statistics);
  const Rollup& rollup = Rollup::of(relation);
  const bool stands_in = stand_in != nullptr && stand_in->original == root->parent_root &&
                         stand_in->table == table->relid;
  table->fdw_private = new (palloc(sizeof(Demand)))
      Demand(stands_in ? stand_in->demand : Demand::of(root, table, rollup));
  table->pages = 0;
  table->tuples = 0;
  for (const Oid storage : {rollup.objects.parts, rollup.objects.history}) {
    if (stands_in && storage == rollup.objects.history) continue;
    BlockNumber pages = 0;
    double rows = 0;
    double all_visible = 0;
    Relation opened = table_open(storage, AccessShareLock);
    estimate_rel_size(opened, nullptr, &pages, &rows, &all_visible);
    // The server takes a table that was never vacuumed to have ten pages at least.
    if (RelationGetNumberOfBlocks(opened) > 0) {
      table->pages += pages;
      table->tuples += rows;
    }
    table_close(opened, NoLock);
  }
  if (rollup.definition.keys == NIL) table->tuples = 1;
  table->rows =
      clamp_row_est(table->tuples * share_fetched(demand_of(table), table) *
                    clauselist_selectivity(root, on_stored_columns(table->baserestrictinfo, table),
                                           0, JOIN_INNER, nullptr));
}

bool is_comparison(const RestrictInfo* condition, const Rollup& rollup, const RelOptInfo* table) {
  return Comparison::in(as_node(condition->clause), rollup, table->relid).has_value();
}

// Each scan looks at all pending rows. Counting stops once there are too many to rescan for each
// outer row.
Cost cost_of_pending_rows(const Rollup& rollup) {
  constexpr int64 most_counted = 1000;
  int64 count = 0;
  for (const Oid relation : {rollup.objects.parts, rollup.objects.history}) {
    Storage storage(rollup, relation, AccessShareLock);
    for (const Level level : pending_levels)
      count += storage.count(SnapshotSelf, level, most_counted) * (level == Level::fresh ? 1 : 100);
    if (relation == rollup.objects.parts && storage.are_all_stale(SnapshotSelf))
      count += most_counted;
    storage.close();
  }
  count += Census::of_log(rollup, SnapshotSelf).rows;
  constexpr Cost prohibitive = 1e6;
  return count >= most_counted ? prohibitive : static_cast<Cost>(count) * 4 * cpu_tuple_cost;
}

void add_path_for(PlannerInfo* root, RelOptInfo* table, const Rollup& rollup, Relids outer,
                  Cost for_pending_rows) {
  const ParamPathInfo* parameters = get_baserel_parampathinfo(root, table, outer);
  List* conditions =
      list_concat_copy(table->baserestrictinfo, parameters ? parameters->ppi_clauses : NIL);
  List* searched = NIL;
  for (RestrictInfo* condition : Each<RestrictInfo>(conditions)) {
    if (is_comparison(condition, rollup, table)) searched = lappend(searched, condition);
  }
  const auto share_meeting = [&](List* some) {
    return share_fetched(demand_of(table), table) *
           clauselist_selectivity(root, on_stored_columns(some, table),
                                  static_cast<int>(table->relid), JOIN_INNER, nullptr);
  };
  QualCost for_conditions;
  cost_qual_eval(&for_conditions, conditions, root);
  // Looking for marks and pending parts takes about as long as a few index scans.
  const Cost startup = 4 * random_page_cost + for_pending_rows + for_conditions.startup;
  const Cost total = startup + share_meeting(searched) *
                                   (table->pages * seq_page_cost +
                                    table->tuples * (cpu_tuple_cost + for_conditions.per_tuple));
  const double rows = clamp_row_est(table->tuples * share_meeting(conditions));
  add_foreign_path(root, table, rows, {startup, total}, outer);
}

// The conditions that join a key to other relations, also those that follow from equalities.
List* joins_on_keys(PlannerInfo* root, RelOptInfo* table, const Rollup& rollup) {
  List* joins = list_copy(table->joininfo);
  for (int key = 0; key < rollup.definition.key_count() && table->has_eclass_joins; ++key) {
    AttrNumber wanted = key_number(key);
    const auto is_key = [](PlannerInfo*, RelOptInfo*, EquivalenceClass*, EquivalenceMember* member,
                           void* number) {
      return is_column(as_node(member->em_expr), *static_cast<AttrNumber*>(number));
    };
    joins = list_concat(joins, generate_implied_equalities_for_column(root, table, is_key, &wanted,
                                                                      table->lateral_referencers));
  }
  List* found = NIL;
  for (RestrictInfo* join : Each<RestrictInfo>(joins)) {
    if (join_clause_is_movable_to(join, table) && is_comparison(join, rollup, table))
      found = lappend(found, join);
  }
  return found;
}

void add_paths(PlannerInfo* root, RelOptInfo* table, Oid relation) {
  const Rollup& rollup = Rollup::of(relation);
  add_path_for(root, table, rollup, table->lateral_relids, 0);
  // A stand-in gets no parameterized path, since all that can fail must be done before the query
  // returns its first row.
  if (demand_of(table).is_for_table) return;
  List* joins = joins_on_keys(root, table, rollup);
  if (joins == NIL) return;
  const Cost for_pending_rows = cost_of_pending_rows(rollup);
  for (const RestrictInfo* join : Each<RestrictInfo>(joins)) {
    Relids outer = bms_del_member(bms_union(join->clause_relids, table->lateral_relids),
                                  static_cast<int>(table->relid));
    if (!bms_is_empty(outer)) add_path_for(root, table, rollup, outer, for_pending_rows);
  }
}

ForeignScan* make_plan(PlannerInfo* root, RelOptInfo* table, Oid relation, ForeignPath* /*path*/,
                       List* outputs, List* conditions, Plan* outer) {
  const Rollup& rollup = Rollup::of(relation);
  const Demand& demand = demand_of(table);
  const bool reads_history =
      !demand.is_for_table &&
      strcmp(root->simple_rte_array[table->relid]->eref->aliasname, alias_without_history) != 0;
  // A read without the history is either our own query, which locks only what it needs of the
  // source, or a stand-in, whose plan lists the source already.
  if (reads_history)
    lock_source_with_plan(root, rollup,
                          on_keys_alone(extract_actual_clauses(table->baserestrictinfo, false),
                                        rollup.definition, table->relid));
  conditions = extract_actual_clauses(conditions, false);
  List* columns = NIL;
  for_each_node<Var>(list_of(table->reltarget->exprs, conditions), T_Var, [&](const Var* column) {
    if (static_cast<Index>(column->varno) == table->relid)
      columns = list_append_unique_int(columns, column->varattno);
  });
  List* details = list_of(makeInteger(static_cast<int>(demand.rows)),
                          makeInteger(demand.allows_tiers), columns, makeInteger(reads_history),
                          makeInteger(demand.is_for_table), makeInteger(demand.reads_time_of_rows));
  return make_foreignscan(outputs, conditions, table->relid,
                          demand.allows_tiers ? demand.time_probes : NIL, details, NIL, NIL, outer);
}

}  // namespace

void add_foreign_path(PlannerInfo* root, RelOptInfo* table, double rows, std::array<Cost, 2> costs,
                      Relids outer) {
  const auto [startup, total] = costs;
  add_path(table, foreign_scan_path(root, table, rows, startup, total, outer));
}

void add_planning_routines(FdwRoutine* routine) {
  routine->GetForeignRelSize = estimate_size;
  routine->GetForeignPaths = add_paths;
  routine->GetForeignPlan = make_plan;
}

bool ScanPlan::is_for_table(const ForeignScan* plan) {
  return intVal(list_nth(plan->fdw_private, 4)) != 0;
}

ScanPlan::ScanPlan(const ForeignScan* plan, const Rollup& rollup)
    : demand{.rows = static_cast<Demand::Rows>(intVal(linitial(plan->fdw_private))),
             .time_probes = plan->fdw_exprs,
             .allows_tiers = intVal(lsecond(plan->fdw_private)) != 0,
             .is_for_table = is_for_table(plan),
             .reads_time_of_rows = intVal(llast(plan->fdw_private)) != 0},
      reads_history(intVal(lfourth(plan->fdw_private)) != 0),
      on_keys(on_keys_alone(plan->scan.plan.qual, rollup.definition, plan->scan.scanrelid)) {
  const Definition& definition = rollup.definition;
  const List* columns = nth<List>(plan->fdw_private, 2);  // with 0 for the whole row
  if (list_member_int(columns, 0)) partials = definition.every_partial();
  for (int i = 0; i < list_length(columns); ++i) {
    const int partial = list_nth_int(columns, i) - key_number(definition.key_count());
    if (partial >= 0) partials = bms_add_member(partials, partial);
  }
  partials = rollup.subtractor.with_partners(partials);
}

}  // namespace sketches::pg::rollup
