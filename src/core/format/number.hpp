// The canonical bytes of a number, which are the same for every type that can hold it.
//
// An integer in the range of bigint is its 8 bytes. NaN and the infinities are "NaN", "inf" and
// "-inf". Any other number is digits * 10^exponent: the exponent in 8 bytes, then in ASCII a minus
// sign if negative and the digits, with no zero at either end. So the length tells which it is.
#pragma once

#include <optional>

#include "core/base/bytes.hpp"

namespace sketches {

inline std::optional<int64_t> as_integer(double value) {
  if (!(value >= -0x1p63 && value < 0x1p63)) return std::nullopt;
  const auto integer = static_cast<int64_t>(value);
  return static_cast<double>(integer) == value ? std::optional(integer) : std::nullopt;
}

// A float that is no bigint stands for the shortest decimal that reads back as it. So 0.1::float8
// is one value with 0.1::numeric, as `=` says, and no two floats become one.
void append_number(double value, Buffer& out);

// The decimal of at most 17 significant digits that is nearest to a float.
void append_rounded_number(double value, int digits, Buffer& out);

// Writes a decimal whose digits the caller appends to `out` between the two calls.
class DecimalWriter {
 public:
  DecimalWriter(bool negative, Buffer& out);
  // The last digit appended stands for 10^exponent.
  void finish(int64_t exponent);

 private:
  Buffer& out_;
  size_t start_;
  bool negative_;
};

// Appends text that numeric's input function reads as that number.
void append_number_text(Bytes canonical, Buffer& out);

// Without the zeros at either end. None for 0, NaN and the infinities.
size_t significant_digits(Bytes canonical);

// For float and double. Nothing if the number is out of that type's range.
template <class Float>
std::optional<Float> nearest_float(Bytes canonical);

}  // namespace sketches
