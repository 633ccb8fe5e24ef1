// SQL values to the keys of a quantile sketch, and back.
#pragma once

#include "core/quantile/scale.hpp"
#include "pg/generic/columns.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <utils/date.h>
#include <utils/timestamp.h>
}

namespace sketches::pg {

// These stand for -infinity and infinity, on servers that have infinite intervals.
inline constexpr Interval least_interval{INT64_MIN, INT32_MIN, INT32_MIN};
inline constexpr Interval greatest_interval{INT64_MAX, INT32_MAX, INT32_MAX};

// As `=` has it, a month is 30 days and a day is 24 hours.
inline quantile::Key key_of_interval(const Interval* interval) {
  const auto is = [=](const Interval& other) {
    return std::memcmp(interval, &other, sizeof other) == 0;
  };
  if (has_infinite_intervals && is(least_interval)) return -infinity_key;
  if (has_infinite_intervals && is(greatest_interval)) return infinity_key;
  const int64_t days = int64_t{interval->month} * DAYS_PER_MONTH + interval->day;
  if (days == 0) return key_of(static_cast<double>(interval->time));
  return key_of(static_cast<double>(__int128{days} * USECS_PER_DAY + interval->time));
}

template <KindCode kind, class Ticks>
quantile::Key key_of_point(Ticks ticks) {
  if (quantile::Scale(kind).is_finite(ticks)) [[likely]] {
    return ticks;
  }
  if (ticks == std::numeric_limits<Ticks>::max()) return quantile::end_of_time;
  if (ticks == std::numeric_limits<Ticks>::min()) return -quantile::end_of_time;
  fail(Cause::overflow, "%s out of range", kind_name(scalar_kind(kind)).c_str());
}

template <KindCode kind>
quantile::Key quantile_key(Datum value) {
  if constexpr (kind == KindCode::number) {
    return key_of(DatumGetFloat8(value));
  } else if constexpr (kind == KindCode::interval) {
    return key_of_interval(DatumGetIntervalP(value));
  } else if constexpr (kind == KindCode::date) {
    return key_of_point<kind>(DatumGetDateADT(value));
  } else {
    return key_of_point<kind>(DatumGetTimestamp(value));
  }
}

template <KindCode kind>
quantile::Time time_of(Datum value) {
  return {kind, quantile_key<kind>(value)};
}

// The column of a quantile sketch's values.
template <KindCode code, auto convert = time_of<code>>
struct OfKind : Converted<convert> {
  using Converted<convert>::Converted;
  static KindView kind() { return scalar_kind(code); }
};

// How to round an answer to a type that is coarser than float8. Bounds must be rounded outwards.
enum class Rounding { nearest, down, up };

// The type in which a call answers: that of its argument `of_type`, or without one, float8.
class AnswerType {
 public:
  // Fails unless the sketch's values are of that type's kind.
  AnswerType(FunctionCallInfo fcinfo, int of_type, KindView sketch_kind);

  [[nodiscard]] Oid type() const { return type_; }
  [[nodiscard]] Datum datum(quantile::Key key, Rounding rounding = Rounding::nearest) const;

 private:
  Oid type_;
  Oid base_type_;
  KindCode kind_ = KindCode::number;
};

}  // namespace sketches::pg
