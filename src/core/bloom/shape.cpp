// Equal parameters must give equal sizes on every machine and in every release. So the sizing uses
// only the four operations that IEEE 754 rounds exactly, and never changes.
#include "core/bloom/shape.hpp"

#include <cmath>

#include "core/base/bisect.hpp"
#include "core/format/envelope.hpp"

namespace sketches::bloom {
namespace {

// Leaves room for the envelope.
constexpr uint32_t blocks_within(size_t bytes) { return bytes / block_bytes - 64; }

double power(double base, int exponent) {
  double result = 1;
  for (int i = 0; i < exponent; ++i) result *= base;
  return result;
}

// The best number for a blocked filter, which is below the classic log2(1 / rate).
int probes_for(double rate) {
  int halvings = 0;
  for (double doubled = 2 * rate; doubled <= 1; doubled *= 2) ++halvings;
  return halvings - halvings * halvings / 100;
}

// The false-positive rate when blocks hold a Poisson number of values with this mean. The classic
// formula takes all blocks as equally full, and so undersizes the filter.
double blocked_rate(double load, int probes) {
  const double clear_after_one = power(1 - 1.0 / block_bits, probes);
  double weight = 1;
  double weights = 1;
  double clear = 1;
  double sum = 0;
  for (int values = 1; values <= 2 * load + 64; ++values) {
    weight = weight * load / values;
    weights += weight;
    clear *= clear_after_one;
    sum += weight * power(1 - clear, probes);
  }
  // Covers the spread of the bits that a given number of values set, and of one filter's luck.
  const double margin = 1.03 + probes * probes / 1000.0;
  return sum / weights * margin;
}

}  // namespace

double strictest_short_rate(double capacity) {
  // Equal fingerprints may use up a quarter of the rate.
  return 4 * capacity / power(2, short_fingerprint_bits);
}

Shape Shape::from(double capacity, double rate) {
  const std::optional<Shape> shape = of_stored(capacity, rate);
  if (shape && shape->blocks <= blocks_within(max_dumpable_bytes)) return *shape;
  fail_with_hint(Cause::limit, "Lower the capacity, or raise the rate.",
                 "a Bloom filter of capacity %s and rate %s is over the limit of 512 MB",
                 number_text(std::ceil(capacity)).c_str(), number_text(rate).c_str());
}

std::optional<Shape> Shape::of_stored(double capacity, double rate) {
  capacity = std::ceil(capacity);
  const int probes = probes_for(rate);
  const int fingerprint_bits =
      rate >= strictest_short_rate(capacity) ? short_fingerprint_bits : long_fingerprint_bits;
  const double rate_of_blocks = rate - capacity / power(2, fingerprint_bits);
  const auto suffices = [&](uint32_t blocks) {
    const double load = capacity / blocks;
    return load <= block_bits && blocked_rate(load, probes) <= rate_of_blocks;
  };

  constexpr uint32_t most = blocks_within(max_stored_bytes);
  if (!suffices(most)) return std::nullopt;
  const auto blocks = static_cast<uint32_t>(least_enough(1, most, suffices));
  return Shape{static_cast<uint64_t>(capacity), rate, blocks, static_cast<uint8_t>(probes),
               static_cast<uint8_t>(fingerprint_bits)};
}

void Shape::describe(Info& info) const {
  if (is_growing()) return info.add("capacity", "growing");
  info.add("capacity", capacity);
  info.add("rate", rate);
}

}  // namespace sketches::bloom
