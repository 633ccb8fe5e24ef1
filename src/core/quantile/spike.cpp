#include "core/quantile/spike.hpp"

#include <charconv>
#include <numeric>

namespace sketches::quantile {
namespace {

// If a decimal of some length lies in the range, the one nearest its middle does.
FloatKey shortest_decimal(KeyRange keys) {
  const double middle = std::midpoint(value_of(keys.first), value_of(keys.last));
  for (int decimals = 0; decimals < std::numeric_limits<double>::digits10; ++decimals) {
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), middle,
                                    std::chars_format::scientific, decimals)
                          .ptr;
    double rounded = 0;
    std::from_chars(text.data(), end, rounded);
    if (key_of(rounded) >= keys.first && key_of(rounded) <= keys.last) return key_of(rounded);
  }
  return keys.first;
}

}  // namespace

std::optional<Spike> find_spike(KeyRange keys, uint64_t count, uint64_t below, uint64_t above) {
  // A bucket can be twice as wide as its neighbour, and small counts vary by chance.
  constexpr uint64_t times_higher = 3;
  constexpr uint64_t by_chance = 4;
  if (keys.first == keys.last || count / times_higher <= std::max(below, above) + by_chance) {
    return std::nullopt;
  }
  return Spike{shortest_decimal(keys), count - std::midpoint(below, above)};
}

}  // namespace sketches::quantile
