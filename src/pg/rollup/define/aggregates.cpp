#include "pg/rollup/define/aggregates.hpp"

#include "pg/rollup/catalog.hpp"
#include "pg/server/aggregates.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <utils/builtins.h>
}

namespace sketches::pg::rollup {
namespace {

bool is_count_distinct(const Aggref* aggregate) {
  return std::string_view(get_func_name(aggregate->aggfnoid)) == "hll_count_distinct";
}

// The same call, with the same arguments and FILTER, of another aggregate.
Aggref* call_of(Oid function, const Aggref* model) {
  Aggref* call = copy_of(model);
  call->aggfnoid = function;
  call->aggtype = get_func_rettype(function);
  return call;
}

Aggref* sum_for(const Aggref* average) {
  switch (average->aggfnoid) {
    case F_AVG_INT2: return call_of(F_SUM_INT2, average);
    case F_AVG_INT4: return call_of(F_SUM_INT4, average);
    case F_AVG_INT8: return call_of(F_SUM_INT8, average);
    case F_AVG_NUMERIC: return call_of(F_SUM_NUMERIC, average);
    case F_AVG_INTERVAL: return call_of(F_SUM_INTERVAL, average);
    case F_AVG_FLOAT8: return call_of(F_SUM_FLOAT8, average);
    default: break;
  }
  // avg(real) adds in double precision, and sum(real) does not.
  Aggref* sum = call_of(F_SUM_FLOAT8, average);
  Expr*& argument = nth<TargetEntry>(sum->args, 0)->expr;
  argument = &makeFuncExpr(F_FLOAT8_FLOAT4, FLOAT8OID, list_of(argument), InvalidOid, InvalidOid,
                           COERCE_EXPLICIT_CAST)
                  ->xpr;
  sum->aggargtypes = lappend_oid(NIL, FLOAT8OID);
  return sum;
}

// An aggregate of sketches takes its own results too: the parts of an intersection are intersected.
// For the others each type has one: sketch_hll has hll_merge_agg, and the sliding types share a
// name.
const char* merge_aggregate_of(const Aggref* partial) {
  if (linitial_oid(partial->aggargtypes) == partial->aggtype)
    return sql_name_in_extension(get_func_name(partial->aggfnoid));
  std::string_view family = format_type_extended(partial->aggtype, -1, FORMAT_TYPE_FORCE_QUALIFY);
  family.remove_prefix(family.rfind('.') + std::strlen(".sketch_"));
  if (family.starts_with("sliding_")) family = "sliding";
  return sql_name_in_extension(psprintf("%s_merge_agg", family.data()));
}

}  // namespace

List* partials_of(const Aggref* aggregate) {
  if (is_builtin(aggregate, {"avg"}))
    return list_of(sum_for(aggregate), call_of(F_COUNT_ANY, aggregate));
  // Only those that merging_sql() can merge, which an aggregate in the batch scan need not be.
  if (is_builtin(aggregate, {"count", "sum", "min", "max", "bool_and", "bool_or", "every"}))
    return list_of(copy_of(aggregate));
  if (!is_own_function(aggregate->aggfnoid)) return NIL;
  if (!is_count_distinct(aggregate)) return list_of(copy_of(aggregate));
  const Oid sketching = list_length(aggregate->args) == 1
                            ? own_function("hll_agg", {ANYCOMPATIBLEOID})
                            : own_function("hll_agg", {ANYCOMPATIBLEOID, INT4OID});
  return list_of(call_of(sketching, aggregate));
}

const char* merging_sql(const Aggref* partial, const char* column) {
  if (is_builtin(partial, {"count"})) return psprintf("coalesce(sum(%s), 0)::int8", column);
  if (is_builtin(partial, {"sum"}) && partial->aggtype == INT8OID)
    return psprintf("sum(%s)::int8", column);
  return psprintf("%s(%s)",
                  partial->aggfnoid < FirstGenbkiObjectId ? get_func_name(partial->aggfnoid)
                                                          : merge_aggregate_of(partial),
                  column);
}

const char* result_sql(const Aggref* aggregate, std::span<const char* const> merged) {
  if (is_count_distinct(aggregate))
    return psprintf("%s(%s)", sql_name_in_extension("hll_count"), merged[0]);
  if (!is_builtin(aggregate, {"avg"})) return merged[0];
  // Where the count is 0, the sum is NULL.
  const char* divisor_type = aggregate->aggtype == NUMERICOID ? "numeric" : "float8";
  return psprintf("%s / %s::%s", merged[0], merged[1], divisor_type);
}

}  // namespace sketches::pg::rollup
