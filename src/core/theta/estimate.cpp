// However a set was made, each of its values is in the sample with the same chance, so the number
// of hashes is binomial. The bounds invert its tails, as in Clopper and Pearson, "The Use of
// Confidence or Fiducial Limits Illustrated in the Case of the Binomial" (1934). A normal
// approximation would fail where it matters most: for the few hashes that are left of a small
// overlap.
#include "core/theta/estimate.hpp"

#include "core/base/bisect.hpp"

namespace sketches::theta {
namespace {

// The chances of at most and of at least the successes that were seen.
struct Tails {
  double at_most;
  double at_least;
};

// The chances of more than that many successes, in units of the chance of just that many. So no
// factorial is needed, whose logarithm would lose every digit at 10^18 trials.
double weight_above(double successes, double failures, double odds) {
  constexpr double overwhelming = 1e30;
  constexpr double negligible = 1e-10;
  double sum = 0;
  for (double term = 1; failures > 0 && sum < overwhelming && term > sum * negligible;) {
    term *= odds * failures-- / ++successes;
    sum += term;
  }
  return sum;
}

Tails binomial_tails(int64_t successes, int64_t trials, double odds) {
  const auto seen = static_cast<double>(successes);
  const auto missed = static_cast<double>(trials - successes);
  const double above = weight_above(seen, missed, odds);
  const double below = weight_above(missed, seen, 1 / odds);
  return {(1 + below) / (1 + below + above), (1 + above) / (1 + below + above)};
}

double odds_of(uint64_t part, uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole - part);
}

double risk_on_each_side(Confidence confidence) { return (1 - confidence.level()) / 2; }

Share share_with_bounds(int64_t successes, int64_t trials, Confidence confidence) {
  constexpr int64_t steps = int64_t{1} << 36;
  const double risk = risk_on_each_side(confidence);
  const auto tails = [&](int64_t step) {
    return binomial_tails(successes, trials, odds_of(step, steps));
  };
  const int64_t low =
      least_enough(1, steps, [&](int64_t step) { return tails(step).at_least > risk; }) - 1;
  const int64_t high =
      least_enough(1, steps, [&](int64_t step) { return tails(step).at_most <= risk; });
  const double estimate =
      static_cast<double>(successes) / static_cast<double>(std::max<int64_t>(trials, 1));
  return {estimate, std::min(estimate, static_cast<double>(low) / steps),
          std::max(estimate, static_cast<double>(high) / steps)};
}

}  // namespace

int64_t count(const Theta::View& sketch) {
  return nearest_count(static_cast<double>(sketch.size()) / sketch.sampled_share());
}

Bounds bounds(const Theta::View& sketch, Confidence confidence) {
  const auto seen = static_cast<int64_t>(sketch.size());
  if (sketch.is_exact()) return {seen, seen};
  const double risk = risk_on_each_side(confidence);
  const double odds = odds_of(sketch.theta(), max_theta);
  const auto is_large_enough = [&](int64_t values) {
    return binomial_tails(seen, values, odds).at_least > risk;
  };
  const auto is_next_too_large = [&](int64_t values) {
    return binomial_tails(seen, values + 1, odds).at_most <= risk;
  };
  const int64_t estimate = count(sketch);
  return {least_enough(seen, estimate, is_large_enough),
          least_enough(estimate, max_count, is_next_too_large)};
}

Share jaccard(const Theta::View& a, const Theta::View& b, Confidence confidence) {
  if (a.empty() && b.empty()) return {1, 1, 1};
  const uint64_t theta = std::min(a.theta(), b.theta());
  Hashes ours = a.hashes_below(theta);
  const Hashes theirs = b.hashes_below(theta);
  const auto sizes = static_cast<int64_t>(ours.size() + theirs.size());
  const auto both = static_cast<int64_t>(in_both(std::move(ours), theirs).size());
  const int64_t either = sizes - both;
  // An empty set has nothing in common with one that is known to have a value.
  if (theta == max_theta || ((a.empty() || b.empty()) && either > 0)) {
    const double exact = static_cast<double>(both) / static_cast<double>(either);
    return {exact, exact, exact};
  }
  return share_with_bounds(both, either, confidence);
}

}  // namespace sketches::theta
