#include "core/quantile/edges.hpp"

namespace sketches::quantile {
namespace {

// A unit of the clock that is small beside `width`. Both are in microseconds.
int64_t time_unit_for(double width) {
  constexpr int64_t second = 1000000;
  constexpr std::array<int64_t, 12> units{86400 * second, 3600 * second, 600 * second, 60 * second,
                                          10 * second,    second,        100000,       10000,
                                          1000,           100,           10,           1};
  return *std::find_if(units.begin(), units.end() - 1,
                       [=](int64_t unit) { return static_cast<double>(unit) * 10 <= width; });
}

// Rounds to a power of ten that is small beside `width`, unless floats have no room for that.
template <class Round>
double rounded(Scale scale, double edge, double width, Round round) {
  if (scale.is_interval()) {
    const auto unit = static_cast<double>(time_unit_for(width));
    return round(edge / unit) * unit;
  }
  const double exponent = std::floor(std::log10(width)) - 1;
  const double power = std::pow(10, std::abs(exponent));
  const double result = exponent < 0 ? round(edge * power) / power : round(edge / power) * power;
  return std::isfinite(result) ? result : edge;
}

bool has_long_tail(const Distribution& distribution, double min, double max, int bins) {
  if (min <= 0 || max / min < 100) return false;
  const int64_t in_first =
      distribution.count_between(key_of(min), key_of(std::lerp(min, max, 1.0 / bins))).value;
  return in_first > distribution.count_between(key_of(min), key_of(max)).value / 2;
}

Vector<Key> edges_of_amounts(const Distribution& distribution, double min, double max, int bins) {
  const Scale scale = distribution.scale();
  const bool by_ratio = has_long_tail(distribution, min, max, bins);
  const auto exact = [&](int i) {
    const double part = static_cast<double>(i) / bins;
    return by_ratio ? std::exp(std::lerp(std::log(min), std::log(max), part))
                    : std::lerp(min, max, part);
  };
  const auto width = [&](int i) {
    return std::min(exact(i + 1) - exact(i), by_ratio ? exact(i) : HUGE_VAL);
  };

  double edge =
      std::min(min, rounded(scale, min, width(0), [](double x) { return std::floor(x); }));
  Vector<Key> edges{key_of(edge)};
  for (int i = 1; i < bins; ++i) {
    const double next = rounded(scale, exact(i), width(i), [](double x) { return std::round(x); });
    edge = std::min(std::max(next, edge), max);
    if (scale.is_number() || key_of(edge) != edges.back()) edges.push_back(key_of(edge));
  }
  edges.push_back(key_of(
      std::max(max, rounded(scale, max, width(bins - 1), [](double x) { return std::ceil(x); }))));
  return edges;
}

Vector<Key> edges_of_points(Scale scale, KeyRange keys, int bins) {
  const __int128 ticks = __int128{keys.last} - keys.first + 1;
  const int64_t unit =
      scale.kind() == KindCode::date ? 1 : time_unit_for(static_cast<double>(ticks) / bins);
  // The earliest timestamp is a midnight.
  const KeyRange valid = scale.finite_keys();
  const auto rounded_down = [&](__int128 key) {
    return static_cast<Key>(std::min<__int128>(key - (key - valid.first) % unit, valid.last));
  };

  Vector<Key> edges{rounded_down(keys.first)};
  for (int i = 1; i < bins; ++i) {
    const Key edge = rounded_down(keys.first + ticks * i / bins + unit / 2);
    if (edge > edges.back()) edges.push_back(edge);
  }
  edges.push_back(rounded_down(__int128{keys.last} + unit - 1));
  return edges;
}

}  // namespace

Vector<Key> edges(const Distribution& distribution, KeyRange keys, int bins) {
  if (keys.first == keys.last) return {keys.first, keys.last};
  if (distribution.scale().is_of_points()) return edges_of_points(distribution.scale(), keys, bins);
  return edges_of_amounts(distribution, value_of(keys.first), value_of(keys.last), bins);
}

}  // namespace sketches::quantile
