// Sums and means of a quantile sketch's values, from its buckets.
#pragma once

#include "core/quantile/distribution.hpp"

namespace sketches::quantile {

constexpr Range from_fraction_range{"from_q", 0, 1, Range::Type::real};
constexpr Range to_fraction_range{"to_q", 0, 1, Range::Type::real};

// Of n values in order, leaves out the first floor(from * n) and all after the first ceil(to * n).
// There must be a value.
Answer mean(const Distribution& distribution, double from = 0, double to = 1);

// There must be a value. Fails for points in time.
Answer sum(const Distribution& distribution);

}  // namespace sketches::quantile
