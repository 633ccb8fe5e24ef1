// Where the bins of a histogram begin and end.
#pragma once

#include "core/quantile/distribution.hpp"

namespace sketches::quantile {

// The round edges of at most so many bins that cover these finite keys, in order.
Vector<Key> edges(const Distribution& distribution, KeyRange keys, int bins);

}  // namespace sketches::quantile
