#include "pg/aggregates/partials.hpp"

#include "pg/aggregates/table.hpp"
#include "pg/server/extension.hpp"

extern "C" {
#include <catalog/pg_aggregate.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <parser/parse_oper.h>
#include <utils/fmgroids.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {
namespace {

using Finish = AggregateMethod::Finish;

AggregateMethod method_of(const Aggref* aggregate) {
  const auto method = AggregateMethod::of(aggregate->aggfnoid);
  if (!method) elog(ERROR, "aggregate %u cannot be computed in parts", aggregate->aggfnoid);
  return *method;
}

Node* call_on(Oid function, Node* argument, CoercionForm form) {
  return as_node(makeFuncExpr(function, get_func_rettype(function), list_of(argument), InvalidOid,
                              InvalidOid, form));
}

Node* cast_by(Oid function, Node* value) { return call_on(function, value, COERCE_EXPLICIT_CAST); }

Aggref* call_with_no_arguments(Oid function, Oid result_type) {
  Aggref* call = makeNode(Aggref);
  call->aggfnoid = function;
  call->aggtype = result_type;
  call->aggkind = AGGKIND_NORMAL;
  call->aggsplit = AGGSPLIT_SIMPLE;
  call->aggno = call->aggtransno = call->location = -1;
  return call;
}

// With no keys, there is a group even if there are no parts.
Node* or_zero(Node* count) {
  CoalesceExpr* first = makeNode(CoalesceExpr);
  first->coalescetype = INT8OID;
  first->args = list_of(
      count, makeConst(INT8OID, -1, InvalidOid, sizeof(int64), Int64GetDatum(0), false, true));
  return as_node(first);
}

}  // namespace

Aggref* call_of(Oid function, const Aggref* model) {
  Aggref* call = copy_of(model);
  if (function == model->aggfnoid) return call;
  call->aggfnoid = function;
  call->aggtype = get_func_rettype(function);
  if (function == F_SUM_FLOAT8 && model->aggfnoid == F_AVG_FLOAT4) {
    Expr*& argument = nth<TargetEntry>(call->args, 0)->expr;
    argument = reinterpret_cast<Expr*>(cast_by(F_FLOAT8_FLOAT4, as_node(argument)));
    call->aggargtypes = lappend_oid(NIL, FLOAT8OID);
  }
  return call;
}

List* partials_of(const Aggref* aggregate) {
  const auto method = AggregateMethod::of(aggregate->aggfnoid);
  if (!method) return NIL;
  List* partials = list_of(call_of(method->partial, aggregate));
  if (method->finish != Finish::divide_by_count) return partials;
  return lappend(partials, call_of(F_COUNT_ANY, aggregate));
}

Node* merging_call(const Aggref* partial, Node* column) {
  const AggregateMethod method = method_of(partial);
  Assert(method.partial == partial->aggfnoid && exprType(column) == partial->aggtype);
  if (method.merger != F_SUM_INT8) return aggregate_call(method.merger, partial->aggtype, column);
  Node* sum = cast_by(F_INT8_NUMERIC, aggregate_call(F_SUM_INT8, NUMERICOID, column));
  return method.partial == F_COUNT_ || method.partial == F_COUNT_ANY ? or_zero(sum) : sum;
}

Node* result_from(const Aggref* aggregate, List* merged) {
  Node* first = nth<Node>(merged, 0);
  const Finish finish = method_of(aggregate).finish;
  if (finish == Finish::nothing) return first;
  if (finish == Finish::count_distinct)
    return call_on(own_function("hll_count", {exprType(first)}), first, COERCE_EXPLICIT_CALL);
  // Where the count is 0, the sum is NULL.
  Node* count = cast_by(aggregate->aggtype == NUMERICOID ? F_NUMERIC_INT8 : F_FLOAT8_INT8,
                        nth<Node>(merged, 1));
  List* divided = list_of(makeString(pstrdup("pg_catalog")), makeString(pstrdup("/")));
  return as_node(make_op(make_parsestate(nullptr), divided, first, count, nullptr, -1));
}

Node* aggregate_call(Oid function, Oid result_type, Node* argument) {
  Aggref* call = call_with_no_arguments(function, result_type);
  call->aggcollid = call->inputcollid = exprCollation(argument);
  call->aggargtypes = lappend_oid(NIL, exprType(argument));
  call->args = list_of(makeTargetEntry(reinterpret_cast<Expr*>(argument), 1, nullptr, false));
  return as_node(call);
}

Node* row_count() {
  Aggref* call = call_with_no_arguments(F_COUNT_, INT8OID);
  call->aggstar = true;
  return as_node(call);
}

}  // namespace sketches::pg
