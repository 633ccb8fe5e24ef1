#include "pg/aggregates/partials.hpp"

#include "pg/aggregates/distinct.hpp"
#include "pg/aggregates/table.hpp"
#include "pg/server/expressions.hpp"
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

Aggref* call_with_no_arguments(Oid function, Oid result_type) {
  Aggref* call = makeNode(Aggref);
  call->aggfnoid = function;
  call->aggtype = result_type;
  call->aggkind = AGGKIND_NORMAL;
  call->aggsplit = AGGSPLIT_SIMPLE;
  call->aggno = call->aggtransno = call->location = -1;
  return call;
}

// With no keys there is a group even if there are no parts, and its count must be 0, not NULL.
Node* or_zero(Node* count) {
  CoalesceExpr* first = makeNode(CoalesceExpr);
  first->coalescetype = INT8OID;
  first->args = list_of(
      count, makeConst(INT8OID, -1, InvalidOid, sizeof(int64), Int64GetDatum(0), false, true));
  return as_node(first);
}

Oid square_function_for(Node* value) {
  return internal_function("sketches_square", {exprType(value)});
}

// Squares with an internal function, so that no sum of the user's is mistaken for this one, whose
// scale may be off after a subtraction.
Aggref* sum_of_squares(const Aggref* sum) {
  Node* value = copy_of(argument_of(sum));
  Node* square = call_on(square_function_for(value), list_of(value));
  return with_argument(call_of(exprType(square) == INT8OID ? F_SUM_INT8 : F_SUM_NUMERIC, sum),
                       square);
}

Node* spread_from(const AggregateMethod& method, List* merged) {
  List* form = list_of(makeBoolConst(method.spread.of_sample, false),
                       makeBoolConst(method.spread.is_root, false));
  if (method.finish == Finish::spread_of_moments) {
    return call_on(
        internal_function("sketches_spread_of_moments", {FLOAT8ARRAYOID, BOOLOID, BOOLOID}),
        list_concat_copy(merged, form));
  }
  List* sums = list_of(nth<Node>(merged, 1), cast_to(NUMERICOID, nth<Node>(merged, 0)),
                       nth<Node>(merged, 2));
  return call_on(internal_function("sketches_spread_of_sums",
                                   {INT8OID, NUMERICOID, NUMERICOID, BOOLOID, BOOLOID}),
                 list_concat(sums, form));
}

}  // namespace

Aggref* with_argument(Aggref* call, Node* argument) {
  nth<TargetEntry>(call->args, 0)->expr = reinterpret_cast<Expr*>(argument);
  call->aggargtypes = lappend_oid(NIL, exprType(argument));
  return call;
}

Aggref* call_of(Oid function, const Aggref* model) {
  Aggref* call = copy_of(model);
  if (function == model->aggfnoid) return call;
  call->aggfnoid = function;
  call->aggtype = get_func_rettype(function);
  // Except for sum(), the server's aggregates of `real` compute in double precision.
  const bool is_of_real = list_length(call->args) == 1 && function != F_COUNT_ANY &&
                          getBaseType(exprType(argument_of(call))) == FLOAT4OID;
  if (is_of_real && model->aggtype == FLOAT8OID)
    return with_argument(call, cast_to(FLOAT8OID, argument_of(call)));
  return call;
}

List* partials_of(const Aggref* aggregate) {
  if (aggregate->aggdistinct != NIL) {
    Aggref* set = is_count_distinct(aggregate) ? set_for(aggregate) : nullptr;
    return set != nullptr ? list_of(set) : NIL;
  }
  const auto method = AggregateMethod::of(aggregate->aggfnoid);
  if (!method) return NIL;
  if (method->ranked) return merge_inputs_of(aggregate);
  Aggref* partial = call_of(method->partial, aggregate);
  if (method->finish == Finish::divide_by_count)
    return list_of(partial, call_of(F_COUNT_ANY, aggregate));
  if (method->finish == Finish::spread_of_sums)
    return list_of(partial, call_of(F_COUNT_ANY, aggregate), sum_of_squares(partial));
  return list_of(partial);
}

List* merge_inputs_of(const Aggref* partial) {
  const auto ranked = method_of(partial).ranked;
  if (!ranked) return list_of(copy_of(partial));
  List* inputs = NIL;
  for (const Oid function : {ranked->value, ranked->rank}) {
    Aggref* input = copy_of(partial);
    input->aggfnoid = function;
    // A stored part may have NULL for these, which a domain could forbid.
    input->aggargtypes = NIL;
    for (TargetEntry* argument : Each<TargetEntry>(input->args)) {
      argument->expr = reinterpret_cast<Expr*>(as_base_type(as_node(argument->expr)));
      input->aggargtypes = lappend_oid(input->aggargtypes, exprType(as_node(argument->expr)));
    }
    input->aggtype = exprType(argument_of(input, list_length(inputs)));
    input->aggcollid = type_is_collatable(input->aggtype) ? input->inputcollid : InvalidOid;
    inputs = lappend(inputs, input);
  }
  return inputs;
}

Node* merging_call(const Aggref* partial, FunctionRef<Node*(const Aggref*)> column_of) {
  const AggregateMethod method = method_of(partial);
  Assert(method.partial == partial->aggfnoid);
  if (method.ranked) {
    Aggref* call = copy_of(partial);
    call->aggfilter = nullptr;
    for (int place = 0; const Aggref* input : Each<Aggref>(merge_inputs_of(partial)))
      nth<TargetEntry>(call->args, place++)->expr = reinterpret_cast<Expr*>(column_of(input));
    return as_node(call);
  }
  Node* column = column_of(partial);
  Assert(exprType(column) == partial->aggtype);
  if (method.merger != F_SUM_INT8) return aggregate_call(method.merger, partial->aggtype, column);
  Node* sum = cast_to(INT8OID, aggregate_call(F_SUM_INT8, NUMERICOID, column));
  return method.partial == F_COUNT_ || method.partial == F_COUNT_ANY ? or_zero(sum) : sum;
}

bool is_rank_of(const Aggref* rank, const Aggref* value) {
  const auto ranked = method_of(value).ranked;
  if (!ranked || value->aggfnoid != ranked->value) return false;
  if (equal(rank, llast(merge_inputs_of(value)))) return true;
  return method_of(rank).order == ranked->order_for(exprType(argument_of(value, 1))) &&
         equal(argument_of(rank), argument_of(value, 1)) &&
         equal(rank->aggfilter, value->aggfilter) &&
         (rank->inputcollid == InvalidOid || rank->inputcollid == value->inputcollid);
}

Node* squared_in(const Aggref* partial) {
  if (partial->aggfnoid != F_SUM_INT8 && partial->aggfnoid != F_SUM_NUMERIC) return nullptr;
  const auto* square = reinterpret_cast<FuncExpr*>(argument_of(partial));
  if (!IsA(square, FuncExpr) || list_length(square->args) != 1) return nullptr;
  Node* value = nth<Node>(square->args, 0);
  return square->funcid == square_function_for(value) ? value : nullptr;
}

Node* result_from(const Aggref* aggregate, List* merged) {
  Node* first = nth<Node>(merged, 0);
  if (is_count_distinct(aggregate)) return count_of_sets(first);
  const AggregateMethod method = method_of(aggregate);
  if (method.ranked) return relabeled(first, aggregate->aggtype);
  if (method.finish == Finish::nothing) return first;
  if (method.finish == Finish::count_distinct)
    return call_on(own_function("hll_count", {exprType(first)}), list_of(first));
  if (method.finish != Finish::divide_by_count) return spread_from(method, merged);
  // Where the count is 0, the sum is NULL.
  Node* count =
      cast_to(aggregate->aggtype == NUMERICOID ? NUMERICOID : FLOAT8OID, nth<Node>(merged, 1));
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
