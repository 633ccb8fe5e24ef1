// The SQL functions that ask a sketch_quantile how many values: ranks and counts.
#include "core/quantile/distribution.hpp"
#include "pg/families/quantile_values.hpp"
#include "pg/generic/stored.hpp"
#include "pg/server/rows.hpp"

namespace sketches::pg {
namespace {

using quantile::Distribution;

Distribution distribution_arg(FunctionCallInfo fcinfo, KindCode kind) {
  const Stored<Quantile> sketch = sketch_arg<Quantile>(fcinfo, 0);
  require_compatible_kinds(sketch.kind, scalar_kind(kind));
  return Distribution(sketch.body);
}

Datum share_of(const Distribution& distribution, int64_t count) {
  return Float8GetDatum(static_cast<double>(count) / static_cast<double>(distribution.total()));
}

template <KindCode kind>
Datum rank(FunctionCallInfo fcinfo) {
  const Distribution all = distribution_arg(fcinfo, kind);
  if (all.total() == 0) PG_RETURN_NULL();
  return share_of(all, all.count_up_to(quantile_key<kind>(PG_GETARG_DATUM(1))).value);
}

template <KindCode kind>
Datum rank_bounds(FunctionCallInfo fcinfo) {
  const Distribution all = distribution_arg(fcinfo, kind);
  if (all.total() == 0) PG_RETURN_NULL();
  const Bounds count = all.count_up_to(quantile_key<kind>(PG_GETARG_DATUM(1))).bounds;
  return call_site<RowResult>(fcinfo).of({share_of(all, count.low), share_of(all, count.high)});
}

template <KindCode kind>
Estimate count_between_args(FunctionCallInfo fcinfo) {
  const Distribution all = distribution_arg(fcinfo, kind);
  if (all.total() == 0) return {};
  return all.count_between(quantile_key<kind>(PG_GETARG_DATUM(1)),
                           quantile_key<kind>(PG_GETARG_DATUM(2)));
}

template <KindCode kind>
Datum range_count(FunctionCallInfo fcinfo) {
  if (PG_ARGISNULL(1) || PG_ARGISNULL(2)) PG_RETURN_NULL();
  PG_RETURN_INT64(count_between_args<kind>(fcinfo).value);
}

template <KindCode kind>
Datum range_count_bounds(FunctionCallInfo fcinfo) {
  if (PG_ARGISNULL(1) || PG_ARGISNULL(2)) PG_RETURN_NULL();
  return call_site<RowResult>(fcinfo).of(count_between_args<kind>(fcinfo).bounds);
}

}  // namespace

SKETCHES_FUNCTION(sketches_quantile_total) {
  return UInt64GetDatum(sketch_arg<Quantile>(fcinfo, 0).body.extent().total);
}

SKETCHES_EXPORT(sketches_quantile_rank, rank<KindCode::number>)
SKETCHES_EXPORT(sketches_quantile_rank_bounds, rank_bounds<KindCode::number>)
SKETCHES_EXPORT(sketches_quantile_count, range_count<KindCode::number>)
SKETCHES_EXPORT(sketches_quantile_count_bounds, range_count_bounds<KindCode::number>)

SKETCHES_EXPORT(sketches_quantile_interval_rank, rank<KindCode::interval>)
SKETCHES_EXPORT(sketches_quantile_interval_rank_bounds, rank_bounds<KindCode::interval>)
SKETCHES_EXPORT(sketches_quantile_interval_count, range_count<KindCode::interval>)
SKETCHES_EXPORT(sketches_quantile_interval_count_bounds, range_count_bounds<KindCode::interval>)

SKETCHES_EXPORT(sketches_quantile_timestamptz_rank, rank<KindCode::timestamptz>)
SKETCHES_EXPORT(sketches_quantile_timestamptz_rank_bounds, rank_bounds<KindCode::timestamptz>)
SKETCHES_EXPORT(sketches_quantile_timestamptz_count, range_count<KindCode::timestamptz>)
SKETCHES_EXPORT(sketches_quantile_timestamptz_count_bounds,
                range_count_bounds<KindCode::timestamptz>)

SKETCHES_EXPORT(sketches_quantile_timestamp_rank, rank<KindCode::timestamp>)
SKETCHES_EXPORT(sketches_quantile_timestamp_rank_bounds, rank_bounds<KindCode::timestamp>)
SKETCHES_EXPORT(sketches_quantile_timestamp_count, range_count<KindCode::timestamp>)
SKETCHES_EXPORT(sketches_quantile_timestamp_count_bounds, range_count_bounds<KindCode::timestamp>)

SKETCHES_EXPORT(sketches_quantile_date_rank, rank<KindCode::date>)
SKETCHES_EXPORT(sketches_quantile_date_rank_bounds, rank_bounds<KindCode::date>)
SKETCHES_EXPORT(sketches_quantile_date_count, range_count<KindCode::date>)
SKETCHES_EXPORT(sketches_quantile_date_count_bounds, range_count_bounds<KindCode::date>)

}  // namespace sketches::pg
