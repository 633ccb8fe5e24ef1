// A histogram for people to read.
#pragma once

#include "core/quantile/distribution.hpp"

namespace sketches::quantile {

constexpr Range bins_range{"bins", 1, 10000};

// Holds the values from `low` to just below `high`. The last finite bin holds `high` too.
struct Bin {
  Key low;
  Key high;
  int64_t count;
};

// Bins of equal width with round edges, or of equal ratio where a long tail would put most values
// in the first. NaN and the infinities get one more bin each. The counts add up to the total.
Vector<Bin> histogram(const Distribution& distribution, int bins);

}  // namespace sketches::quantile
