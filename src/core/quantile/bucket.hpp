// Buckets of numbers, by the top bits of their IEEE 754 pattern.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "core/base/bits.hpp"

namespace sketches::quantile {

constexpr int mantissa_bits = 52;

// An integer that orders numbers as PostgreSQL does: -0 is 0, and every NaN is above infinity.
using Key = int64_t;

constexpr Key infinity_key = 0x7ff0000000000000;
constexpr Key nan_key = 0x7ff8000000000000;

// Without a branch, since signs can be as random as a coin.
inline int64_t with_sign_of(int64_t sign, int64_t value) {
  return (value ^ (sign >> 63)) - (sign >> 63);
}

inline Key key_of(double value) {
  const auto bits = std::bit_cast<int64_t>(value);
  const int64_t magnitude = bits & INT64_MAX;
  return magnitude > infinity_key ? nan_key : with_sign_of(bits, magnitude);
}

inline double value_of(Key key) {
  const auto magnitude = std::bit_cast<double>(with_sign_of(key, key));
  return key < 0 ? -magnitude : magnitude;
}

inline bool is_key(Key key) {
  return key == nan_key || (key >= -infinity_key && key <= infinity_key);
}

struct KeyRange {
  Key first;
  Key last;
};

// Buckets that drop `shift` bits of the mantissa. They are numbered in order without gaps, and
// zero, NaN and each infinity have one to themselves.
class Resolution {
 public:
  explicit Resolution(int shift) : shift_(shift) {}

  // The coarsest at which the middle of a bucket is within `accuracy` of all of it.
  static Resolution coarsest_for(double accuracy) {
    int kept_bits = 1;
    while (std::ldexp(accuracy, kept_bits + 1) < 1) ++kept_bits;
    return Resolution(mantissa_bits - kept_bits);
  }

  [[nodiscard]] int shift() const { return shift_; }
  [[nodiscard]] double relative_error() const {
    return shift_ == 0 ? 0 : std::ldexp(0.5, -kept_bits());
  }

  [[nodiscard]] int64_t bucket(Key key) const {
    const auto magnitude = static_cast<uint64_t>(with_sign_of(key, key));
    int dropped = shift_;
    // A subnormal number has fewer bits, and keeps as many of them as any other. Zero can be
    // common, and needs no branch of its own.
    if (magnitude - 1 < low_mask(mantissa_bits)) [[unlikely]] {
      dropped = std::max(0, static_cast<int>(std::bit_width(magnitude)) - 1 - kept_bits());
    }
    const uint64_t index = (magnitude >> dropped) + (static_cast<uint64_t>(dropped) << kept_bits());
    return with_sign_of(key, static_cast<int64_t>(index)) & -static_cast<int64_t>(key != 0);
  }

  // For a bucket that some key has.
  [[nodiscard]] KeyRange keys(int64_t bucket) const {
    const int64_t index = with_sign_of(bucket, bucket);
    const int64_t dropped = std::clamp<int64_t>((index >> kept_bits()) - 1, 0, shift_);
    const Key near = (index - (dropped << kept_bits())) << dropped;
    const Key far =
        near >= infinity_key ? near : near + static_cast<Key>(low_mask(static_cast<int>(dropped)));
    return bucket < 0 ? KeyRange{-far, -near} : KeyRange{near, far};
  }

 private:
  [[nodiscard]] int kept_bits() const { return mantissa_bits - shift_; }

  int shift_;
};

}  // namespace sketches::quantile
