// Counts and their bounds. They are SQL bigints, so they stop at 2^63 - 1.
#pragma once

#include <cinttypes>
#include <cmath>
#include <cstdint>
#include <limits>

#include "core/base/error.hpp"

namespace sketches {

constexpr uint64_t max_count = std::numeric_limits<int64_t>::max();

struct Bounds {
  int64_t low = 0;
  int64_t high = 0;
};

struct Estimate {
  int64_t value = 0;
  Bounds bounds;
};

inline uint64_t checked_weight(int64_t weight) {
  if (weight < 0) {
    fail(Cause::invalid_parameter, "weight must be between 0 and %" PRIu64 ", not %" PRId64,
         max_count, weight);
  }
  return static_cast<uint64_t>(weight);
}

// `total` must itself be at most max_count.
inline uint64_t checked_total(uint64_t total, uint64_t more) {
  if (more > max_count - total) [[unlikely]] {
    fail(Cause::overflow, "the total weight of a sketch must be at most %" PRIu64, max_count);
  }
  return total + more;
}

// The nearest count. Estimates can be negative or infinite.
inline int64_t nearest_count(double estimate) {
  if (estimate >= 0x1p63) return max_count;
  return estimate > 0 ? std::llround(estimate) : 0;
}

}  // namespace sketches
