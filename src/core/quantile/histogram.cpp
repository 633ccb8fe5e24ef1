#include "core/quantile/histogram.hpp"

namespace sketches::quantile {
namespace {

// Rounds to a power of ten that is small beside `width`, unless floats have no room for that.
template <class Round>
double rounded(double edge, double width, Round round) {
  const double exponent = std::floor(std::log10(width)) - 1;
  const double scale = std::pow(10, std::abs(exponent));
  const double result = exponent < 0 ? round(edge * scale) / scale : round(edge / scale) * scale;
  return std::isfinite(result) ? result : edge;
}

bool has_long_tail(const Distribution& distribution, double min, double max, int bins) {
  if (min <= 0 || max / min < 100) return false;
  const int64_t in_first =
      distribution.count_between(key_of(min), key_of(std::lerp(min, max, 1.0 / bins))).value;
  return in_first > distribution.count_between(key_of(min), key_of(max)).value / 2;
}

Vector<double> edges(const Distribution& distribution, double min, double max, int bins) {
  if (min == max) return {min, max};
  const bool by_ratio = has_long_tail(distribution, min, max, bins);
  const auto exact = [&](int i) {
    const double part = static_cast<double>(i) / bins;
    return by_ratio ? std::exp(std::lerp(std::log(min), std::log(max), part))
                    : std::lerp(min, max, part);
  };
  const auto width = [&](int i) {
    return std::min(exact(i + 1) - exact(i), by_ratio ? exact(i) : HUGE_VAL);
  };

  Vector<double> edges{
      std::min(min, rounded(min, width(0), [](double x) { return std::floor(x); }))};
  for (int i = 1; i < bins; ++i) {
    const double edge = rounded(exact(i), width(i), [](double x) { return std::round(x); });
    edges.push_back(std::min(std::max(edge, edges.back()), max));
  }
  edges.push_back(
      std::max(max, rounded(max, width(bins - 1), [](double x) { return std::ceil(x); })));
  return edges;
}

}  // namespace

Vector<Bin> histogram(const Distribution& distribution, int bins) {
  Vector<Bin> result;
  const auto add_special = [&](FloatKey key) {
    const int64_t count = distribution.count_between(key, key).value;
    if (count > 0) result.push_back({value_of(key), value_of(key), count});
  };

  add_special(-infinity_key);
  if (const auto keys = distribution.finite_keys()) {
    const Vector<double> edge =
        edges(distribution, value_of(keys->first), value_of(keys->last), bins);
    for (size_t i = 1; i < edge.size(); ++i) {
      const FloatKey last = key_of(edge[i]) - (i + 1 < edge.size() ? 1 : 0);
      // Adding 0 turns -0 into 0.
      result.push_back({edge[i - 1] + 0.0, edge[i] + 0.0,
                        distribution.count_between(key_of(edge[i - 1]), last).value});
    }
  }
  add_special(infinity_key);
  add_special(nan_key);
  return result;
}

}  // namespace sketches::quantile
