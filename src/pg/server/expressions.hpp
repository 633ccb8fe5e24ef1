// Questions about an expression tree. They raise the server's errors.
#pragma once

#include <optional>

#include "pg/server/lists.hpp"

extern "C" {
#include <access/transam.h>
#include <optimizer/clauses.h>
#include <optimizer/optimizer.h>
}

namespace sketches::pg {

inline Node* without_relabeling(Node* expression) {
  while (IsA(expression, RelabelType)) expression = as_node(castNode(RelabelType, expression)->arg);
  return expression;
}

inline bool is_column(Node* expression, AttrNumber number) {
  expression = without_relabeling(expression);
  return IsA(expression, Var) && castNode(Var, expression)->varattno == number;
}

// Nothing unless it is a constant, and not NULL. Unlike the server's estimate of a value, this can
// raise no error that no row would.
inline std::optional<Datum> constant_value(Node* expression) {
  expression = without_relabeling(expression);
  if (!IsA(expression, Const) || castNode(Const, expression)->constisnull) return std::nullopt;
  return castNode(Const, expression)->constvalue;
}

inline bool runs_code_of_users(Node* expression) {
  return any_node(expression, [](Node* node) {
    return IsA(node, CoerceToDomain) ||
           check_functions_in_node(
               node, [](Oid function, void*) { return function >= FirstNormalObjectId; }, nullptr);
  });
}

// Whether it can be evaluated once, by itself, before a scan's first row.
inline bool is_constant_in_scan(Node* expression) {
  return !contain_subplans(expression) && !contain_volatile_functions(expression) &&
         !any_node(expression, [](Node* node) {
           return IsA(node, Var) || IsA(node, PlaceHolderVar) || IsA(node, Aggref) ||
                  IsA(node, GroupingFunc) || IsA(node, WindowFunc) || IsA(node, CaseTestExpr) ||
                  expression_returns_set(node);
         });
}

}  // namespace sketches::pg
