// The partial aggregates of variance and stddev, and the functions that finish them. Exact numbers
// are kept as a count, a sum and a sum of squares. In floats those sums would cancel
// catastrophically, so floats are kept as their moments.
#include <cmath>

#include "pg/server/call.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <common/int.h>
#include <utils/array.h>
#include <utils/float.h>
#include <utils/fmgrprotos.h>
#include <utils/numeric.h>
}

namespace sketches::pg {
namespace {

// Stored as a float8[] in this order.
struct Moments {
  double count;
  double sum;
  double squared_deviations;  // from the mean

  static Moments of(double value) { return {1, value, std::isfinite(value) ? 0 : NAN}; }

  // By the formula of Chan, Golub and LeVeque. It overflows where the server's would.
  void merge(const Moments& other) {
    const double between_means = sum / count - other.sum / other.count;
    const double between =
        between_means * between_means * (count * other.count) / (count + other.count);
    count += other.count;
    sum = float8_pl(sum, other.sum);
    squared_deviations += other.squared_deviations + between;
    if (std::isinf(squared_deviations)) float_overflow_error();
  }

  [[nodiscard]] Datum as_array() const {
    std::array items{Float8GetDatum(count), Float8GetDatum(sum),
                     Float8GetDatum(squared_deviations)};
    return PointerGetDatum(construct_array(items.data(), items.size(), FLOAT8OID, sizeof(double),
                                           true, TYPALIGN_DOUBLE));
  }
};

Moments& moments_in(ArrayType* array) {
  if (ARR_NDIM(array) != 1 || ARR_DIMS(array)[0] * sizeof(double) != sizeof(Moments) ||
      ARR_HASNULL(array)) {
    ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
            errmsg("moments must be an array of three numbers"));
  }
  return *reinterpret_cast<Moments*>(ARR_DATA_PTR(array));
}

// Only an aggregate's state may be changed in place.
Datum merged_into_state(FunctionCallInfo fcinfo, const Moments& other) {
  ArrayType* state = AggCheckCallContext(fcinfo, nullptr) != 0 ? PG_GETARG_ARRAYTYPE_P(0)
                                                               : PG_GETARG_ARRAYTYPE_P_COPY(0);
  moments_in(state).merge(other);
  return PointerGetDatum(state);
}

Datum numeric_of(int64 number) { return NumericGetDatum(int64_to_numeric(number)); }
Datum product(Datum a, Datum b) { return DirectFunctionCall2(numeric_mul, a, b); }
Datum difference(Datum a, Datum b) { return DirectFunctionCall2(numeric_sub, a, b); }
int32 scale_of(Datum number) { return DatumGetInt32(DirectFunctionCall1(numeric_scale, number)); }
bool is_greater(Datum a, Datum b) { return DatumGetBool(DirectFunctionCall2(numeric_gt, a, b)); }

Datum rounded(Datum number, int32 scale) {
  return DirectFunctionCall2(numeric_round, number, Int32GetDatum(scale));
}

// The server's stddev has as many decimals as its variance, while sqrt() may give more. Rounding a
// second time could round up a root that is just under halfway.
Datum root_with_same_scale(Datum variance) {
  const int32 scale = scale_of(variance);
  const Datum root = rounded(DirectFunctionCall1(numeric_sqrt, variance), scale);
  const auto in_last_place = [=](int64 tenths) {
    return NumericGetDatum(int64_div_fast_to_numeric(tenths, scale + 1));
  };
  const Datum halfway = difference(root, in_last_place(5));
  if (!is_greater(halfway, numeric_of(0)) || !is_greater(product(halfway, halfway), variance))
    return root;
  return rounded(difference(root, in_last_place(10)), scale);
}

}  // namespace

SKETCHES_FUNCTION(sketches_square_of_integer) {
  const int64 value = PG_GETARG_INT32(0);
  return Int64GetDatum(value * value);
}

SKETCHES_FUNCTION(sketches_square_of_bigint) {
  const int64 value = PG_GETARG_INT64(0);
  int64 square = 0;
  if (!pg_mul_s64_overflow(value, value, &square)) return numeric_of(square);
  return product(numeric_of(value), numeric_of(value));
}

SKETCHES_FUNCTION(sketches_square_of_numeric) {
  return product(PG_GETARG_DATUM(0), PG_GETARG_DATUM(0));
}

// The result has the same digits as that of the server's own aggregates.
SKETCHES_FUNCTION(sketches_spread_of_sums) {
  const int64 count = PG_GETARG_INT64(0);
  const Datum sum = NumericGetDatum(PG_GETARG_NUMERIC(1));
  const Datum squares = PG_GETARG_DATUM(2);
  const int64 degrees_of_freedom = PG_GETARG_BOOL(3) ? count - 1 : count;
  if (degrees_of_freedom <= 0) PG_RETURN_NULL();
  if (numeric_is_nan(DatumGetNumeric(sum)) || numeric_is_inf(DatumGetNumeric(sum)))
    return difference(sum, sum);  // NaN
  // The squares may still have the decimals of values that have been subtracted.
  const Datum numerator = rounded(
      difference(product(numeric_of(count), squares), product(sum, sum)), 2 * scale_of(sum));
  if (!is_greater(numerator, numeric_of(0))) return numeric_of(0);
  const Datum variance = DirectFunctionCall2(
      numeric_div, numerator, product(numeric_of(count), numeric_of(degrees_of_freedom)));
  return PG_GETARG_BOOL(4) ? root_with_same_scale(variance) : variance;
}

SKETCHES_FUNCTION(sketches_moments_step) {
  if (PG_ARGISNULL(1)) return argument_as_result(fcinfo, 0);
  const Moments one = Moments::of(PG_GETARG_FLOAT8(1));
  return PG_ARGISNULL(0) ? one.as_array() : merged_into_state(fcinfo, one);
}

SKETCHES_FUNCTION(sketches_moments_merge) {
  return merged_into_state(fcinfo, moments_in(PG_GETARG_ARRAYTYPE_P(1)));
}

SKETCHES_FUNCTION(sketches_spread_of_moments) {
  const Moments moments = moments_in(PG_GETARG_ARRAYTYPE_P(0));
  const double degrees_of_freedom = PG_GETARG_BOOL(1) ? moments.count - 1 : moments.count;
  if (degrees_of_freedom <= 0) PG_RETURN_NULL();
  const double variance = moments.squared_deviations / degrees_of_freedom;
  return Float8GetDatum(PG_GETARG_BOOL(2) ? std::sqrt(variance) : variance);
}

}  // namespace sketches::pg
