#include "pg/rollup/define/stability.hpp"

#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/time_zones.hpp"

extern "C" {
#include <catalog/pg_proc.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <optimizer/optimizer.h>
#include <parser/parse_coerce.h>
#include <utils/builtins.h>
#include <utils/regproc.h>
}

namespace sketches::pg::rollup {
namespace {

// The innermost call whose result can change.
Node* changing_call_in(Node* expression) {
  if (!contain_mutable_functions(expression)) return nullptr;
  Node* inner = nullptr;
  any_child(expression, [&](Node* child) { return (inner = changing_call_in(child)) != nullptr; });
  return inner != nullptr ? inner : expression;
}

Oid changing_function_of(Node* call) {
  Oid function = InvalidOid;
  check_functions_in_node(
      call,
      [](Oid called, void* found) {
        *static_cast<Oid*>(found) = called;
        return func_volatile(called) != PROVOLATILE_IMMUTABLE;
      },
      &function);
  return function;
}

const char* name_of(Node* call) {
  if (IsA(call, SQLValueFunction)) return "CURRENT_DATE, CURRENT_USER or the like";
  const Oid function = changing_function_of(call);
  return function != InvalidOid ? format_procedure(function) : "one of its expressions";
}

// These conversions to text follow settings whatever the zone, so naming a zone would not help.
const char* hint_for_text(Node* call) {
  const Oid function = changing_function_of(call);
  const std::string_view name = function != InvalidOid ? get_func_name(function) : "";
  if (name == "concat" || name == "concat_ws" || name == "format")
    return "Make each value a key of its own, or join texts with ||.";
  if (name == "to_char" || IsA(call, CoerceViaIO))
    return "Store the value itself, such as a day, and format it in the query that reads the "
           "rollup.";
  return nullptr;
}

const char* hint_for(Node* call, Oid source) {
  if (const char* hint = hint_for_text(call)) return hint;
  const char* time_column = nullptr;
  for_each_node<Var>(call, T_Var, [&](const Var* column) {
    const Oid type = getBaseType(column->vartype);
    if (type != TIMESTAMPTZOID && type != DATEOID) return;
    const char* name = quote_identifier(get_attname(source, column->varattno, false));
    time_column =
        type == DATEOID
            ? psprintf("Cast the date first, as in date_trunc('month', %s::timestamp).", name)
            : psprintf("Name the time zone, as in date_trunc('day', %s, 'UTC').", name);
  });
  return time_column != nullptr ? time_column : "Use only immutable functions.";
}

void refuse_text_by_setting(Node* expressions, Oid view) {
  for_each_node<CoerceViaIO>(expressions, T_CoerceViaIO, [&](CoerceViaIO* cast) {
    if (!is_text_by_setting(as_node(cast))) return;
    const Oid type = getBaseType(exprType(as_node(cast->arg)));
    refuse(view, psprintf("the text of a %s depends on the session", format_type_be(type)),
           type == BYTEAOID ? "Use encode()." : "Cast each float to numeric first.");
  });
}

// Replaces each call that `is_safe` accepts by an immutable one, so that
// contain_mutable_functions() passes over it.
template <class IsSafe>
void refuse_changing_calls(List* expressions, Oid source, Oid view, const IsSafe& is_safe) {
  // Planning fills in the defaults of arguments.
  Node* planned = as_node(expression_planner(reinterpret_cast<Expr*>(copy_of(expressions))));
  for_each_node<FuncExpr>(planned, T_FuncExpr, [&](FuncExpr* call) {
    if (is_safe(call->funcid)) call->funcid = F_BOOLEQ;
  });
  for_each_node<OpExpr>(planned, T_OpExpr, [&](OpExpr* call) {
    if (is_safe(call->opfuncid)) call->opfuncid = F_BOOLEQ;
  });
  // The text of an enum changes only with its label, and then the groups are computed anew.
  for_each_node<CoerceViaIO>(planned, T_CoerceViaIO, [](CoerceViaIO* cast) {
    if (!type_is_enum(getBaseType(exprType(as_node(cast->arg))))) return;
    cast->arg = reinterpret_cast<Expr*>(
        makeRelabelType(cast->arg, TEXTOID, -1, InvalidOid, COERCE_IMPLICIT_CAST));
  });
  if (Node* call = changing_call_in(planned)) {
    refuse(view, psprintf("%s depends on the session or the clock", name_of(call)),
           hint_for(call, source));
  }
}

}  // namespace

bool is_text_by_setting(Node* node) {
  if (!IsA(node, CoerceViaIO)) return false;
  const Oid type = getBaseType(exprType(as_node(castNode(CoerceViaIO, node)->arg)));
  return type == FLOAT4OID || type == FLOAT8OID || type == BYTEAOID ||
         TypeCategory(type) == TYPCATEGORY_GEOMETRIC;
}

void require_stable(Query* query, const Definition& definition, Oid view) {
  // PostgreSQL 14 and 15 label date_trunc() with a zone stable.
  const auto names_its_zone = [](Oid function) {
    return function == F_DATE_TRUNC_TEXT_TIMESTAMPTZ_TEXT;
  };
  List* stored = definition.expressions();
  NamedZones::in(stored).require_full_names(view);
  refuse_changing_calls(stored, definition.source, view, names_its_zone);
  refuse_text_by_setting(as_node(stored), view);

  // Our own functions in the outputs, such as cms_count(s, 'text'), may be stable, since each
  // reader evaluates them anew.
  const Outputs outputs = Outputs::of(query);
  refuse_changing_calls(
      list_of(outputs.columns, outputs.having), definition.source, view,
      [&](Oid function) { return names_its_zone(function) || is_own_function(function); });
}

}  // namespace sketches::pg::rollup
