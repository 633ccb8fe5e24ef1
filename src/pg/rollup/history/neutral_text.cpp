#include "pg/rollup/history/neutral_text.hpp"

#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_collation.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <parser/parse_coerce.h>
#include <utils/builtins.h>
#include <utils/fmgroids.h>
#include <utils/fmgrprotos.h>
#include <utils/lsyscache.h>
#include <utils/ruleutils.h>
}

namespace sketches::pg::rollup {
namespace {

// The argument of a cast that gives a number a wider type, or else nothing.
Node* widened_by(Node* node) {
  const auto* call = IsA(node, FuncExpr) ? castNode(FuncExpr, node) : nullptr;
  if (call == nullptr || list_length(call->args) != 1 ||
      (call->funcformat != COERCE_IMPLICIT_CAST && call->funcformat != COERCE_EXPLICIT_CAST) ||
      TypeCategory(call->funcresulttype) != TYPCATEGORY_NUMERIC) {
    return nullptr;
  }
  Node* argument = nth<Node>(call->args, 0);
  const std::array exact{INT2OID, INT4OID, INT8OID};
  const bool is_exact = std::ranges::count(exact, exprType(argument)) > 0 ||
                        (exprType(argument) == FLOAT4OID && call->funcresulttype == FLOAT8OID);
  const bool is_literal = IsA(argument, Const) && call->funcresulttype == FLOAT8OID;
  return is_exact || is_literal ? argument : nullptr;
}

// A constant that deparses alike for equal numbers, whatever their types.
Node* plain_number(const char* digits) {
  char* end = nullptr;
  const int64 whole = strtoll(digits, &end, 10);
  if (*end == '\0' && whole == static_cast<int32>(whole))
    return as_node(makeConst(INT4OID, -1, InvalidOid, sizeof(int32),
                             Int32GetDatum(static_cast<int32>(whole)), false, true));
  const Datum value =
      DirectFunctionCall3(numeric_in, CStringGetDatum(digits), 0, Int32GetDatum(-1));
  return as_node(makeConst(NUMERICOID, -1, InvalidOid, -1, value, false, false));
}

bool is_number(Oid type) {
  return std::ranges::count(std::array{INT2OID, INT4OID, INT8OID, FLOAT4OID, FLOAT8OID, NUMERICOID},
                            type) > 0;
}
bool is_text(Oid type) { return type == TEXTOID || type == VARCHAROID; }

// Strips the type that a literal gets from the column beside it. Null for types that no migration
// widens.
Node* without_own_type(const Const* literal) {
  const Oid type = literal->consttype;
  const Oid scalar = type_is_array(type) ? get_element_type(type) : type;
  if (!is_number(scalar) && !is_text(scalar) && !type_is_enum(scalar)) return nullptr;
  if (literal->constisnull) return as_node(makeNullConst(UNKNOWNOID, -1, InvalidOid));
  if (is_text(type))
    return as_node(
        makeConst(TEXTOID, -1, DEFAULT_COLLATION_OID, -1, literal->constvalue, false, false));
  Oid output = InvalidOid;
  bool is_varlena = false;
  getTypeOutputInfo(type, &output, &is_varlena);
  const char* text = OidOutputFunctionCall(output, literal->constvalue);
  if (is_number(type)) return plain_number(text);
  return as_node(makeConst(UNKNOWNOID, -1, InvalidOid, -2, CStringGetDatum(text), false, false));
}

bool is_integer_division(Node* node) {
  return IsA(node, OpExpr) &&
         std::ranges::count(std::array{INT2OID, INT4OID, INT8OID}, exprType(node)) > 0 &&
         std::string_view(get_opname(castNode(OpExpr, node)->opno)) == "/";
}

// Strips the casts and the types of literals that the parser chooses by the types of the columns.
Node* for_any_width(Node* expression) {
  return with_replacements(expression, [](Node* node) -> Node* {
    if (IsA(node, RelabelType)) return for_any_width(without_relabeling(node));
    if (IsA(node, Const)) return without_own_type(castNode(Const, node));
    if (Node* argument = widened_by(node)) return for_any_width(argument);
    if (IsA(node, ArrayCoerceExpr)) {
      const auto* cast = castNode(ArrayCoerceExpr, node);
      if (IsA(for_any_width(as_node(cast->elemexpr)), CaseTestExpr))
        return for_any_width(as_node(cast->arg));
    }
    // Integer division drops the remainder, which numeric division keeps, so its text must differ.
    if (!is_integer_division(node)) return nullptr;
    List* operands = castNode(List, for_any_width(as_node(castNode(OpExpr, node)->args)));
    return as_node(
        makeFuncExpr(F_DIV, NUMERICOID, operands, InvalidOid, InvalidOid, COERCE_EXPLICIT_CALL));
  });
}

}  // namespace

const char* neutral_text_of(Node* expression, List* context) {
  // Show the implicit casts that remain, since a restore makes those explicit.
  const char* sql = deparse_expression(for_any_width(expression), context, false, true);
  // Strip pg_catalog, which the deparser adds to a function or an operator whose arguments have
  // changed types.
  return TextDatumGetCString(DirectFunctionCall4Coll(
      textregexreplace, C_COLLATION_OID, CStringGetTextDatum(sql),
      CStringGetTextDatum(R"(OPERATOR\(pg_catalog\.([^)]+)\)|\mpg_catalog\.)"),
      CStringGetTextDatum(R"(\1)"), CStringGetTextDatum("g")));
}

}  // namespace sketches::pg::rollup
