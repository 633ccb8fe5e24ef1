// The number of distinct values in a Bloom filter.
#pragma once

#include "core/bloom/bloom.hpp"
#include "core/bloom/fill.hpp"
#include "core/stats/confidence.hpp"

namespace sketches::bloom {

double count(const Bloom::View& filter);
Bounds bounds(const Bloom::View& filter, Confidence confidence);

}  // namespace sketches::bloom
