#include "pg/aggregates/table.hpp"

#include "pg/generic/operations.hpp"
#include "pg/server/extension.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/pg_aggregate.h>
#include <catalog/pg_type.h>
#include <utils/fmgroids.h>
#include <utils/lsyscache.h>
#include <utils/syscache.h>
}

namespace sketches::pg {
namespace {

using Finish = AggregateMethod::Finish;

struct Sum {
  Oid aggregate;
  Oid merger;
  Oid average;  // that divides this sum by a count, if any
  Removal removal = Removal::subtract_sum;
};

constexpr std::array<Sum, 10> sums{{
    {F_COUNT_, F_SUM_INT8, InvalidOid, Removal::subtract_count},
    {F_COUNT_ANY, F_SUM_INT8, InvalidOid, Removal::subtract_count},
    {F_SUM_INT2, F_SUM_INT8, F_AVG_INT2},
    {F_SUM_INT4, F_SUM_INT8, F_AVG_INT4},
    {F_SUM_INT8, F_SUM_NUMERIC, F_AVG_INT8},
    {F_SUM_NUMERIC, F_SUM_NUMERIC, F_AVG_NUMERIC},
    // A large float that is taken out again would leave its rounding behind.
    {F_SUM_FLOAT4, F_SUM_FLOAT4, InvalidOid, Removal::recompute},
    {F_SUM_FLOAT8, F_SUM_FLOAT8, F_AVG_FLOAT8, Removal::recompute},
    {F_SUM_INTERVAL, F_SUM_INTERVAL, F_AVG_INTERVAL},
    {F_SUM_MONEY, F_SUM_MONEY, InvalidOid},
}};

// An aggregate that combines sketches of one type. It takes its own results too.
struct Combiner {
  Family family;
  const char* name;
};

// The first of a family is the one that merges what its building aggregates return.
constexpr std::array<Combiner, 12> combiners{{
    {Family::hll, "hll_merge_agg"},
    {Family::cms, "cms_merge_agg"},
    {Family::bloom, "bloom_merge_agg"},
    {Family::topk, "topk_merge_agg"},
    {Family::quantile, "quantile_merge_agg"},
    {Family::sliding_sum, "sliding_merge_agg"},
    {Family::sliding_minmax, "sliding_merge_agg"},
    {Family::sliding_hll, "sliding_merge_agg"},
    {Family::sliding_cms, "sliding_merge_agg"},
    {Family::theta, "theta_merge_agg"},
    {Family::theta, "theta_intersect_agg"},
    {Family::classic_hll, "classic_hll_merge_agg"},
}};

std::optional<AggregateMethod> of_builtin(Oid aggregate) {
  // avg(real) adds in double precision, and sum(real) does not.
  if (aggregate == F_AVG_FLOAT4) aggregate = F_AVG_FLOAT8;
  for (const Sum& sum : sums) {
    if (aggregate != sum.aggregate && aggregate != sum.average) continue;
    return AggregateMethod{
        .partial = sum.aggregate,
        .merger = sum.merger,
        .finish = aggregate == sum.average ? Finish::divide_by_count : Finish::nothing,
        .removal = sum.removal,
        .is_builtin = true,
        .adds_floats = sum.merger == F_SUM_FLOAT4 || sum.merger == F_SUM_FLOAT8};
  }
  const Oid order =
      GetSysCacheOid1(AGGFNOID, Anum_pg_aggregate_aggsortop, ObjectIdGetDatum(aggregate));
  if (order == InvalidOid) return std::nullopt;
  return AggregateMethod{.partial = aggregate,
                         .merger = aggregate,
                         .removal = Removal::keep_extreme,
                         .is_builtin = true,
                         .order = order};
}

// For hll_count_distinct(), the hll_agg() with the same arguments. Otherwise nothing.
Oid sketching_form_of(Oid aggregate) {
  for (const std::initializer_list<Oid>& arguments :
       {std::initializer_list<Oid>{ANYCOMPATIBLEOID}, {ANYCOMPATIBLEOID, INT4OID}}) {
    if (aggregate == own_function("hll_count_distinct", arguments))
      return own_function("hll_agg", arguments);
  }
  return InvalidOid;
}

std::optional<AggregateMethod> of_sketch(Oid aggregate) {
  // By its C function, which no user's aggregate can pass for.
  const BuildStep* step = entered([=] { return find_build_step(aggregate); });
  AggregateMethod method{.partial = aggregate, .merger = InvalidOid, .build_step = step};
  if (const Oid sketching = step != nullptr ? sketching_form_of(aggregate) : InvalidOid) {
    method.partial = sketching;
    method.finish = Finish::count_distinct;
  }
  if (step != nullptr && entered([=] { return sql_family(step->family).subtract_exactly; }))
    method.removal = Removal::subtract_sketch;
  const Oid result_type = get_func_rettype(method.partial);
  for (const auto& [family, name] : combiners) {
    if ((step != nullptr && step->family != family) || own_type(type_name(family)) != result_type)
      continue;
    method.family = family;
    method.merger = own_function(name, {result_type});
    if (step != nullptr || method.merger == aggregate) return method;
  }
  return std::nullopt;
}

}  // namespace

std::optional<AggregateMethod> AggregateMethod::of(Oid aggregate) {
  return aggregate < FirstGenbkiObjectId ? of_builtin(aggregate) : of_sketch(aggregate);
}

}  // namespace sketches::pg
