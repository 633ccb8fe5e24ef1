#include "core/format/number.hpp"

#include <charconv>
#include <cmath>

namespace sketches {
namespace {

constexpr size_t exponent_bytes = 8;

std::optional<int64_t> as_integer(bool negative, std::string_view digits, int64_t exponent) {
  constexpr int64_t max_digits = 19;  // of a bigint; they fit in 64 unsigned bits
  if (exponent < 0 || static_cast<int64_t>(digits.size()) + exponent > max_digits) {
    return std::nullopt;
  }
  uint64_t magnitude = 0;
  for (const char digit : digits) magnitude = magnitude * 10 + (digit - '0');
  for (int64_t i = 0; i < exponent; ++i) magnitude *= 10;
  if (magnitude > uint64_t{INT64_MAX} + (negative ? 1 : 0)) return std::nullopt;
  return static_cast<int64_t>(negative ? 0 - magnitude : magnitude);
}

void append_integer_text(int64_t value, Buffer& out) {
  std::array<char, 24> text{};
  out.append({text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr});
}

// From d[.ddd]e±dd.
void append_scientific(bool negative, std::string_view scientific, Buffer& out) {
  const size_t e = scientific.rfind('e');
  const std::string_view fraction = e > 1 ? scientific.substr(2, e - 2) : "";
  int exponent = 0;
  std::from_chars(&scientific[e + (scientific[e + 1] == '+' ? 2 : 1)],
                  scientific.data() + scientific.size(), exponent);

  DecimalWriter decimal(negative, out);
  out.put<char>(scientific[0]);
  out.append(fraction);
  decimal.finish(exponent - static_cast<int64_t>(fraction.size()));
}

}  // namespace

DecimalWriter::DecimalWriter(bool negative, Buffer& out)
    : out_(out), start_(out.size()), negative_(negative) {
  out.extend(exponent_bytes);
  if (negative) out.put<char>('-');
}

void DecimalWriter::finish(int64_t exponent) {
  const size_t digits_start = start_ + exponent_bytes + (negative_ ? 1 : 0);
  std::string_view digits = text_of(out_.bytes().subspan(digits_start));
  while (digits.starts_with('0')) digits.remove_prefix(1);
  for (; digits.ends_with('0'); ++exponent) digits.remove_suffix(1);

  if (const auto integer = as_integer(negative_, digits, digits.empty() ? 0 : exponent)) {
    out_.truncate(start_);
    out_.put<int64_t>(*integer);
    return;
  }
  store<int64_t>(out_.data() + start_, exponent);
  std::memmove(out_.data() + digits_start, digits.data(), digits.size());
  out_.truncate(digits_start + digits.size());
}

void append_number(double value, Buffer& out) {
  if (const auto integer = as_integer(value)) return out.put<int64_t>(*integer);
  if (std::isnan(value)) return out.append("NaN");
  if (std::isinf(value)) return out.append(value > 0 ? "inf" : "-inf");

  std::array<char, 32> text{};
  const char* end = std::to_chars(text.data(), text.data() + text.size(), std::abs(value),
                                  std::chars_format::scientific)
                        .ptr;
  append_scientific(value < 0, {text.data(), end}, out);
}

void append_rounded_number(double value, int digits, Buffer& out) {
  if (!std::isfinite(value)) return append_number(value, out);
  std::array<char, 32> text{};
  const char* end = std::to_chars(text.data(), text.data() + text.size(), std::abs(value),
                                  std::chars_format::scientific, digits - 1)
                        .ptr;
  append_scientific(value < 0, {text.data(), end}, out);
}

void append_number_text(Bytes canonical, Buffer& out) {
  if (canonical.size() < exponent_bytes) return out.append(canonical);
  const auto leading = load<int64_t>(canonical.data());
  if (canonical.size() > exponent_bytes) {
    out.append(canonical.subspan(exponent_bytes));
    out.put<char>('e');
  }
  append_integer_text(leading, out);
}

size_t significant_digits(Bytes canonical) {
  if (canonical.size() < exponent_bytes) return 0;
  if (canonical.size() > exponent_bytes) {
    return canonical.size() - exponent_bytes - (canonical[exponent_bytes] == '-' ? 1 : 0);
  }
  size_t digits = 0;
  for (auto rest = load<int64_t>(canonical.data()); rest != 0; rest /= 10) {
    if (digits > 0 || rest % 10 != 0) ++digits;
  }
  return digits;
}

template <class Float>
std::optional<Float> nearest_float(Bytes canonical) {
  Buffer decimal;
  append_number_text(canonical, decimal);
  const std::string_view text = text_of(decimal.bytes());
  Float value = 0;
  const std::errc error = std::from_chars(text.data(), text.data() + text.size(), value).ec;
  return error == std::errc() ? std::optional(value) : std::nullopt;
}

template std::optional<float> nearest_float(Bytes canonical);
template std::optional<double> nearest_float(Bytes canonical);

}  // namespace sketches
