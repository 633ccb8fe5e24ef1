#include "pg/time/probes.hpp"

#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_type.h>
}

namespace sketches::pg {
namespace {

// Whether it could raise an error that a branch around it is there to avoid, as when it parses a
// parameter. A parameter that is not the statement's may be a subquery that has yet to run.
bool may_fail(Node* constant) {
  if (IsA(constant, Param)) return castNode(Param, constant)->paramkind != PARAM_EXTERN;
  return runs_code_of_users(constant) || any_node(constant, [](Node* node) {
           if (IsA(node, List) || IsA(node, Const)) return false;
           if (IsA(node, Param) && castNode(Param, node)->paramkind != PARAM_EXTERN) return true;
           const Oid type = exprType(node);
           return (!is_time_type(type) && type != INTERVALOID) || IsA(node, CoerceViaIO);
         });
}

bool has_constant_that_may_fail(Node* chain) {
  for (std::optional<Step> step; (step = Step::of(without_relabeling(chain)));) {
    chain = step->input();
    for (Node* argument : Each<Node>(step->arguments)) {
      if (argument != chain && may_fail(argument)) return true;
    }
  }
  return false;
}

class Finder {
 public:
  explicit Finder(const Var* time) : time_(time) {}

  // A query may never evaluate what is in a branch.
  void look_at(Node* tree, bool is_in_branch) {
    if (IsA(tree, NullTest) && is_time(without_relabeling(as_node(castNode(NullTest, tree)->arg))))
      return;
    if (is_time(start_of_chain(tree)) && !(is_in_branch && has_constant_that_may_fail(tree))) {
      // With a column that the scan itself can evaluate, whatever joins the query has above it.
      probes = list_append_unique(probes, with_replacements(tree, [this](Node* node) {
                                    return IsA(node, Var) ? as_node(copy_of(time_)) : nullptr;
                                  }));
      return;
    }
    is_in_branch |= IsA(tree, CaseExpr) || IsA(tree, CoalesceExpr) || IsA(tree, BoolExpr) ||
                    IsA(tree, Aggref) || IsA(tree, SubPlan);
    any_child(tree, [&](Node* child) {
      look_at(child, is_in_branch);
      return false;
    });
  }

  List* probes = NIL;

 private:
  [[nodiscard]] bool is_time(Node* node) const {
    const Var* column = IsA(node, Var) ? castNode(Var, node) : nullptr;
    return column != nullptr && column->varno == time_->varno &&
           column->varattno == time_->varattno && column->varlevelsup == 0;
  }

  const Var* time_;
};

}  // namespace

List* probes_in(Node* tree, const Var* time) {
  Finder finder(time);
  if (tree != nullptr) finder.look_at(tree, false);
  return finder.probes;
}

bool has_bare_time(List* probes) {
  for (Node* probe : Each<Node>(probes)) {
    if (IsA(without_relabeling(probe), Var)) return true;
  }
  return false;
}

Probes::Probes(List* probes, ExprContext* context) {
  for (Node* probe : Each<Node>(probes)) chains_.push_back({probe, start_of_chain(probe), context});
}

}  // namespace sketches::pg
