#include "pg/rollup/plan/choice_path.hpp"

#include "pg/rollup/plan/report.hpp"
#include "pg/rollup/plan/settings.hpp"
#include "pg/rollup/read/scan_plan.hpp"
#include "pg/scan/plan/input_path.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <jit/jit.h>
#include <optimizer/cost.h>
#include <optimizer/pathnode.h>
#include <optimizer/planner.h>
#include <optimizer/tlist.h>
}

namespace sketches::pg::rollup {
namespace {

// An AlternativeSubPlan has two plans, and the planner finally drops the one that its own query has
// not used. So a translation takes the hashed one, and `uses` collects references that keep it.
Node* with_settled_subqueries(void* tree, List*& uses) {
  return with_replacements(tree, [&](Node* node) -> Node* {
    const bool has_two = IsA(node, AlternativeSubPlan);
    if (!has_two && !IsA(node, SubPlan)) return nullptr;
    Node* taken = has_two ? as_node(llast(castNode(AlternativeSubPlan, node)->subplans)) : node;
    SubPlan* use = copy_of(castNode(SubPlan, taken));
    use->testexpr = nullptr;
    use->args = NIL;
    AlternativeSubPlan* alone = makeNode(AlternativeSubPlan);
    alone->subplans = list_of(use);
    uses = lappend(uses, has_two ? as_node(alone) : as_node(use));
    return has_two ? with_settled_subqueries(taken, uses) : nullptr;
  });
}

void settle_subqueries(Query* query, List*& uses) {
  query->targetList = castNode(List, with_settled_subqueries(query->targetList, uses));
  query->havingQual = with_settled_subqueries(query->havingQual, uses);
  query->jointree = castNode(FromExpr, with_settled_subqueries(query->jointree, uses));
  for (RangeTblEntry* relation : Each<RangeTblEntry>(query->rtable)) {
    for (List** trees : {&relation->securityQuals, &relation->functions, &relation->values_lists})
      *trees = castNode(List, with_settled_subqueries(*trees, uses));
  }
}

List* functions_of(const Translation& translation) {
  const TableQuery& given = translation.given();
  List* functions = NIL;
  const auto note = [](Oid function, void* found) {
    *static_cast<List**>(found) = list_append_unique_oid(*static_cast<List**>(found), function);
    return false;
  };
  any_node(list_of(given.conditions, given.groupings, given.aggregates,
                   translation.query->targetList, translation.query->havingQual),
           [&](Node* node) {
             return check_functions_in_node(node, note, static_cast<void*>(&functions));
           });
  return functions;
}

PlannerInfo* plan_as_subquery(PlannerInfo* root, Query* query, const StandIn& details) {
  const StandIn* outer = std::exchange(stand_in, &details);
  PlannerInfo* volatile planned = nullptr;
  PG_TRY();
  { planned = plan_subquery(root, query); }
  PG_FINALLY();
  { stand_in = outer; }
  PG_END_TRY();
  return planned;
}

// The planner's costs for the two plans rest on different guesses of their groups, and know nothing
// of what a stored row costs to read. So the ratio of their rows counts too.
double share_of_cost(double by_planner, const RelOptInfo* stored, const RelOptInfo* table) {
  constexpr double table_rows_for_stored = 4;
  constexpr double skipped_rows_for_kept = 3;
  const double table_rows = std::max(
      table->rows, scan::tuples_scanned(nth<Path>(table->pathlist, 0)) / skipped_rows_for_kept);
  return std::max(by_planner, table_rows_for_stored * stored->rows / std::max(1.0, table_rows));
}

Plan* make_plan(PlannerInfo* /*root*/, RelOptInfo* /*grouped*/, CustomPath* path, List* outputs,
                List* /*clauses*/, List* children) {
  CustomScan* node = makeNode(CustomScan);
  node->methods = &choice_methods;
  node->scan.plan.targetlist = outputs;
  node->custom_plans = children;
  node->custom_exprs = nth<List>(path->custom_private, 0);
  node->custom_private = list_copy_tail(path->custom_private, 1);
  node->custom_scan_tlist =
      make_tlist_from_pathtarget(static_cast<Path*>(llast(path->custom_paths))->pathtarget);
  return &node->scan.plan;
}

const CustomPathMethods path_methods{.CustomName = choice_name,
                                     .PlanCustomPath = make_plan,
                                     .ReparameterizeCustomPathByChild = nullptr};

}  // namespace

// The server finds the details of a subquery's plan by a relation of the outer query.
Path* ChoicePath::as_subquery(PlannerInfo* planned, Path* path) const {
  RangeTblEntry* entry = makeNode(RangeTblEntry);
  entry->rtekind = RTE_SUBQUERY;
  entry->subquery = planned->parse;
  entry->eref = makeAlias("rollup", NIL);
  root_->parse->rtable = lappend(root_->parse->rtable, entry);
  const int place = list_length(root_->parse->rtable);
  if (place >= root_->simple_rel_array_size)
    expand_planner_arrays(root_, place + 1 - root_->simple_rel_array_size);
  root_->simple_rte_array[place] = entry;
  List* columns = NIL;
  for (TargetEntry* column : Each<TargetEntry>(planned->parse->targetList)) {
    if (column->resjunk) continue;
    entry->eref->colnames = lappend(entry->eref->colnames, makeString(column->resname));
    columns = lappend(columns, makeVarFromTargetEntry(place, column));
  }
  RelOptInfo* relation = build_simple_rel(root_, place, nullptr);
  relation->subroot = planned;
  relation->reltarget->exprs = columns;
  relation->reltarget->width = path->pathtarget->width;
  relation->rows = relation->tuples = path->rows;
  return subquery_scan_path(root_, relation, path);
}

bool ChoicePath::add(const Translation& translation, const Rollup& rollup) {
  const TableQuery& given = translation.given();
  if (root_->glob->subplans != NIL) settle_subqueries(translation.query, subqueries_);
  List* functions = functions_of(translation);
  PlannerInfo* planned = plan_as_subquery(
      root_, translation.query,
      {root_, given.table, translation.demand, stand_in != nullptr ? stand_in->depth + 1 : 1});
  Path* path = fetch_upper_rel(planned, UPPERREL_FINAL, nullptr)->cheapest_total_path;
  const double share = share_of_cost(path->total_cost / on_table()->total_cost,
                                     planned->simple_rel_array[given.table], given.scan());
  constexpr double share_with_tiers = 1.0 / 30;
  const double least = share * (translation.demand.allows_tiers ? share_with_tiers : 1);
  if (least >= 1 && !settings.ignores_costs()) return false;
  has_parameters_ |= any_node(given.conditions, [](Node* node) {
    return IsA(node, Param) && castNode(Param, node)->paramkind == PARAM_EXTERN;
  });
  const char* estimated = "";
  for (Node* call : Each<Node>(translation.estimated))
    estimated = psprintf("%s%s%s", estimated, *estimated != '\0' ? ", " : "",
                         text_of(given.normalized(call), given.source()));
  alternatives_.push_back({as_subquery(planned, path),
                           {rollup.objects.groups, share, estimated, functions},
                           least * on_table()->total_cost});
  return true;
}

// Weighing a rollup when the query runs takes a fair share of the time of the cheapest query that
// is worth one.
void ChoicePath::keep_cheapest(Cost of_table) {
  constexpr size_t always_kept = 4;
  while (alternatives_.size() > always_kept &&
         static_cast<double>(alternatives_.size()) * settings.min_cost > of_table) {
    if (report != nullptr) report->add(alternatives_.back().offer.groups, another_is_cheaper, true);
    alternatives_.truncate(alternatives_.size() - 1);
  }
}

void ChoicePath::offer() {
  if (alternatives_.empty()) return;
  std::ranges::sort(alternatives_, {}, [](const Alternative& alternative) {
    return std::pair(alternative.least_cost, alternative.offer.groups);
  });
  Path* table = on_table();
  keep_cheapest(table->total_cost);
  CustomPath* choice = makeNode(CustomPath);
  choice->methods = &path_methods;
  choice->custom_private = list_of(subqueries_, as_plan_value(table->total_cost));
  for (const Alternative& alternative : alternatives_) {
    choice->custom_paths = lappend(choice->custom_paths, alternative.path);
    choice->custom_private = lappend(choice->custom_private, alternative.offer.as_list());
  }
  choice->custom_paths = lappend(choice->custom_paths, table);
  Path* path = &choice->path;
  path->pathtype = T_CustomScan;
  path->parent = grouped_;
  path->pathtarget = grouped_->reltarget;
  // The planner overestimates the groups, since it gives each row a bucket of time of its own. But
  // the table may yet answer, so the estimate must stay too high for a nested loop.
  constexpr double least_rows = 5000;
  path->rows = std::min(table->rows, std::max(alternatives_[0].path->rows, least_rows));
  // A floor on the cost keeps custom plans for a prepared statement whose ranges are short. A
  // generic plan must not look cheaper than it is where it takes the table, nor cost enough to set
  // off JIT.
  const Cost least = has_parameters_ ? std::max(0.0, jit_above_cost / 2) : 0;
  path->startup_cost = path->total_cost = std::min(
      std::max({alternatives_[0].least_cost, settings.min_cost, least}), table->total_cost / 2);

  // add_path() frees a dominated path, and the choice still needs the table's. So a no-op
  // projection takes its place in the list, where it stays on offer for its order or its startup
  // cost.
  Path* in_its_place = &create_projection_path(root_, grouped_, table, table->pathtarget)->path;
  lfirst(list_head(grouped_->pathlist)) = in_its_place;
  if (settings.ignores_costs()) grouped_->pathlist = NIL;
  add_path(grouped_, path);
}

}  // namespace sketches::pg::rollup
