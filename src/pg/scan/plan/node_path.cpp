#include "pg/scan/plan/node_path.hpp"

#include "pg/scan/plan/input_path.hpp"
#include "pg/scan/sketch_agg.hpp"
#include "pg/server/versions.hpp"
#include "pg/time/bucket_call.hpp"

extern "C" {
#include <executor/nodeAgg.h>
#include <miscadmin.h>
#include <nodes/makefuncs.h>
#include <optimizer/cost.h>
#include <optimizer/optimizer.h>
#include <optimizer/plancat.h>
#include <optimizer/prep.h>
#include <parser/parsetree.h>
}

namespace sketches::pg::scan {
namespace {

List* with_column(List* columns, Expr* expression) {
  const auto number = static_cast<AttrNumber>(list_length(columns) + 1);
  return lappend(columns, makeTargetEntry(expression, number, nullptr, false));
}

// Spares a scan the projection, as the server does below its own aggregation.
void return_whole_tuples(PlannerInfo* root, Plan* child, RelOptInfo* table) {
  constexpr std::array scans{T_SeqScan,      T_IndexScan, T_BitmapHeapScan,     T_SubqueryScan,
                             T_FunctionScan, T_CteScan,   T_NamedTuplestoreScan};
  if (std::ranges::count(scans, nodeTag(child)) == 0) return;
  for (TargetEntry* column : Each<TargetEntry>(child->targetlist)) {
    if (!IsA(column->expr, Var) || castNode(Var, column->expr)->varattno < 1) return;
  }
  if (List* whole = build_physical_tlist(root, table)) child->targetlist = whole;
}

Plan* make_plan(PlannerInfo* root, RelOptInfo* /*grouped*/, CustomPath* path, List* outputs,
                List* /*clauses*/, List* children) {
  CustomScan* node = makeNode(CustomScan);
  node->methods = &scan_methods;
  node->scan.plan.targetlist = outputs;
  node->custom_private = path->custom_private;
  Plan* child = node->scan.plan.lefttree = nth<Plan>(children, 0);
  RelOptInfo* input = nth<Path>(path->custom_paths, 0)->parent;
  if (input->reloptkind == RELOPT_BASEREL && !planner_rt_fetch(input->relid, root)->inh) {
    return_whole_tuples(root, child, input);
  }
  for (TargetEntry* column : Each<TargetEntry>(child->targetlist)) {
    node->custom_scan_tlist = with_column(node->custom_scan_tlist, column->expr);
  }
  for (TargetEntry* output : Each<TargetEntry>(outputs)) {
    if (!IsA(output->expr, Aggref)) continue;
    const Aggref* aggregate = castNode(Aggref, output->expr);
    node->custom_scan_tlist = with_column(node->custom_scan_tlist, output->expr);
    List* arguments = NIL;
    for (TargetEntry* argument : Each<TargetEntry>(aggregate->args))
      arguments = lappend(arguments, argument->expr);
    node->custom_exprs =
        lappend(lappend(node->custom_exprs, arguments), make_ands_implicit(aggregate->aggfilter));
  }
  return &node->scan.plan;
}

const CustomPathMethods path_methods{.CustomName = node_name,
                                     .PlanCustomPath = make_plan,
                                     .ReparameterizeCustomPathByChild = nullptr};

// The node caches the results of a time bucket, so only the bucket's time argument is charged.
Cost cost_of_keys(PlannerInfo* root, List* keys) {
  Cost total = 0;
  for (Node* key : Each<Node>(keys)) {
    const auto bucket = BucketCall::of(key);
    QualCost cost;
    cost_qual_eval_node(
        &cost, bucket ? nth<Node>(castNode(FuncExpr, key)->args, bucket->time_argument) : key,
        root);
    total += cost.per_tuple;
  }
  return total;
}

}  // namespace

Path* node_path(PlannerInfo* root, RelOptInfo* grouped, const Grouping& grouping, Path* input,
                GroupCount groups, Returns returns) {
  AggClauseCosts costs{};
  get_agg_clause_costs(
      root, returns == Returns::results ? AGGSPLIT_SIMPLE : AGGSPLIT_INITIAL_SERIAL, &costs);
  const double room =
      static_cast<double>(get_hash_memory_limit()) /
      static_cast<double>(hash_agg_entry_size(list_length(root->aggtransinfos),
                                              input->pathtarget->width, costs.transitionSpace));

  // A row whose group is not in memory is spilled, unless flushing its group is cheaper.
  const double misses =
      grouping.keys == NIL ? 0 : input->rows * std::max(0.0, 1 - room / groups.active);
  const double parts =
      clamp_row_est(std::min(input->rows, groups.all + misses / rows_worth_a_part));
  // Emitting a part takes as long as the node saves on a few rows. Comparing costs can't settle
  // that, since the server's own paths may assume far more groups.
  constexpr double rows_per_part = 4;
  constexpr double few_parts = 100;
  if (parts > std::max(few_parts, input->rows / rows_per_part)) return nullptr;

  CustomPath* custom = makeNode(CustomPath);
  custom->methods = &path_methods;
  custom->custom_paths = lappend(NIL, input);
  custom->custom_private = grouping.clauses;
  Path* path = &custom->path;
  path->pathtype = T_CustomScan;
  path->parent = grouped;
  path->pathtarget = returns == Returns::results ? grouping.results : grouping.parts;
  path->parallel_safe = grouped->consider_parallel && input->parallel_safe;
  path->parallel_workers = input->parallel_workers;
  take_disabled_nodes(path, input);

  path->rows = returns == Returns::results ? groups.all : parts;
  // Most of the server's cost for a row is call overhead, which working on arrays avoids.
  constexpr double share_on_arrays = 0.4;
  const Cost for_row = share_on_arrays * (costs.transCost.per_tuple +
                                          cpu_operator_cost * list_length(grouping.keys)) +
                       cost_of_keys(root, grouping.keys);
  const Cost saved_by_pages = (1 - share_on_arrays) * cpu_tuple_cost * tuples_scanned(input) /
                              (input->parallel_workers + 1);
  const Cost for_miss = cpu_tuple_cost + 2 * seq_page_cost * input->pathtarget->width / BLCKSZ;
  path->startup_cost = input->total_cost - saved_by_pages + costs.transCost.startup +
                       input->rows * for_row + misses * for_miss;
  path->total_cost = path->startup_cost + parts * (cpu_tuple_cost + costs.finalCost.per_tuple);
  return path;
}

}  // namespace sketches::pg::scan
