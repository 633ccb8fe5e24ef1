// What a Bloom filter's fill says of its values and of its false positives.
#pragma once

#include "core/bloom/bloom.hpp"
#include "core/stats/confidence.hpp"

namespace sketches::bloom {

// The number of distinct values.
double count(const Bloom::View& filter);
Bounds bounds(const Bloom::View& filter, Confidence confidence);

double false_positive_rate(const Bloom::View& filter);

}  // namespace sketches::bloom
