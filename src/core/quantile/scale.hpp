// How each kind of value in a quantile sketch becomes an ordered key, and a key finds its bucket.
//
// Numbers and intervals have a true zero, so their buckets have equal relative widths. Points in
// time have none, and so have buckets of equal width.
#pragma once

#include "core/base/float_order.hpp"
#include "core/format/kind.hpp"

namespace sketches::quantile {

// The FloatKey of a number, or of an interval's microseconds. For a point in time, its days or
// microseconds since 2000, which a double could not hold exactly.
using Key = int64_t;

constexpr Key end_of_time = INT64_MAX;  // infinity; negated, minus infinity

struct Time {
  KindCode kind;
  Key key;
};

// An estimate with certain bounds.
struct Answer {
  Key value;
  Key low;
  Key high;
};

// Moves the end that is further from zero to the last integer before it.
inline KeyRange whole_keys(KeyRange keys) {
  return {key_of(std::trunc(value_of(keys.first))), key_of(std::trunc(value_of(keys.last)))};
}

class Scale {
 public:
  static constexpr size_t usual_bucket_limit = 1024;

  constexpr explicit Scale(KindCode kind = KindCode::number) : kind_(kind) {}

  [[nodiscard]] constexpr KindCode kind() const { return kind_; }
  [[nodiscard]] constexpr bool is_number() const { return kind_ == KindCode::number; }
  [[nodiscard]] constexpr bool is_interval() const { return kind_ == KindCode::interval; }
  [[nodiscard]] constexpr bool is_of_points() const {
    return kind_ == KindCode::date || kind_ == KindCode::timestamp ||
           kind_ == KindCode::timestamptz;
  }

  [[nodiscard]] constexpr Key infinity() const {
    return is_of_points() ? end_of_time : infinity_key;
  }

  // For points in time, these are PostgreSQL's limits.
  [[nodiscard]] constexpr KeyRange finite_keys() const {
    if (!is_of_points()) return {1 - infinity_key, infinity_key - 1};
    return kind_ == KindCode::date ? KeyRange{-2451545, 2145031948}
                                   : KeyRange{-211813488000000000, 9223371331199999999};
  }

  [[nodiscard]] constexpr bool is_finite(Key key) const {
    return key >= finite_keys().first && key <= finite_keys().last;
  }

  [[nodiscard]] constexpr bool holds(Key key) const {
    return is_finite(key) || key == infinity() || key == -infinity() ||
           (is_number() && key == nan_key);
  }

  // Keys that are sure to enclose every value with this one. Past 285 years, an interval's
  // microseconds are rounded.
  [[nodiscard]] KeyRange around(Key key) const {
    const bool is_rounded = is_interval() && is_finite(key) && std::abs(value_of(key)) >= 0x1p53;
    return is_rounded ? KeyRange{key - 1, key + 1} : KeyRange{key, key};
  }

  // Points in time overflowed the limit in buckets of half the width, so their range is about
  // `limit` times the most that the middle of a bucket is off. The spare ones are for the
  // infinities and the ends of the range.
  [[nodiscard]] size_t bucket_limit(double accuracy) const {
    constexpr size_t spare = 8;
    if (!is_of_points()) return usual_bucket_limit;
    return std::max(usual_bucket_limit, static_cast<size_t>(std::ceil(1 / accuracy)) + spare);
  }

  [[nodiscard]] Resolution coarsest(double accuracy) const {
    constexpr int fits_all_of_time = 54;
    return is_of_points() ? Resolution(fits_all_of_time) : Resolution::coarsest_for(accuracy);
  }

  // Each infinity has a bucket to itself.
  [[nodiscard]] int64_t bucket(Resolution resolution, Key key) const {
    if (!is_of_points()) return resolution.bucket(key);
    return is_endless(key) ? key : key >> resolution.shift();
  }

  // For a bucket that some key has.
  [[nodiscard]] KeyRange keys(Resolution resolution, int64_t bucket) const {
    if (!is_of_points()) return resolution.keys(bucket);
    if (is_endless(bucket)) return {bucket, bucket};
    const Key first = bucket << resolution.shift();
    const Key last = first | static_cast<Key>(low_mask(resolution.shift()));
    const auto [earliest, latest] = finite_keys();
    return {std::clamp(first, earliest, latest), std::clamp(last, earliest, latest)};
  }

 private:
  static bool is_endless(Key key) { return key == end_of_time || key == -end_of_time; }

  KindCode kind_;
};

// Takes a bucket to the one that holds it at a resolution which is no finer.
class Folding {
 public:
  Folding(Scale scale, Resolution from, Resolution to)
      : scale_(scale), from_(from), to_(to), dropped_bits_(to.shift() - from.shift()) {
    if (scale.is_of_points()) return;
    constexpr FloatKey least_normal = FloatKey{1} << mantissa_bits;
    first_normal_from_ = from.bucket(least_normal);
    first_normal_to_ = to.bucket(least_normal);
  }

  int64_t operator()(int64_t bucket) const {
    // From the least normal float on, every bucket holds equally many keys.
    const auto index = static_cast<uint64_t>(with_sign_of(bucket, bucket));
    if (index >= first_normal_from_) [[likely]] {
      const uint64_t folded = first_normal_to_ + ((index - first_normal_from_) >> dropped_bits_);
      return with_sign_of(bucket, static_cast<int64_t>(folded));
    }
    return scale_.bucket(to_, scale_.keys(from_, bucket).first);
  }

 private:
  Scale scale_;
  Resolution from_;
  Resolution to_;
  int dropped_bits_;
  uint64_t first_normal_from_ = UINT64_MAX;
  uint64_t first_normal_to_ = 0;
};

}  // namespace sketches::quantile
