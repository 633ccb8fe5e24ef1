// How many values two sets share, and how many only the first has, by inclusion-exclusion.
#pragma once

#include "core/hll/hll.hpp"
#include "core/stats/confidence.hpp"

namespace sketches::hll {

Estimate intersection(const Hll::View& a, const Hll::View& b, Confidence confidence);
Estimate difference(const Hll::View& a, const Hll::View& b, Confidence confidence);

}  // namespace sketches::hll
