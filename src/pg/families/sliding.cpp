// The SQL functions of the four sliding-window types.
#include "core/hll/estimate.hpp"
#include "core/sliding/distinct.hpp"
#include "core/sliding/frequency.hpp"
#include "core/sliding/minmax.hpp"
#include "core/sliding/sum.hpp"
#include "pg/families/sliding_clock.hpp"
#include "pg/generic/family.hpp"
#include "pg/generic/lookup.hpp"
#include "pg/server/rows.hpp"

extern "C" {
#include <utils/fmgrprotos.h>
#include <utils/numeric.h>
}

namespace sketches::pg {
namespace {

using sliding::Distinct;
using sliding::Frequency;
using sliding::MinMax;
using sliding::Moment;
using sliding::Sum;

uint64_t summand_of(Datum value) { return sliding::checked_summand(DatumGetInt64(value)); }

template <Summary S>
Datum trimmed(FunctionCallInfo fcinfo, Moment cutoff) {
  if (PG_ARGISNULL(0)) PG_RETURN_NULL();
  Sketch<S> sketch(sketch_arg<S>(fcinfo, 0));
  sketch.body.trim(cutoff);
  return sketch_datum(sketch);
}

template <auto total>
Datum total_estimate(FunctionCallInfo fcinfo, Moment cutoff) {
  PG_RETURN_INT64((sketch_arg<Sum>(fcinfo, 0).body.*total)(cutoff).value);
}

template <auto total>
Datum total_bounds(FunctionCallInfo fcinfo, Moment cutoff) {
  return call_site<RowResult>(fcinfo).of((sketch_arg<Sum>(fcinfo, 0).body.*total)(cutoff).bounds);
}

// As avg(bigint) divides, so that an exact answer has the same digits.
Datum quotient(int64_t sum, int64_t count) {
  return guarded([=] {
    return DirectFunctionCall2(numeric_div, NumericGetDatum(int64_to_numeric(sum)),
                               NumericGetDatum(int64_to_numeric(count)));
  });
}

Datum average(FunctionCallInfo fcinfo, Moment cutoff) {
  const auto average = sketch_arg<Sum>(fcinfo, 0).body.average(cutoff);
  if (!average) PG_RETURN_NULL();
  return quotient(average->value.sum, average->value.count);
}

Datum average_bounds(FunctionCallInfo fcinfo, Moment cutoff) {
  const auto average = sketch_arg<Sum>(fcinfo, 0).body.average(cutoff);
  if (!average) PG_RETURN_NULL();
  return call_site<RowResult>(fcinfo).of({quotient(average->low.sum, average->low.count),
                                          quotient(average->high.sum, average->high.count)});
}

template <auto side>
Datum extreme_estimate(FunctionCallInfo fcinfo, Moment cutoff) {
  const auto extreme = (sketch_arg<MinMax>(fcinfo, 0).body.*side)(cutoff);
  if (!extreme) PG_RETURN_NULL();
  PG_RETURN_FLOAT8(extreme->value);
}

template <auto side>
Datum extreme_bounds(FunctionCallInfo fcinfo, Moment cutoff) {
  const auto extreme = (sketch_arg<MinMax>(fcinfo, 0).body.*side)(cutoff);
  if (!extreme) PG_RETURN_NULL();
  return call_site<RowResult>(fcinfo).of(
      {Float8GetDatum(extreme->low), Float8GetDatum(extreme->high)});
}

Datum hll_of_span(FunctionCallInfo fcinfo, Moment cutoff) {
  const Stored<Distinct> stored = sketch_arg<Distinct>(fcinfo, 0);
  std::optional<Hll> within = stored.body.within(cutoff);
  if (!within) PG_RETURN_NULL();
  return sketch_datum(Sketch<Hll>(std::move(*within), stored.kind));
}

Datum distinct_estimate(FunctionCallInfo fcinfo, Moment cutoff) {
  PG_RETURN_INT64(
      nearest_count(hll::estimate(sketch_arg<Distinct>(fcinfo, 0).body.counts_within(cutoff))));
}

Datum distinct_bounds(FunctionCallInfo fcinfo, Moment cutoff) {
  return call_site<RowResult>(fcinfo).of(hll::bounds(
      sketch_arg<Distinct>(fcinfo, 0).body.counts_within(cutoff), confidence_arg(fcinfo, 3)));
}

Datum frequency_estimate(FunctionCallInfo fcinfo, Moment cutoff) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  PG_RETURN_INT64(call_site<Lookup>(fcinfo).largest<Frequency>(
      fcinfo,
      [&](const Frequency::View& sketch, uint64_t hash) { return sketch.count(hash, cutoff); }));
}

Datum frequency_bounds(FunctionCallInfo fcinfo, Moment cutoff) {
  const Confidence confidence = confidence_arg(fcinfo, 4);
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  return call_site<BoundsLookup>(fcinfo).largest<Frequency>(
      fcinfo, [&](const Frequency::View& sketch, uint64_t hash) {
        return sketch.bounds(hash, cutoff, confidence);
      });
}

}  // namespace

SKETCHES_FAMILY(sliding_sum, Sum)
SKETCHES_EVENT(sliding_count, Sum)
SKETCHES_EVENT(sliding_sum, Sum, Converted<summand_of>)
SKETCHES_SPAN(sliding_sum_trim, 1, trimmed<Sum>)
SKETCHES_SPAN(sliding_count, 1, total_estimate<&Sum::View::count>)
SKETCHES_SPAN(sliding_count_bounds, 1, total_bounds<&Sum::View::count>)
SKETCHES_SPAN(sliding_sum, 1, total_estimate<&Sum::View::sum>)
SKETCHES_SPAN(sliding_sum_bounds, 1, total_bounds<&Sum::View::sum>)
SKETCHES_SPAN(sliding_avg, 1, average)
SKETCHES_SPAN(sliding_avg_bounds, 1, average_bounds)

SKETCHES_FAMILY(sliding_minmax, MinMax)
SKETCHES_EVENT(sliding_minmax, MinMax, Real)
SKETCHES_SPAN(sliding_minmax_trim, 1, trimmed<MinMax>)
SKETCHES_SPAN(sliding_min, 1, extreme_estimate<&MinMax::View::min>)
SKETCHES_SPAN(sliding_min_bounds, 1, extreme_bounds<&MinMax::View::min>)
SKETCHES_SPAN(sliding_max, 1, extreme_estimate<&MinMax::View::max>)
SKETCHES_SPAN(sliding_max_bounds, 1, extreme_bounds<&MinMax::View::max>)

SKETCHES_FAMILY(sliding_hll, Distinct)
SKETCHES_EVENT(sliding_hll, Distinct, Hashed)
SKETCHES_SPAN(sliding_hll_trim, 1, trimmed<Distinct>)
SKETCHES_SPAN(sliding_hll, 1, hll_of_span)
SKETCHES_SPAN(sliding_distinct, 1, distinct_estimate)
SKETCHES_SPAN(sliding_distinct_bounds, 1, distinct_bounds)

SKETCHES_FAMILY(sliding_cms, Frequency)
SKETCHES_EVENT(sliding_cms, Frequency, Hashed)
SKETCHES_SPAN(sliding_cms_trim, 1, trimmed<Frequency>)
SKETCHES_SPAN(sliding_frequency, 2, frequency_estimate)
SKETCHES_SPAN(sliding_frequency_bounds, 2, frequency_bounds)

}  // namespace sketches::pg
