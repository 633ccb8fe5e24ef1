#include "core/quantile/spike.hpp"

#include <charconv>
#include <cstdlib>
#include <cstring>
#include <numeric>

namespace sketches::quantile {
namespace {

// A positive number, and how round it is: about the distance to the next that is as round.
struct Round {
  double value;
  double step;
};

// If a decimal of some length lies in the range, the one nearest its middle does.
Round shortest_decimal(double low, double high) {
  for (int decimals = 0; decimals < std::numeric_limits<double>::digits10 && std::isfinite(high);
       ++decimals) {
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), std::midpoint(low, high),
                      std::chars_format::scientific, decimals)
            .ptr;
    double rounded = 0;
    std::from_chars(text.data(), end, rounded);
    if (rounded < low || rounded > high) continue;
    const auto exponent = std::strtol(std::strchr(text.data(), 'e') + 1, nullptr, 10);
    return {rounded, std::pow(10.0, static_cast<double>(exponent - decimals))};
  }
  return {low, 0};
}

// Powers of two and units of time count for less than their spacing, as decimals are more common.
Round roundest(double low, double high) {
  Round best = shortest_decimal(low, high);
  const auto consider = [&](double value, double step) {
    if (value >= low && value <= high && step > best.step) best = {value, step};
  };
  const Round doubled = shortest_decimal(2 * low, 2 * high);
  consider(doubled.value / 2, doubled.step / 2);
  const double power_of_two = std::ldexp(1.0, std::ilogb(high));
  consider(power_of_two, power_of_two / 8);
  // Minutes, hours and days, in seconds and in milliseconds.
  for (const double unit : {60.0, 3600.0, 86400.0, 60e3, 3600e3, 86400e3}) {
    consider(std::floor(high / unit) * unit, unit / 2);
  }
  return best;
}

// The least or greatest value of all is a cap, unless it looks like a straggler beside a number
// that is too round to lie in the bucket by chance.
FloatKey likeliest_key(KeyRange keys, std::optional<FloatKey> extreme) {
  const double first = std::abs(value_of(keys.first));
  const double last = std::abs(value_of(keys.last));
  const Round round = roundest(std::min(first, last), std::max(first, last));
  if (extreme) {
    const double beyond_chance = 4 * std::abs(last - first);
    const auto is_round = [=](double value) {
      return roundest(value, value).step >= beyond_chance;
    };
    const double cap = std::abs(value_of(*extreme));
    const bool is_just_below_round = cap == std::floor(cap) && is_round(cap + 1);  // as 1023 is
    if (round.step < beyond_chance || is_round(cap) || is_just_below_round) return *extreme;
  }
  return with_sign_of(keys.first, key_of(round.value));
}

}  // namespace

std::optional<Spike> find_spike(KeyRange keys, uint64_t count, uint64_t below, uint64_t above,
                                std::optional<FloatKey> extreme) {
  // A bucket can be twice as wide as its neighbour, and small counts vary by chance.
  constexpr uint64_t times_higher = 3;
  constexpr uint64_t by_chance = 4;
  // Only damaged bytes give keys that are out of order.
  if (keys.first >= keys.last || count / times_higher <= std::max(below, above) + by_chance) {
    return std::nullopt;
  }
  return Spike{likeliest_key(keys, extreme), count - std::midpoint(below, above)};
}

std::optional<Spike> find_spike_in_microseconds(KeyRange keys, uint64_t count, uint64_t below,
                                                uint64_t above, std::optional<FloatKey> extreme) {
  constexpr double second = 1e6;
  const auto in_seconds = [](FloatKey key) { return key_of(value_of(key) / second); };
  if (extreme) extreme = in_seconds(*extreme);
  auto spike =
      find_spike({in_seconds(keys.first), in_seconds(keys.last)}, count, below, above, extreme);
  if (spike) {
    const FloatKey key = key_of(std::round(value_of(spike->key) * second));
    spike->key = std::min(std::max(key, keys.first), keys.last);
  }
  return spike;
}

}  // namespace sketches::quantile
