// Distinct counts from the number of ones at each rank, by maximum likelihood.
#pragma once

#include "core/hll/cell.hpp"
#include "core/stats/confidence.hpp"

namespace sketches::hll {

double estimate(const RankCounts& counts);
Bounds bounds(const RankCounts& counts, Confidence confidence);
double relative_standard_error(const RankCounts& counts);

// How many more values than tokens a small set is expected to have.
double token_collisions(uint64_t tokens);

// The covariance of the estimates for two sets of these sizes, which share `common` values.
double covariance(int precision, double first, double second, double common);

}  // namespace sketches::hll
