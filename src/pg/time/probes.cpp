#include "pg/time/probes.hpp"

#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/formatting.h>
}

namespace sketches::pg {
namespace {

// Whether evaluating the constant early could raise an error that a branch around it is there to
// avoid, as when it parses a parameter. An internal parameter may stand for a subquery that has yet
// to run.
bool may_fail(Node* constant) {
  if (IsA(constant, Param)) return castNode(Param, constant)->paramkind != PARAM_EXTERN;
  return runs_user_code(constant) || any_node(constant, [](Node* node) {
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

// The least unit of time that a pattern of to_char() can show, or nothing if it shows seconds or a
// zone. Literal text that is mistaken for a field only makes the unit finer, which is safe.
const char* unit_shown_by(Datum pattern) {
  const char* given = TextDatumGetCString(pattern);
  const std::string_view letters = asc_toupper(given, strlen(given));
  const auto has_any = [&](std::initializer_list<const char*> fields) {
    return std::ranges::any_of(
        fields, [&](const char* field) { return letters.find(field) != std::string_view::npos; });
  };
  if (has_any({"SS", "MS", "US", "FF", "TZ", "OF"})) return nullptr;
  if (has_any({"MI"})) return "minute";
  if (has_any({"HH", "AM", "PM", "A.M", "P.M"})) return "hour";
  return has_any({"D", "W", "J", "I"}) ? "day" : "month";
}

// For a call of to_char(), a bucket of local time in which its text is constant. Otherwise nothing.
Node* bucket_shown_by(Node* tree) {
  const auto* call = IsA(tree, FuncExpr) ? castNode(FuncExpr, tree) : nullptr;
  if (call == nullptr ||
      (call->funcid != F_TO_CHAR_TIMESTAMPTZ_TEXT && call->funcid != F_TO_CHAR_TIMESTAMP_TEXT))
    return nullptr;
  const auto pattern = constant_value(nth<Node>(call->args, 1));
  const char* unit = pattern ? unit_shown_by(*pattern) : nullptr;
  if (unit == nullptr) return nullptr;
  Node* local = nth<Node>(call->args, 0);
  if (call->funcid == F_TO_CHAR_TIMESTAMPTZ_TEXT)
    local = call_on(F_TIMESTAMP_TIMESTAMPTZ, list_of(local));
  return call_on(F_DATE_TRUNC_TEXT_TIMESTAMP, list_of(text_value(unit), local));
}

class Finder {
 public:
  explicit Finder(const Var* time) : time_(time) {}

  // A query may never evaluate what is in a branch.
  void look_at(Node* tree, bool is_in_branch) {
    if (IsA(tree, NullTest) && is_time(without_relabeling(as_node(castNode(NullTest, tree)->arg))))
      return;
    if (Node* bucket = bucket_shown_by(tree)) return look_at(bucket, is_in_branch);
    if (is_time(start_of_chain(tree)) && !(is_in_branch && has_constant_that_may_fail(tree))) {
      // Use the scan's own Var, so that the scan can evaluate the probe whatever joins lie above
      // it.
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
