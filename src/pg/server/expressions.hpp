// Questions about an expression tree. They raise the server's errors.
#pragma once

#include <optional>

#include "pg/server/lists.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/pg_collation.h>
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <nodes/makefuncs.h>
#include <optimizer/clauses.h>
#include <optimizer/optimizer.h>
#include <parser/parse_coerce.h>
#include <utils/builtins.h>
#include <utils/datum.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {

inline Node* without_relabeling(Node* expression) {
  while (IsA(expression, RelabelType)) expression = as_node(castNode(RelabelType, expression)->arg);
  return expression;
}

// For a type with the same bytes. A domain's constraints are not checked.
inline Node* relabeled(Node* value, Oid type) {
  if (type == exprType(value)) return value;
  return as_node(makeRelabelType(reinterpret_cast<Expr*>(value), type, -1, exprCollation(value),
                                 COERCE_EXPLICIT_CAST));
}

inline Node* as_base_type(Node* value) { return relabeled(value, getBaseType(exprType(value))); }

inline Node* text_value(const char* text) {
  return as_node(
      makeConst(TEXTOID, -1, DEFAULT_COLLATION_OID, -1, CStringGetTextDatum(text), false, false));
}

// Nothing if there is no such cast.
inline Node* cast_to(Oid type, Node* value) {
  return coerce_to_target_type(nullptr, value, exprType(value), type, -1, COERCION_EXPLICIT,
                               COERCE_EXPLICIT_CAST, -1);
}

// For a function that needs no collation.
inline Node* call_on(Oid function, List* arguments) {
  return as_node(makeFuncExpr(function, get_func_rettype(function), arguments, InvalidOid,
                              InvalidOid, COERCE_EXPLICIT_CALL));
}

inline bool is_column(Node* expression, AttrNumber number) {
  expression = without_relabeling(expression);
  return IsA(expression, Var) && castNode(Var, expression)->varattno == number;
}

// The value of a Const that is not NULL. Unlike estimate_expression_value(), this evaluates
// nothing, and so can't raise an error that no row would.
inline std::optional<Datum> constant_value(Node* expression) {
  expression = without_relabeling(expression);
  if (!IsA(expression, Const) || castNode(Const, expression)->constisnull) return std::nullopt;
  return castNode(Const, expression)->constvalue;
}

// Evaluates an expression that reads no column. The result is in the current memory context.
inline Const* evaluated(Node* expression, ExprContext* context) {
  if (IsA(expression, Const)) return castNode(Const, expression);
  int16 length = 0;
  bool is_by_value = false;
  get_typlenbyval(exprType(expression), &length, &is_by_value);
  bool is_null = false;
  const Datum value =
      ExecEvalExpr(ExecInitExpr(reinterpret_cast<Expr*>(expression), nullptr), context, &is_null);
  return makeConst(exprType(expression), exprTypmod(expression), exprCollation(expression), length,
                   is_null ? 0 : datumCopy(value, is_by_value, length), is_null, is_by_value);
}

// Under grouping sets, the planner wraps the columns of a view in placeholders.
inline Node* with_bare_columns(Node* tree) {
  return with_replacements(tree, [](Node* node) {
    while (IsA(node, PlaceHolderVar)) node = as_node(castNode(PlaceHolderVar, node)->phexpr);
    return IsA(node, Var) ? node : nullptr;
  });
}

// contain_volatile_functions() doesn't look into a subquery that has been planned.
inline bool may_be_volatile(PlannerInfo* root, Node* tree) {
  if (contain_volatile_functions(tree)) return true;
  if (!contain_subplans(tree)) return false;
  for (const PlannerInfo* subquery : Each<PlannerInfo>(root->glob->subroots)) {
    if (contain_volatile_functions(as_node(subquery->parse))) return true;
  }
  return false;
}

inline bool runs_user_code(Node* expression) {
  return any_node(expression, [](Node* node) {
    return IsA(node, CoerceToDomain) ||
           check_functions_in_node(
               node, [](Oid function, void*) { return function >= FirstNormalObjectId; }, nullptr);
  });
}

// Whether the expression can be evaluated once, by itself, before a scan's first row.
inline bool is_constant_in_scan(Node* expression) {
  return !contain_subplans(expression) && !contain_volatile_functions(expression) &&
         !any_node(expression, [](Node* node) {
           return IsA(node, Var) || IsA(node, PlaceHolderVar) || IsA(node, Aggref) ||
                  IsA(node, GroupingFunc) || IsA(node, WindowFunc) || IsA(node, CaseTestExpr) ||
                  expression_returns_set(node);
         });
}

}  // namespace sketches::pg
