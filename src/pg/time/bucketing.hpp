// A call that buckets time, with the values of its other arguments. It tells over which stretch of
// time a result holds, so that the server's own function need not be called again. Raises the
// server's errors.
#pragma once

#include "pg/time/bucket_call.hpp"
#include "pg/time/zones.hpp"

namespace sketches::pg {

struct Stretch {
  int64 start = 0;
  uint64 length = 0;

  [[nodiscard]] bool holds(int64 time) const {
    return static_cast<uint64>(time) - static_cast<uint64>(start) < length;
  }
};

class Bucketing {
 public:
  // From the arguments of a call that has succeeded. Nothing if its stretches are not worth
  // knowing.
  static std::optional<Bucketing> of(BucketCall call, std::span<const Datum> arguments);

  // The length of the longest stretch. Units of date_trunc() above a day are split into days.
  [[nodiscard]] int64 width() const { return width_; }

  // A stretch around `time`, which must be ordinary, throughout which the call returns the same
  // `result`. It may be shorter than the bucket, or empty.
  [[nodiscard]] Stretch stretch_around(int64 time, Datum result) const;

 private:
  BucketCall::Form form_;
  int64 width_;
  pg_tz* zone_ = nullptr;  // none for plain timestamps
};

}  // namespace sketches::pg
