#include "pg/scan/plan/grouping.hpp"

#include "pg/aggregates/table.hpp"
#include "pg/scan/sketch_agg.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <optimizer/clauses.h>
#include <optimizer/cost.h>
#include <optimizer/optimizer.h>
#include <optimizer/planner.h>
#include <optimizer/tlist.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg::scan {
namespace {

bool builds_sketch(const Aggref* aggregate) {
  const auto method = AggregateMethod::of(aggregate->aggfnoid);
  return method && method->build_step != nullptr;
}

bool is_unsupported(const Aggref* aggregate) {
  const auto method = AggregateMethod::of(aggregate->aggfnoid);
  return !method || (!method->is_plain && method->build_step == nullptr);
}

template <class Test>
bool any_aggregate(void* tree, Test test) {
  return any_node(tree,
                  [=](Node* node) { return IsA(node, Aggref) && test(castNode(Aggref, node)); });
}

// What the select list and HAVING are computed from, as the planner finds it for its own partial
// aggregation.
PathTarget* results_target(PlannerInfo* root, PathTarget* whole, Node* having, List* clauses) {
  PathTarget* results = create_empty_pathtarget();
  List* others = lappend(NIL, having);
  for (int i = 0; i < list_length(whole->exprs); ++i) {
    const Index reference = get_pathtarget_sortgroupref(whole, i);
    if (reference != 0 && get_sortgroupref_clause_noerr(reference, clauses) != nullptr) {
      add_column_to_pathtarget(results, nth<Expr>(whole->exprs, i), reference);
    } else {
      others = lappend(others, list_nth(whole->exprs, i));
    }
  }
  add_new_columns_to_pathtarget(
      results, pull_var_clause(as_node(others), PVC_INCLUDE_AGGREGATES | PVC_RECURSE_WINDOWFUNCS |
                                                    PVC_INCLUDE_PLACEHOLDERS));
  results->exprs = copy_of(results->exprs);
  return set_pathtarget_cost_width(root, results);
}

PathTarget* parts_target(PlannerInfo* root, PathTarget* results) {
  PathTarget* parts = copy_pathtarget(results);
  parts->exprs = copy_of(parts->exprs);
  for (Node* output : Each<Node>(parts->exprs)) {
    if (IsA(output, Aggref)) mark_partial_aggref(castNode(Aggref, output), AGGSPLIT_INITIAL_SERIAL);
  }
  return set_pathtarget_cost_width(root, parts);
}

}  // namespace

std::optional<Grouping> Grouping::of(PlannerInfo* root, RelOptInfo* grouped,
                                     const GroupPathExtraData& extra) {
  List* used = lappend(lappend(NIL, grouped->reltarget->exprs), extra.havingQual);
  if ((extra.flags & GROUPING_CAN_PARTIAL_AGG) == 0 ||
      (!is_offered_without_sketches && !any_aggregate(used, builds_sketch)) ||
      any_aggregate(used, is_unsupported)) {
    return std::nullopt;
  }

  Grouping grouping{};
  grouping.clauses = grouping_clauses(root);
  // The node finds groups by hashing, and merges flushed parts by sorting them.
  if (!grouping_is_hashable(grouping.clauses) || !grouping_is_sortable(grouping.clauses))
    return std::nullopt;
  grouping.results = results_target(root, grouped->reltarget, extra.havingQual, grouping.clauses);
  grouping.parts = parts_target(root, grouping.results);
  // The node evaluates one expression for many rows before the next, which a volatile function or
  // a subquery could notice. GROUPING() works only in the server's own node.
  Node* outputs = as_node(grouping.results->exprs);
  if (contain_volatile_functions(outputs) || contain_subplans(outputs) ||
      any_node(outputs, [](Node* node) { return IsA(node, GroupingFunc); })) {
    return std::nullopt;
  }
  grouping.keys = get_sortgrouplist_exprs(grouping.clauses, extra.targetList);
  grouping.columns = list_concat_unique(
      NIL, pull_var_clause(outputs, PVC_RECURSE_AGGREGATES | PVC_INCLUDE_PLACEHOLDERS));
  return grouping;
}

}  // namespace sketches::pg::scan
