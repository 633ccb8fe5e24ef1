#include "core/quantile/histogram.hpp"

#include "core/quantile/edges.hpp"

namespace sketches::quantile {

Vector<Bin> histogram(const Distribution& distribution, int bins) {
  Vector<Bin> result;
  const auto add_special = [&](Key key) {
    const int64_t count = distribution.count_between(key, key).value;
    if (count > 0) result.push_back({key, key, count});
  };

  const Scale scale = distribution.scale();
  add_special(-scale.infinity());
  if (const auto keys = distribution.finite_keys()) {
    const Vector<Key> edge = edges(distribution, *keys, bins);
    for (size_t i = 1; i < edge.size(); ++i) {
      const Key last = edge[i] - (i + 1 < edge.size() ? 1 : 0);
      result.push_back({edge[i - 1], edge[i], distribution.count_between(edge[i - 1], last).value});
    }
  }
  add_special(scale.infinity());
  if (scale.is_number()) add_special(nan_key);
  return result;
}

}  // namespace sketches::quantile
