// Bounds of a Count-Min count, and the size of a join.
#pragma once

#include "core/cms/cms.hpp"
#include "core/stats/confidence.hpp"

namespace sketches::cms {

// How far over the truth a value's count may be.
uint64_t overcount(const Cms::View& sketch, Confidence confidence);

Bounds bounds(const Cms::View& sketch, uint64_t hash, Confidence confidence);

// The sum over all values of their count in one sketch times their count in the other. Never below
// the truth.
int64_t inner_product(const Cms::View& a, const Cms::View& b);
Bounds inner_product_bounds(const Cms::View& a, const Cms::View& b, Confidence confidence);

}  // namespace sketches::cms
