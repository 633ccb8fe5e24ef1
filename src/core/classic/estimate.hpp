// Distinct counts from a census of the registers: the likeliest count, less its bias.
//
// The likelihood is that of Ertl, "New Cardinality Estimation Algorithms for HyperLogLog Sketches"
// (2017).
#pragma once

#include "core/classic/shape.hpp"
#include "core/stats/confidence.hpp"

namespace sketches::classic {

// Every register is at its top, so the count is only known to be large.
bool is_saturated(const Census& census);

// So few registers are set that their number tells nearly as much as their ranks.
inline bool is_small_set(const Shape& shape, size_t set) { return set <= shape.registers() / 32; }
double small_set_estimate(const Shape& shape, size_t set);

// These two fail if the census is saturated.
double estimate(const Census& census);
double relative_standard_error(const Census& census);

Bounds bounds(const Census& census, Confidence confidence);

}  // namespace sketches::classic
