#include "pg/time/bucketing.hpp"

namespace sketches::pg {

std::optional<Bucketing> Bucketing::of(BucketCall call, std::span<const Datum> arguments) {
  const auto width = call.width(arguments[0]);
  const bool is_bin = call.form == BucketCall::Form::bin;
  if (!width || (is_bin && !is_ordinary_time(DatumGetInt64(arguments[2])))) return std::nullopt;
  Bucketing bucketing;
  bucketing.form_ = call.form;
  bucketing.width_ = is_bin ? *width : std::min<int64>(*width, USECS_PER_DAY);
  if (call.has_zone)
    bucketing.zone_ = arguments.size() < 3 ? session_timezone : zone_named(arguments[2]);
  return bucketing;
}

Stretch Bucketing::stretch_around(int64 time, Datum result) const {
  const auto stretch = [](int64 start, int64 length) {
    return Stretch{start, static_cast<uint64>(length)};
  };
  if (form_ == BucketCall::Form::bin) {
    // Before the origin, some PostgreSQL releases put a bin's first instant into the previous bin.
    const int64 unsure = time == DatumGetInt64(result) ? 0 : 1;
    return stretch(DatumGetInt64(result) + unsure, width_ - unsure);
  }
  if (zone_ == nullptr) return stretch(floored(time, width_), width_);

  // The result follows from the local day, hour, minute or second, and the zone's offset. Where the
  // offset changes, local time can skip or run back across midnight, so a shorter unit is taken.
  const int64 offset = offset_at(zone_, time);
  for (const int64 unit : {USECS_PER_DAY, USECS_PER_HOUR, USECS_PER_MINUTE, USECS_PER_SEC}) {
    const int64 start = floored(time + offset, unit) - offset;
    if (unit <= width_ && next_clock_change(zone_, start).value_or(INT64_MAX) >= start + unit)
      return stretch(start, unit);
  }
  return {};
}

}  // namespace sketches::pg
