#include "core/stats/info.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace sketches {
namespace {

template <class... Number>
Text chars_of(Number... number_and_format) {
  std::array<char, 32> digits{};
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), number_and_format...).ptr};
}

}  // namespace

Text number_text(double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  const bool everyday = std::abs(value) >= 1e-9 && std::abs(value) < 1e15;
  return everyday ? chars_of(value, std::chars_format::fixed) : chars_of(value);
}

Info::Entry& Info::append(const char* name) {
  Entry& entry = entries_.emplace_back();
  entry.name = name;
  return entry;
}

Text Info::text() const {
  Text text;
  for (const Entry& entry : entries_) {
    if (!text.empty()) text += ", ";
    text += entry.name;
    text += ' ';
    if (const auto* integer = std::get_if<int64_t>(&entry.value)) {
      text += chars_of(*integer);
    } else if (const auto* real = std::get_if<double>(&entry.value)) {
      text += number_text(*real);
    } else {
      text += std::get<Text>(entry.value);
    }
  }
  return text;
}

}  // namespace sketches
