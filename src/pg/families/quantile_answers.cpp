// The SQL functions that a sketch_quantile answers with values: percentiles, extremes, means and
// histograms. Each may have one more argument, `of_type`.
#include "core/quantile/histogram.hpp"
#include "core/quantile/mean.hpp"
#include "pg/families/quantile_values.hpp"
#include "pg/generic/parameters.hpp"
#include "pg/generic/stored.hpp"
#include "pg/server/rows.hpp"
#include "pg/server/type_io.hpp"

extern "C" {
#include <catalog/pg_type.h>
}

namespace sketches::pg {
namespace {

using quantile::Answer;
using quantile::Distribution;

struct Question {
  Question(FunctionCallInfo fcinfo, int of_type)
      : sketch(sketch_arg<Quantile>(fcinfo, 0)), type(fcinfo, of_type, sketch.kind) {}

  Stored<Quantile> sketch;
  AnswerType type;
};

// As in percentile_disc, a NULL fraction gives NULL, and so does having no values.
std::optional<Answer> percentile(const Distribution& distribution, NullableDatum fraction) {
  if (fraction.isnull) return std::nullopt;
  const double checked = quantile::fraction_range.checked(DatumGetFloat8(fraction.value));
  return distribution.total() > 0 ? std::optional(distribution.at(checked)) : std::nullopt;
}

std::optional<Answer> percentile_of_number(FunctionCallInfo fcinfo, const Distribution& all) {
  return percentile(all, fcinfo->args[1]);
}

// As in percentile_cont: between the two values that are nearest in rank.
std::optional<Answer> interpolated_percentile(const Distribution& all, NullableDatum fraction) {
  if (!percentile(all, fraction)) return std::nullopt;
  const auto total = static_cast<double>(all.total());
  const double rank = DatumGetFloat8(fraction.value) * (total - 1);
  const auto at_rank = [&](double whole) { return all.at(std::min(1.0, (whole + 0.5) / total)); };
  const Answer below = at_rank(std::floor(rank));
  const Answer above = at_rank(std::ceil(rank));
  if (below.value == above.value) return below;
  const double low = value_of(below.value);
  return Answer{.value = key_of(low + (rank - std::floor(rank)) * (value_of(above.value) - low)),
                .low = below.low,
                .high = above.high};
}

std::optional<Answer> interpolated_percentile_of_number(FunctionCallInfo fcinfo,
                                                        const Distribution& all) {
  return interpolated_percentile(all, fcinfo->args[1]);
}

std::optional<Answer> percentile_of_text(FunctionCallInfo fcinfo, const Distribution& all) {
  if (PG_ARGISNULL(1)) return std::nullopt;
  const Text fraction(string_of(PG_GETARG_DATUM(1), TEXTOID));
  if (fraction.starts_with('{')) {
    fail_with_hint(Cause::invalid_parameter, "Cast it to an array, as in $1::float8[].",
                   "q as text must be one number, not %.100s", fraction.c_str());
  }
  return percentile(all, {parse_as(FLOAT8OID, fraction.c_str()), false});
}

std::optional<Answer> sum(FunctionCallInfo /*fcinfo*/, const Distribution& all) {
  return all.total() > 0 ? std::optional(quantile::sum(all)) : std::nullopt;
}

std::optional<Answer> mean(FunctionCallInfo /*fcinfo*/, const Distribution& all) {
  return all.total() > 0 ? std::optional(quantile::mean(all)) : std::nullopt;
}

std::optional<Answer> trimmed_mean(FunctionCallInfo fcinfo, const Distribution& all) {
  if (PG_ARGISNULL(1) || PG_ARGISNULL(2)) return std::nullopt;
  const double from = parameter_arg(fcinfo, 1, quantile::from_fraction_range);
  const double to = parameter_arg(fcinfo, 2, quantile::to_fraction_range);
  if (from >= to) {
    fail(Cause::invalid_parameter, "from_q must be below to_q, not %s and %s",
         number_text(from).c_str(), number_text(to).c_str());
  }
  return all.total() > 0 ? std::optional(quantile::mean(all, from, to)) : std::nullopt;
}

template <auto ask, int of_type>
Datum estimate(FunctionCallInfo fcinfo) {
  const Question question(fcinfo, of_type);
  const std::optional<Answer> answer = ask(fcinfo, Distribution(question.sketch.body));
  if (!answer) PG_RETURN_NULL();
  return question.type.datum(answer->value);
}

template <auto ask, int of_type>
Datum each_percentile(FunctionCallInfo fcinfo) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  const Question question(fcinfo, of_type);
  const Distribution distribution(question.sketch.body);
  varlena* fractions = unpacked(PG_GETARG_DATUM(1));
  const ArrayItems items = array_items(fractions, TypeLayout(FLOAT8OID));
  Vector<Datum> values(items.values.size());
  for (size_t i = 0; i < values.size(); ++i) {
    poll_interrupts(i);
    if (const auto answer = ask(distribution, {items.values[i], items.nulls[i]}))
      values[i] = question.type.datum(answer->value);
  }
  if (distribution.total() == 0) PG_RETURN_NULL();
  return array_datum({values, items.nulls}, TypeLayout(question.type.type()), fractions);
}

template <auto ask, int of_type>
Datum bounds(FunctionCallInfo fcinfo) {
  const Question question(fcinfo, of_type);
  const std::optional<Answer> answer = ask(fcinfo, Distribution(question.sketch.body));
  if (!answer) PG_RETURN_NULL();
  return call_site<RowResult>(fcinfo).of({question.type.datum(answer->low, Rounding::down),
                                          question.type.datum(answer->high, Rounding::up)});
}

template <quantile::Key Quantile::Extent::*end>
Datum extreme(FunctionCallInfo fcinfo) {
  const Question question(fcinfo, 1);
  if (question.sketch.body.empty()) PG_RETURN_NULL();
  return question.type.datum(question.sketch.body.extent().*end);
}

// A histogram's bar, in ASCII, which every encoding has. It rounds up, so that any count above 0
// shows.
Datum bar(int64_t count, int64_t largest) {
  constexpr double full_width = 40;
  const double width =
      std::ceil(full_width * static_cast<double>(count) / static_cast<double>(largest));
  return varlena_datum(bytes_of(Text(static_cast<size_t>(width), '#')));
}

}  // namespace

SKETCHES_EXPORT(sketches_quantile_min, extreme<&Quantile::Extent::min>)
SKETCHES_EXPORT(sketches_quantile_max, extreme<&Quantile::Extent::max>)
SKETCHES_EXPORT(sketches_quantile_at, estimate<percentile_of_number, 2>)
SKETCHES_EXPORT(sketches_quantile_at_text, estimate<percentile_of_text, 2>)
SKETCHES_EXPORT(sketches_quantile_bounds, bounds<percentile_of_number, 2>)
SKETCHES_EXPORT(sketches_quantile_sum, estimate<sum, 1>)
SKETCHES_EXPORT(sketches_quantile_sum_bounds, bounds<sum, 1>)
SKETCHES_EXPORT(sketches_quantile_avg, estimate<mean, 1>)
SKETCHES_EXPORT(sketches_quantile_avg_bounds, bounds<mean, 1>)
SKETCHES_EXPORT(sketches_quantile_trimmed_avg, estimate<trimmed_mean, 3>)
SKETCHES_EXPORT(sketches_quantile_trimmed_avg_bounds, bounds<trimmed_mean, 3>)

SKETCHES_EXPORT(sketches_quantile_at_each, each_percentile<percentile, 2>)

SKETCHES_FUNCTION(sketches_percentile) {
  return PG_GETARG_BOOL(2) ? estimate<interpolated_percentile_of_number, 3>(fcinfo)
                           : estimate<percentile_of_number, 3>(fcinfo);
}

SKETCHES_FUNCTION(sketches_percentiles) {
  return PG_GETARG_BOOL(2) ? each_percentile<interpolated_percentile, 3>(fcinfo)
                           : each_percentile<percentile, 3>(fcinfo);
}

SKETCHES_FUNCTION(sketches_quantile_histogram) {
  const auto count = static_cast<int>(parameter_arg(fcinfo, 1, quantile::bins_range));
  const Question question(fcinfo, 2);
  const Vector<quantile::Bin> bins = quantile::histogram(Distribution(question.sketch.body), count);
  int64_t largest = 1;
  for (const quantile::Bin& bin : bins) largest = std::max(largest, bin.count);
  SetResult rows(fcinfo);
  for (const quantile::Bin& bin : bins) {
    rows.add({question.type.datum(bin.low, Rounding::down),
              question.type.datum(bin.high, Rounding::up), Int64GetDatum(bin.count),
              bar(bin.count, largest)});
  }
  return 0;
}

}  // namespace sketches::pg
