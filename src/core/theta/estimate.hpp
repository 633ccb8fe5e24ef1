// What a Theta sketch says about the size of its set, and two about their overlap.
#pragma once

#include "core/stats/confidence.hpp"
#include "core/theta/theta.hpp"

namespace sketches::theta {

// These two read only the head of the sketch.
int64_t count(const Theta::View& sketch);
Bounds bounds(const Theta::View& sketch, Confidence confidence);

struct Share {
  double estimate;
  double low;
  double high;
};

// The share of the values in either set that are in both. Two empty sets are equal, and have 1.
Share jaccard(const Theta::View& a, const Theta::View& b, Confidence confidence);

}  // namespace sketches::theta
