#include "core/bloom/estimate.hpp"

namespace sketches::bloom {
namespace {

Bounds bounds_of_content(const Filter::View& filter, Confidence confidence) {
  const Tally content = Tally::of_content(filter);
  if (filter.form() == Filter::Form::list) {
    return confidence.with_collisions(
        filter.listed(), collisions(filter.params(), static_cast<double>(filter.listed())));
  }
  if (content.estimate <= 0) return {};
  Bounds bounds = confidence.around(content.estimate, std::sqrt(content.variance), 0);
  if (content.high == Tally::unlimited) bounds.high = max_count;
  return bounds;
}

}  // namespace

double count(const Bloom::View& filter) { return filter.tally().estimate; }

Bounds bounds(const Bloom::View& filter, Confidence confidence) {
  const Bounds content = bounds_of_content(filter, confidence);
  if (!filter.has_own_tally()) return content;
  const Tally tally = filter.tally();
  const double errors = confidence.standard_errors();
  // A count of rare accidents has a longer tail than the normal distribution.
  const double skew = std::max(0.0, errors * errors - 1) / 6;
  const double margin = errors * std::sqrt(tally.variance) + skew;
  // Every value is in the content, so that bounds them too.
  const int64_t high = std::min(content.high, nearest_count(tally.high + margin));
  return {nearest_count(tally.low - margin), std::max(high, nearest_count(tally.estimate))};
}

}  // namespace sketches::bloom
