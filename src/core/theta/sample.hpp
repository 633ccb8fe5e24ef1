// The hashes of a set that lie below a threshold, and set operations on them.
#pragma once

#include <cstdint>
#include <span>

#include "core/base/memory.hpp"

namespace sketches::theta {

// Hashes have 63 bits. As in DataSketches, 0 and this one are never kept.
constexpr uint64_t max_theta = INT64_MAX;

using Hashes = UnsetVector<uint64_t>;
using HashSpan = std::span<const uint64_t>;

struct Sample {
  uint64_t theta = max_theta;
  Hashes hashes;  // strictly rising, and all of the set's below `theta`

  void lower_theta(uint64_t limit);
  // The first hash that is dropped becomes theta, which keeps the estimate unbiased.
  void keep_smallest(size_t count);
  // Checks the order and the range of hashes that came from outside.
  void verify() const;
};

// Both inputs must be strictly rising. A union stops after the `most` smallest.
Hashes in_either(HashSpan a, HashSpan b, size_t most);
Hashes in_both(Hashes a, HashSpan b);
Hashes only_in_first(Hashes a, HashSpan b);

}  // namespace sketches::theta
