// How many values two sets share, and how many only the first has, by inclusion-exclusion.
#pragma once

#include "core/confidence.hpp"
#include "core/hll/hll.hpp"

namespace sketches::hll {

Estimate intersection(const Hll::View& a, const Hll::View& b, Confidence confidence);
Estimate difference(const Hll::View& a, const Hll::View& b, Confidence confidence);

}  // namespace sketches::hll
