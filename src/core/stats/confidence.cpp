#include "core/stats/confidence.hpp"

#include <numbers>

namespace sketches {

double Confidence::standard_errors() const {
  // Newton's method on log erfc, which is concave, from a start above the root.
  const double log_tails = std::log1p(-level_);
  double x = std::sqrt(-log_tails);
  for (int step = 0; step < 5; ++step) {
    const double tails = std::erfc(x);
    x += (std::log(tails) - log_tails) * tails / (2 * std::numbers::inv_sqrtpi * std::exp(-x * x));
  }
  return x * std::numbers::sqrt2;
}

Bounds Confidence::around(double estimate, double standard_error, uint64_t at_least) const {
  const double factor = std::exp(standard_errors() * standard_error / estimate);
  const auto floor = static_cast<int64_t>(at_least);
  return {std::max(floor, nearest_count(estimate / factor)),
          std::max(floor, nearest_count(estimate * factor))};
}

Bounds Confidence::with_collisions(uint64_t seen, double collisions) const {
  const double estimate = static_cast<double>(seen) + collisions;
  constexpr double nearly_normal = 30;
  if (collisions > nearly_normal) return around(estimate, std::sqrt(collisions), seen);

  // The upper quantile of a Poisson count.
  auto high = static_cast<int64_t>(seen);
  double chance = std::exp(-collisions);
  double covered = chance;
  for (int hidden = 1; covered < level_ && chance > 0; ++hidden, ++high) {
    chance *= collisions / hidden;
    covered += chance;
  }
  return {static_cast<int64_t>(seen), std::max(high, nearest_count(estimate))};
}

}  // namespace sketches
