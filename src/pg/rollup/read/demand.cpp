#include "pg/rollup/read/demand.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/aggregates/table.hpp"
#include "pg/rollup/read/equal_keys.hpp"
#include "pg/server/expressions.hpp"
#include "pg/time/probes.hpp"

extern "C" {
#include <nodes/makefuncs.h>
}

namespace sketches::pg::rollup {
namespace {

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
    if (IsA(tree, Var)) return !is_own(tree) || is_key(castNode(Var, tree));
    return IsA(tree, Aggref) ? allows_parts(castNode(Aggref, tree)) : children_allow_parts(tree);
  }

  [[nodiscard]] const Var* time() const { return time_; }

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

  // The partial aggregate whose stored column the argument is, or null.
  [[nodiscard]] const Aggref* partial_in(Node* argument) const {
    // min_by() of a domain is stored in the base type.
    if (Node* stored = without_relabeling(argument);
        get_typtype(exprType(argument)) == TYPTYPE_DOMAIN &&
        getBaseType(exprType(argument)) == exprType(stored) &&
        exprCollation(argument) == exprCollation(stored))
      argument = stored;
    if (!is_own(argument)) return nullptr;
    const int place =
        castNode(Var, argument)->varattno - key_number(rollup_.definition.key_count());
    return place >= 0 ? nth<Aggref>(rollup_.definition.partials, place) : nullptr;
  }

  [[nodiscard]] bool merges_partial(const Aggref* aggregate) const {
    if (aggregate->args == NIL || aggregate->aggdistinct != NIL || aggregate->aggorder != NIL)
      return false;
    const Aggref* partial = partial_in(argument_of(aggregate));
    if (partial == nullptr) return false;
    const auto method = AggregateMethod::of(partial->aggfnoid);
    if (!method || method->merger != aggregate->aggfnoid) return false;
    if (!method->ranked) return true;
    const Aggref* rank = partial_in(argument_of(aggregate, 1));
    return rank != nullptr && aggregate->inputcollid == partial->inputcollid &&
           is_rank_of(rank, partial);
  }

  bool allows_parts(Aggref* aggregate) {
    const auto method = AggregateMethod::of(aggregate->aggfnoid);
    has_only_time_extremes &= method && method->is_extreme() && aggregate->aggfilter == nullptr &&
                              time_ != nullptr && is_own(argument_of(aggregate)) &&
                              castNode(Var, argument_of(aggregate))->varattno == time_->varattno;
    if (merges_partial(aggregate)) return allow_parts(as_node(aggregate->aggfilter));
    return ((method && method->ignores_repeats) || aggregate->aggdistinct != NIL) &&
           children_allow_parts(as_node(aggregate));
  }

  Index table_;
  const Rollup& rollup_;
  Var* time_ = nullptr;
};

}  // namespace

Demand Demand::of(PlannerInfo* root, const RelOptInfo* table, const Rollup& rollup) {
  const Query* query = root->parse;
  // With no keys, there is a row even if there are no parts. A lateral reference could use columns
  // that the walk below doesn't see.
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
  if (!rollup.has_tiers()) return {.rows = Rows::parts};
  List* probes = probes_in(trees, uses.time());
  return {.rows = Rows::parts, .time_probes = probes, .allows_tiers = !has_bare_time(probes)};
}

}  // namespace sketches::pg::rollup
