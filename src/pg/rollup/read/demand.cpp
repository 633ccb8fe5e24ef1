#include "pg/rollup/read/demand.hpp"

#include "pg/aggregates/table.hpp"
#include "pg/rollup/read/equal_keys.hpp"
#include "pg/server/expressions.hpp"
#include "pg/time/monotone.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
}

namespace sketches::pg::rollup {
namespace {

// Whether it could raise an error that a branch around it is there to avoid, as when it parses a
// parameter, or takes one as the unit of date_trunc.
bool may_fail(Node* probe) {
  return runs_code_of_users(probe) || any_node(probe, [](Node* node) {
           if (IsA(node, List) || IsA(node, Const)) return false;
           const Oid type = exprType(node);
           const bool is_time = type == DATEOID || type == TIMESTAMPOID || type == TIMESTAMPTZOID;
           // Any other parameter may be a subquery that has yet to run.
           if (IsA(node, Param))
             return !is_time || castNode(Param, node)->paramkind != PARAM_EXTERN;
           return (!is_time && type != INTERVALOID && type != BOOLOID) || IsA(node, CoerceViaIO);
         });
}

// The server's own test doesn't look into a subquery that has been planned.
bool may_be_volatile(PlannerInfo* root, Node* tree) {
  if (contain_volatile_functions(tree)) return true;
  if (!contain_subplans(tree)) return false;
  for (const PlannerInfo* subquery : Each<PlannerInfo>(root->glob->subroots)) {
    if (contain_volatile_functions(as_node(subquery->parse))) return true;
  }
  return false;
}

// Under grouping sets, PostgreSQL 18 wraps each column of a view in a placeholder.
Node* with_bare_columns(Node* tree) {
  return with_replacements(tree, [](Node* node) {
    while (IsA(node, PlaceHolderVar)) node = as_node(castNode(PlaceHolderVar, node)->phexpr);
    return IsA(node, Var) ? node : nullptr;
  });
}

// Walks all that a query computes from the rollup's rows.
class Uses {
 public:
  Uses(const RelOptInfo* table, const Rollup& rollup) : table_(table->relid), rollup_(rollup) {
    if (rollup.time_key < 0) return;
    Node* key = nth<Node>(rollup.definition.keys, rollup.time_key);
    time_ =
        makeVar(table_, key_number(rollup.time_key), exprType(key), exprTypmod(key), InvalidOid, 0);
  }

  // Whether the result is the same if a group comes in several parts.
  bool allow_parts(Node* tree) {
    if (tree == nullptr) return true;
    if (time_ != nullptr && is_monotone_in(tree, time_)) {
      add_probe(tree);
      return true;
    }
    if (IsA(tree, Var)) return !is_own(tree) || is_key(castNode(Var, tree));
    const bool is_branching = IsA(tree, CaseExpr) || IsA(tree, CoalesceExpr) ||
                              IsA(tree, BoolExpr) || IsA(tree, Aggref) || IsA(tree, SubPlan);
    const bool was_in_branch = std::exchange(is_in_branch_, is_in_branch_ || is_branching);
    const bool allows =
        IsA(tree, Aggref) ? allows_parts(castNode(Aggref, tree)) : children_allow_parts(tree);
    is_in_branch_ = was_in_branch;
    return allows;
  }

  List* probes = NIL;
  bool rules_out_tiers = false;
  bool has_only_time_extremes = true;

 private:
  [[nodiscard]] bool is_own(Node* node) const {
    return IsA(node, Var) && static_cast<Index>(castNode(Var, node)->varno) == table_ &&
           castNode(Var, node)->varlevelsup == 0;
  }

  [[nodiscard]] bool is_key(const Var* column) const {
    return column->varattno >= key_number(0) &&
           column->varattno < key_number(rollup_.definition.key_count());
  }

  bool children_allow_parts(Node* tree) {
    return !any_child(tree, [this](Node* child) { return !allow_parts(child); });
  }

  // With a column that the scan itself can evaluate, whatever joins the query has above it.
  void add_probe(Node* expression) {
    rules_out_tiers |= IsA(expression, Var) || (is_in_branch_ && may_fail(expression));
    probes = list_append_unique(probes, with_replacements(expression, [this](Node* node) {
                                  return IsA(node, Var) ? as_node(copy_of(time_)) : nullptr;
                                }));
  }

  [[nodiscard]] bool merges_partial(const Aggref* aggregate, Node* argument) const {
    if (!is_own(argument) || aggregate->aggdistinct != NIL || aggregate->aggorder != NIL)
      return false;
    const int place =
        castNode(Var, argument)->varattno - key_number(rollup_.definition.key_count());
    if (place < 0) return false;
    const auto method =
        AggregateMethod::of(nth<Aggref>(rollup_.definition.partials, place)->aggfnoid);
    return method && method->merger == aggregate->aggfnoid;
  }

  bool allows_parts(Aggref* aggregate) {
    Node* argument = list_length(aggregate->args) == 1
                         ? as_node(nth<TargetEntry>(aggregate->args, 0)->expr)
                         : nullptr;
    const auto method = AggregateMethod::of(aggregate->aggfnoid);
    const bool is_extreme = method && method->is_extreme();
    has_only_time_extremes &= is_extreme && aggregate->aggfilter == nullptr && time_ != nullptr &&
                              is_own(argument) &&
                              castNode(Var, argument)->varattno == time_->varattno;
    if (argument != nullptr && merges_partial(aggregate, argument))
      return allow_parts(as_node(aggregate->aggfilter));
    // These don't care how often they get the same keys.
    return (is_extreme || aggregate->aggdistinct != NIL) &&
           children_allow_parts(as_node(aggregate));
  }

  Index table_;
  const Rollup& rollup_;
  Var* time_ = nullptr;
  bool is_in_branch_ = false;  // which the query may never evaluate
};

}  // namespace

Demand Demand::of(PlannerInfo* root, const RelOptInfo* table, const Rollup& rollup) {
  const Query* query = root->parse;
  // With no keys, there is a row even if there are no parts. A lateral reference is in none of the
  // trees below.
  if ((!query->hasAggs && query->groupClause == NIL) || rollup.definition.keys == NIL ||
      table->reloptkind != RELOPT_BASEREL || root->hasLateralRTEs) {
    return {};
  }
  Node* trees =
      with_bare_columns(as_node(list_of(query->targetList, query->havingQual, query->jointree)));
  Uses uses(table, rollup);
  if (may_be_volatile(root, trees) || !uses.allow_parts(trees) ||
      tells_equal_keys_apart(trees, rollup.definition, table->relid)) {
    return {};
  }

  if (query->hasAggs && uses.has_only_time_extremes && query->groupClause == NIL &&
      bms_membership(root->all_baserels) == BMS_SINGLETON) {
    return {.rows = Rows::extremes};
  }
  return {.rows = Rows::parts,
          .time_probes = uses.probes,
          .allows_tiers = rollup.has_tiers() && !uses.rules_out_tiers};
}

}  // namespace sketches::pg::rollup
