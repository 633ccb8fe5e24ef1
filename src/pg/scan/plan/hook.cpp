// Offers the planner whole plans around the node, which it then takes or leaves by their cost.
#include "pg/scan/plan/input_path.hpp"
#include "pg/scan/plan/node_path.hpp"
#include "pg/scan/sketch_agg.hpp"

extern "C" {
#include <optimizer/cost.h>
#include <optimizer/optimizer.h>
#include <optimizer/pathnode.h>
#include <optimizer/planner.h>
#include <optimizer/prep.h>
#include <optimizer/tlist.h>
#include <utils/guc.h>
}

namespace sketches::pg::scan {
namespace {

bool is_enabled = true;
int min_rows = 1000;
create_upper_paths_hook_type earlier_hook = nullptr;

// A scan that keeps few rows can still read many.
bool is_large(const RelOptInfo* input) {
  const auto scans_many = [](List* paths) {
    return paths != NIL && tuples_scanned(nth<Path>(paths, 0)) >= min_rows;
  };
  return input->rows >= min_rows || scans_many(input->pathlist) ||
         scans_many(input->partial_pathlist);
}

// Aggregating where the rows are saves more than the planner's costs for it say.
bool may_aggregate_remotely(PlannerInfo* root, RelOptInfo* grouped,
                            const GroupPathExtraData& extra) {
  if (grouped->fdwroutine != nullptr) return true;
  return extra.patype != PARTITIONWISE_AGGREGATE_NONE && has_foreign_table(root->parse);
}

class Plans {
 public:
  Plans(PlannerInfo* root, RelOptInfo* input, RelOptInfo* grouped, const GroupPathExtraData& extra,
        const Grouping& grouping)
      : root_(root),
        grouped_(grouped),
        extra_(extra),
        grouping_(grouping),
        groups_(count_groups(root, grouping.keys, input->cheapest_total_path->rows)) {
    get_agg_clause_costs(root, AGGSPLIT_FINAL_DESERIAL, &final_costs_);
  }

  // A Finalize node would slow groups that turn out to be many and tiny, so the node finishes them
  // itself. Only a query with no keys needs a Finalize node, to return a row for empty input.
  void add_serial(List* inputs) {
    const bool has_keys = grouping_.keys != NIL;
    Path* node = node_over(inputs, has_keys ? Returns::results : Returns::parts);
    if (node != nullptr) has_keys ? add_select_list(node) : finish_in_order(node);
  }

  // The Sort in each process also buffers the parts that the node flushes early. Without it, a
  // worker would block until the leader had stopped scanning and could read them.
  void add_parallel(List* inputs) {
    Path* parts = grouped_->consider_parallel ? node_over(inputs, Returns::parts) : nullptr;
    if (parts == nullptr) return;
    double rows = parts->rows * (parts->parallel_workers + 1);
    if (root_->group_pathkeys != NIL) {
      return finish_in_order(&create_gather_merge_path(root_, grouped_, sorted(parts),
                                                       parts->pathtarget, root_->group_pathkeys,
                                                       nullptr, &rows)
                                  ->path);
    }
    finish_in_order(
        &create_gather_path(root_, grouped_, parts, parts->pathtarget, nullptr, &rows)->path);
  }

 private:
  Path* node_over(List* inputs, Returns returns) {
    Path* input = cheapest_input(root_, inputs, grouping_);
    return input != nullptr ? node_path(root_, grouped_, grouping_, input, groups_, returns)
                            : nullptr;
  }

  Path* sorted(Path* parts) {
    if (root_->group_pathkeys == NIL) return parts;
    return &create_sort_path(root_, grouped_, parts, root_->group_pathkeys, -1)->path;
  }

  // Of the server's nodes, Group is the one that filters and projects any input. It finds no
  // duplicates here, so the rows need no order.
  void add_select_list(Path* results) {
    add_path(grouped_, &create_group_path(root_, grouped_, results, grouping_.clauses,
                                          castNode(List, extra_.havingQual), groups_.all)
                            ->path);
  }

  void finish_in_order(Path* parts) {
    const AggStrategy strategy = root_->parse->groupClause != NIL ? AGG_SORTED : AGG_PLAIN;
    add_path(grouped_,
             &create_agg_path(root_, grouped_, parts, grouped_->reltarget, strategy,
                              AGGSPLIT_FINAL_DESERIAL, grouping_.clauses,
                              castNode(List, extra_.havingQual), &final_costs_, groups_.all)
                  ->path);
  }

  PlannerInfo* root_;
  RelOptInfo* grouped_;
  const GroupPathExtraData& extra_;
  const Grouping& grouping_;
  GroupCount groups_;
  AggClauseCosts final_costs_{};
};

void add_paths(PlannerInfo* root, UpperRelationKind stage, RelOptInfo* input, RelOptInfo* grouped,
               void* details) {
  if (earlier_hook != nullptr) earlier_hook(root, stage, input, grouped, details);
  if (!is_enabled || stage != UPPERREL_GROUP_AGG || !root->parse->hasAggs || IS_OTHER_REL(input) ||
      IS_DUMMY_REL(input) || !is_large(input)) {
    return;
  }
  const auto& extra = *static_cast<GroupPathExtraData*>(details);
  const auto grouping = Grouping::of(root, grouped, extra);
  if (!grouping || may_aggregate_remotely(root, grouped, extra)) return;
  Plans plans(root, input, grouped, extra, *grouping);
  plans.add_serial(input->pathlist);
  plans.add_parallel(input->partial_pathlist);
}

}  // namespace

void install() {
  DefineCustomBoolVariable(
      "sketches.enable_batch_scan", "Lets the planner build sketches a page of rows at a time.",
      nullptr, &is_enabled, is_enabled, PGC_USERSET, GUC_EXPLAIN, nullptr, nullptr, nullptr);
  DefineCustomIntVariable("sketches.batch_scan_min_rows",
                          "The fewest rows for which the batch scan is worth planning.", nullptr,
                          &min_rows, min_rows, 0, INT32_MAX, PGC_USERSET, GUC_EXPLAIN, nullptr,
                          nullptr, nullptr);
  RegisterCustomScanMethods(&scan_methods);
  earlier_hook = std::exchange(create_upper_paths_hook, add_paths);
}

}  // namespace sketches::pg::scan
