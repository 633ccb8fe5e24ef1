// The SQL functions of sketch_quantile.
#include "core/quantile/histogram.hpp"
#include "pg/families/table.hpp"
#include "pg/server/rows.hpp"
#include "pg/server/type_io.hpp"

extern "C" {
#include <catalog/pg_type.h>
}

namespace sketches::pg {
namespace {

using quantile::Distribution;

Distribution distribution_arg(FunctionCallInfo fcinfo) {
  return Distribution(sketch_arg<Quantile>(fcinfo, 0).body);
}

FloatKey key_arg(FunctionCallInfo fcinfo, int argument) {
  return key_of(PG_GETARG_FLOAT8(argument));
}

// As in percentile_disc, a NULL fraction gives NULL, and so does having no values.
std::optional<Distribution::Percentile> percentile(const Distribution& distribution,
                                                   NullableDatum fraction) {
  if (fraction.isnull) return std::nullopt;
  const double checked = quantile::fraction_range.checked(DatumGetFloat8(fraction.value));
  return distribution.total() > 0 ? std::optional(distribution.at(checked)) : std::nullopt;
}

struct Rank {
  double value;
  double low;
  double high;
};

std::optional<Rank> rank(FunctionCallInfo fcinfo) {
  const Distribution distribution = distribution_arg(fcinfo);
  if (distribution.total() == 0) return std::nullopt;
  const Estimate count = distribution.count_up_to(key_arg(fcinfo, 1));
  const auto share = [&](int64_t part) {
    return static_cast<double>(part) / static_cast<double>(distribution.total());
  };
  return Rank{share(count.value), share(count.bounds.low), share(count.bounds.high)};
}

Datum value_or_null(FunctionCallInfo fcinfo, const auto& answer) {
  if (!answer) PG_RETURN_NULL();
  PG_RETURN_FLOAT8(answer->value);
}

Datum bounds_or_null(FunctionCallInfo fcinfo, const auto& answer) {
  if (!answer) PG_RETURN_NULL();
  return call_site<RowResult>(fcinfo).of(
      {Float8GetDatum(answer->low), Float8GetDatum(answer->high)});
}

template <FloatKey Quantile::Extent::*end>
Datum extreme(FunctionCallInfo fcinfo) {
  const Quantile::View sketch = sketch_arg<Quantile>(fcinfo, 0).body;
  if (sketch.empty()) PG_RETURN_NULL();
  PG_RETURN_FLOAT8(value_of(sketch.extent().*end));
}

Estimate range_count(FunctionCallInfo fcinfo) {
  return distribution_arg(fcinfo).count_between(key_arg(fcinfo, 1), key_arg(fcinfo, 2));
}

// In ASCII, which every encoding has. Any value at all shows.
Datum bar(int64_t count, int64_t largest) {
  constexpr double full_width = 40;
  const double width =
      std::ceil(full_width * static_cast<double>(count) / static_cast<double>(largest));
  return varlena_datum(bytes_of(Text(static_cast<size_t>(width), '#')));
}

}  // namespace

const SqlFamily quantile_family{.operations = operations_of<Quantile>};

SKETCHES_EXPORT(sketches_quantile_in, text_input<Quantile>)
SKETCHES_EXPORT(sketches_quantile_recv, binary_input<Quantile>)
SKETCHES_EXPORT(sketches_quantile_from_bytea, from_bytea<Quantile>)
SKETCHES_EXPORT(sketches_quantile_info, info<Quantile>)
SKETCHES_EXPORT(sketches_quantile_new, new_sketch<Quantile>)
SKETCHES_EXPORT(sketches_quantile_serialize, build_serialize<Quantile>)
SKETCHES_EXPORT(sketches_quantile_combine, build_combine<Quantile>)
SKETCHES_EXPORT(sketches_quantile_final, build_final<Quantile>)
SKETCHES_EXPORT(sketches_quantile_merge, merge_two<Quantile>)
SKETCHES_EXPORT(sketches_quantile_merge_step, merge_step<Quantile>)
SKETCHES_EXPORT(sketches_quantile_merge_final, merge_final<Quantile>)
SKETCHES_EXPORT(sketches_quantile_frame_push, frame_push<Quantile>)
SKETCHES_EXPORT(sketches_quantile_frame_pop, frame_pop<Quantile>)
SKETCHES_EXPORT(sketches_quantile_frame_final, frame_final<Quantile>)

SKETCHES_STEP(sketches_quantile_step, Row<Quantile, Real>)
SKETCHES_STEP(sketches_quantile_weighted_step, Row<Quantile, Real, Weight>)
SKETCHES_EXPORT(sketches_quantile_add, add_row<Row<Quantile, Real, Weight>>)
SKETCHES_EXPORT(sketches_quantile_min, extreme<&Quantile::Extent::min>)
SKETCHES_EXPORT(sketches_quantile_max, extreme<&Quantile::Extent::max>)

SKETCHES_FUNCTION(sketches_quantile_at) {
  return value_or_null(fcinfo, percentile(distribution_arg(fcinfo), fcinfo->args[1]));
}

SKETCHES_FUNCTION(sketches_quantile_at_text) {
  const Datum fraction = parse_as(FLOAT8OID, Text(string_of(PG_GETARG_DATUM(1), TEXTOID)).c_str());
  return value_or_null(fcinfo, percentile(distribution_arg(fcinfo), {fraction, false}));
}

SKETCHES_FUNCTION(sketches_quantile_bounds) {
  return bounds_or_null(fcinfo, percentile(distribution_arg(fcinfo), fcinfo->args[1]));
}

SKETCHES_FUNCTION(sketches_quantile_at_each) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  const Distribution distribution = distribution_arg(fcinfo);
  varlena* fractions = unpacked(PG_GETARG_DATUM(1));
  const TypeLayout float8(FLOAT8OID);
  const ArrayItems items = array_items(fractions, float8);
  Vector<Datum> values(items.values.size());
  for (size_t i = 0; i < values.size(); ++i) {
    poll_interrupts(i);
    if (const auto answer = percentile(distribution, {items.values[i], items.nulls[i]}))
      values[i] = Float8GetDatum(answer->value);
  }
  if (distribution.total() == 0) PG_RETURN_NULL();
  return array_datum({values, items.nulls}, float8, fractions);
}

SKETCHES_FUNCTION(sketches_quantile_rank) { return value_or_null(fcinfo, rank(fcinfo)); }

SKETCHES_FUNCTION(sketches_quantile_rank_bounds) { return bounds_or_null(fcinfo, rank(fcinfo)); }

SKETCHES_FUNCTION(sketches_quantile_total) {
  return UInt64GetDatum(sketch_arg<Quantile>(fcinfo, 0).body.extent().total);
}

SKETCHES_FUNCTION(sketches_quantile_count) {
  if (PG_ARGISNULL(1) || PG_ARGISNULL(2)) PG_RETURN_NULL();
  PG_RETURN_INT64(range_count(fcinfo).value);
}

SKETCHES_FUNCTION(sketches_quantile_count_bounds) {
  if (PG_ARGISNULL(1) || PG_ARGISNULL(2)) PG_RETURN_NULL();
  return call_site<RowResult>(fcinfo).of(range_count(fcinfo).bounds);
}

SKETCHES_FUNCTION(sketches_quantile_histogram) {
  const auto count = static_cast<int>(parameter_arg(fcinfo, 1, quantile::bins_range));
  const Vector<quantile::Bin> bins = quantile::histogram(distribution_arg(fcinfo), count);
  int64_t largest = 1;
  for (const quantile::Bin& bin : bins) largest = std::max(largest, bin.count);
  SetResult rows(fcinfo);
  for (const quantile::Bin& bin : bins) {
    rows.add({Float8GetDatum(bin.low), Float8GetDatum(bin.high), Int64GetDatum(bin.count),
              bar(bin.count, largest)});
  }
  return 0;
}

}  // namespace sketches::pg
