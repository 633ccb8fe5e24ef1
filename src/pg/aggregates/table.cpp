#include "pg/aggregates/table.hpp"

#include "pg/generic/operations.hpp"
#include "pg/server/extension.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/pg_aggregate.h>
#include <catalog/pg_type.h>
#include <parser/parse_oper.h>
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

constexpr std::array<Oid, 8> bitwise{F_BIT_AND_INT2, F_BIT_AND_INT4, F_BIT_AND_INT8, F_BIT_AND_BIT,
                                     F_BIT_OR_INT2,  F_BIT_OR_INT4,  F_BIT_OR_INT8,  F_BIT_OR_BIT};

// Each variance and stddev aggregate exists for six types, and two have an alias, so they are
// recognised by their final functions.
struct SpreadForms {
  AggregateMethod::Spread spread;
  Oid of_small_integers;
  Oid of_numerics;
  Oid of_floats;
};

constexpr std::array<SpreadForms, 4> spreads{{
    {{true, false}, F_NUMERIC_POLY_VAR_SAMP, F_NUMERIC_VAR_SAMP, F_FLOAT8_VAR_SAMP},
    {{false, false}, F_NUMERIC_POLY_VAR_POP, F_NUMERIC_VAR_POP, F_FLOAT8_VAR_POP},
    {{true, true}, F_NUMERIC_POLY_STDDEV_SAMP, F_NUMERIC_STDDEV_SAMP, F_FLOAT8_STDDEV_SAMP},
    {{false, true}, F_NUMERIC_POLY_STDDEV_POP, F_NUMERIC_STDDEV_POP, F_FLOAT8_STDDEV_POP},
}};

// An aggregate that combines sketches of one type. It takes its own results too.
struct Combiner {
  Family family;
  const char* name;
};

// The first of a family is the one that merges what its building aggregates return.
constexpr std::array<Combiner, 14> combiners{{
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
    {Family::set, "set_merge_agg"},
    {Family::topk_distinct, "topk_distinct_merge_agg"},
}};

Oid moments_aggregate() { return internal_function("sketches_moments_agg", {FLOAT8OID}); }

Oid sum_for_spread(Oid spread) {
  Oid* types = nullptr;
  int count = 0;
  get_func_signature(spread, &types, &count);
  if (types[0] == INT2OID) return F_SUM_INT2;
  if (types[0] == INT4OID) return F_SUM_INT4;
  return types[0] == INT8OID ? F_SUM_INT8 : F_SUM_NUMERIC;
}

std::optional<AggregateMethod> of_spread(Oid aggregate) {
  const Oid finish =
      GetSysCacheOid1(AGGFNOID, Anum_pg_aggregate_aggfinalfn, ObjectIdGetDatum(aggregate));
  for (const SpreadForms& forms : spreads) {
    const bool of_floats = finish == forms.of_floats;
    if (!of_floats && finish != forms.of_small_integers && finish != forms.of_numerics) continue;
    auto method = AggregateMethod::of(of_floats ? moments_aggregate() : sum_for_spread(aggregate));
    if (!method) break;
    method->finish = of_floats ? Finish::spread_of_moments : Finish::spread_of_sums;
    method->spread = forms.spread;
    return method;
  }
  return std::nullopt;
}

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
        .is_plain = true,
        .adds_floats = sum.merger == F_SUM_FLOAT4 || sum.merger == F_SUM_FLOAT8};
  }
  const Oid order =
      GetSysCacheOid1(AGGFNOID, Anum_pg_aggregate_aggsortop, ObjectIdGetDatum(aggregate));
  if (order == InvalidOid && std::ranges::count(bitwise, aggregate) == 0)
    return of_spread(aggregate);
  return AggregateMethod{
      .partial = aggregate,
      .merger = aggregate,
      .removal = order != InvalidOid ? Removal::keep_extreme : Removal::recompute,
      .is_plain = true,
      .ignores_repeats = true,
      .order = order};
}

std::optional<AggregateMethod> of_moments(Oid aggregate) {
  const Oid merger = internal_function("sketches_moments_merge_agg", {FLOAT8ARRAYOID});
  if (merger == InvalidOid || (aggregate != merger && aggregate != moments_aggregate()))
    return std::nullopt;
  return AggregateMethod{
      .partial = aggregate, .merger = merger, .is_plain = true, .adds_floats = true};
}

std::optional<AggregateMethod> of_ranked(Oid aggregate) {
  const std::initializer_list<Oid> types{ANYELEMENTOID, ANYCOMPATIBLEOID};
  for (const AggregateMethod::Ranked& ranked :
       {AggregateMethod::Ranked{own_function("min_by", types),
                                internal_function("sketches_min_by_rank", types), false},
        {own_function("max_by", types), internal_function("sketches_max_by_rank", types), true}}) {
    if (aggregate != ranked.value && aggregate != ranked.rank) continue;
    return AggregateMethod{
        .partial = aggregate,
        .merger = aggregate,
        .removal = aggregate == ranked.rank ? Removal::keep_extreme : Removal::follow_rank,
        .is_plain = true,
        .ignores_repeats = true,
        .ranked = ranked};
  }
  return std::nullopt;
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
  // A building aggregate is recognised by its C function, which no user's aggregate can imitate.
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
  if (aggregate == InvalidOid) return std::nullopt;
  if (aggregate < FirstGenbkiObjectId) return of_builtin(aggregate);
  for (const auto find : {of_sketch, of_moments, of_ranked}) {
    if (const auto method = find(aggregate)) return method;
  }
  return std::nullopt;
}

Oid AggregateMethod::Ranked::order_for(Oid rank_type) const {
  Oid less = InvalidOid;
  Oid greater = InvalidOid;
  get_sort_group_operators(rank_type, true, false, true, &less, nullptr, &greater, nullptr);
  return is_greatest ? greater : less;
}

}  // namespace sketches::pg
