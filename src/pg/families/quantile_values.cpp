#include "pg/families/quantile_values.hpp"

#include <cfloat>

#include "core/format/number.hpp"
#include "pg/value/value_text.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/builtins.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {
namespace {

static_assert(quantile::Scale(KindCode::timestamp).finite_keys().first == MIN_TIMESTAMP &&
              quantile::Scale(KindCode::timestamp).finite_keys().last == END_TIMESTAMP - 1);
static_assert(quantile::Scale(KindCode::date).finite_keys().first ==
                  DATETIME_MIN_JULIAN - POSTGRES_EPOCH_JDATE &&
              quantile::Scale(KindCode::date).finite_keys().last ==
                  DATE_END_JULIAN - POSTGRES_EPOCH_JDATE - 1);

Interval infinite_interval(bool is_negative) {
  if (!has_infinite_intervals)
    fail(Cause::unsupported, "an infinite interval needs PostgreSQL 17 or later");
  return is_negative ? least_interval : greatest_interval;
}

// In days and a time, as the difference of two timestamps is. Months take what those can't hold.
Interval finite_interval(double microseconds) {
  const auto refuse = [] { fail(Cause::overflow, "interval out of range"); };
  if (!(std::abs(microseconds) < 0x1p100)) refuse();
  auto left = static_cast<__int128>(microseconds);
  const auto take = [&](int64_t unit) {
    const __int128 count = std::clamp<__int128>(left / unit, INT32_MIN, INT32_MAX);
    left -= count * unit;
    return static_cast<int32>(count);
  };
  Interval interval{};
  if (std::abs(microseconds) / USECS_PER_DAY > INT32_MAX)
    interval.month = take(DAYS_PER_MONTH * USECS_PER_DAY);
  interval.day = take(USECS_PER_DAY);
  // The extreme values are refused too, since the interval could then read as an infinity.
  if (left <= INT64_MIN || left >= INT64_MAX) refuse();
  interval.time = static_cast<int64_t>(left);
  return interval;
}

Datum interval_datum(double microseconds) {
  const Interval interval = std::isinf(microseconds) ? infinite_interval(microseconds < 0)
                                                     : finite_interval(microseconds);
  return PointerGetDatum(new (host::allocate(sizeof interval)) Interval(interval));
}

// The infinities are the ends of the type.
template <class Ticks>
Ticks ticks_of(quantile::Key key) {
  if (key == -quantile::end_of_time) return std::numeric_limits<Ticks>::min();
  return static_cast<Ticks>(std::min<quantile::Key>(key, std::numeric_limits<Ticks>::max()));
}

double rounded_to_type(Oid base_type, double number, Rounding rounding) {
  if (base_type == FLOAT8OID || base_type == NUMERICOID) return number;
  if (base_type != FLOAT4OID) {
    if (rounding == Rounding::nearest) return std::round(number);
    return rounding == Rounding::down ? std::floor(number) : std::ceil(number);
  }
  if (!(std::abs(number) <= FLT_MAX)) return number;
  const auto nearest = static_cast<float>(number);
  if (rounding == Rounding::down && nearest > number) return std::nextafter(nearest, -HUGE_VALF);
  return rounding == Rounding::up && nearest < number ? std::nextafter(nearest, HUGE_VALF)
                                                      : nearest;
}

Datum number_datum(Oid type, double number) {
  if (type == FLOAT8OID) return Float8GetDatum(number);
  Buffer canonical;
  append_number(number, canonical);
  return value_as(type, scalar_kind(KindCode::number), canonical.bytes());
}

[[noreturn]] void refuse_type(Oid type, KindView sketch_kind) {
  const char* hint = "Leave out the type, or give NULL::float8.";
  switch (code_of(sketch_kind)) {
    case KindCode::interval: hint = "Give NULL::interval as the last argument, of_type."; break;
    case KindCode::date: hint = "Give NULL::date as the last argument, of_type."; break;
    case KindCode::timestamp: hint = "Give NULL::timestamp as the last argument, of_type."; break;
    case KindCode::timestamptz:
      hint = "Give NULL::timestamptz as the last argument, of_type.";
      break;
    default: break;
  }
  fail_with_hint(Cause::mismatch, hint, "a sketch of %s values cannot answer in type %.150s",
                 kind_name(sketch_kind).c_str(), guarded([=] { return format_type_be(type); }));
}

}  // namespace

AnswerType::AnswerType(FunctionCallInfo fcinfo, int of_type, KindView sketch_kind)
    : type_(FLOAT8OID), base_type_(FLOAT8OID) {
  if (of_type < PG_NARGS()) {
    type_ = guarded([=] { return get_fn_expr_argtype(fcinfo->flinfo, of_type); });
    if (!OidIsValid(type_)) fail(Cause::unsupported, "the type of the answer is not known");
    base_type_ = guarded([this] { return getBaseType(type_); });
    const ScalarType* scalar = find_scalar(base_type_);
    kind_ = scalar != nullptr ? scalar->kind : KindCode::none;
    // quantile_avg(s, 0.1) must not pass for a trimmed mean.
    if (kind_ == KindCode::number && !PG_ARGISNULL(of_type)) {
      fail(Cause::invalid_parameter,
           "the last argument, of_type, must be a NULL of the answer's type, not a number");
    }
  }
  if (code_of(sketch_kind) != KindCode::none && code_of(sketch_kind) != kind_)
    refuse_type(type_, sketch_kind);
}

Datum AnswerType::datum(quantile::Key key, Rounding rounding) const {
  Datum value = 0;
  switch (kind_) {
    case KindCode::number:
      return number_datum(type_, rounded_to_type(base_type_, value_of(key), rounding));
    case KindCode::interval: value = interval_datum(value_of(key)); break;
    case KindCode::date: value = DateADTGetDatum(ticks_of<DateADT>(key)); break;
    default:
      // A sketch with values has a kind, and the constructor has matched the type to it.
      Assert(kind_ == KindCode::timestamp || kind_ == KindCode::timestamptz);
      value = TimestampGetDatum(ticks_of<Timestamp>(key));
  }
  if (type_ != base_type_) guarded([&] { domain_check(value, false, type_, nullptr, nullptr); });
  return value;
}

}  // namespace sketches::pg
