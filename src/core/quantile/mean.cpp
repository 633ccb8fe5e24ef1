#include "core/quantile/mean.hpp"

namespace sketches::quantile {
namespace {

using Shares = std::span<const Distribution::Share>;

// The answer if a value is infinite or NaN.
std::optional<Answer> unless_finite(Scale scale, Shares shares) {
  const Key least = shares.front().each.value;
  const Key greatest = shares.back().each.value;
  if (scale.is_finite(least) && scale.is_finite(greatest)) return std::nullopt;
  Key key = scale.is_finite(greatest) ? least : greatest;
  if (least == -scale.infinity() && greatest == scale.infinity()) {
    if (!scale.is_number()) {
      fail(Cause::overflow, "%s values from -infinity to infinity have no sum or mean",
           kind_name(scalar_kind(scale.kind())).c_str());
    }
    key = nan_key;
  }
  return Answer{key, key, key};
}

Answer mean_of_points(Shares shares, uint64_t count) {
  // Counted from the earliest key of all, so that division rounds down.
  const auto quotient = [&](Key Answer::*part, uint64_t rounding) {
    constexpr uint64_t sign = uint64_t{1} << 63;
    unsigned __int128 total = rounding;
    for (const Distribution::Share& share : shares) {
      total += static_cast<unsigned __int128>(static_cast<uint64_t>(share.each.*part) ^ sign) *
               share.count;
    }
    return static_cast<Key>(static_cast<uint64_t>(total / count) ^ sign);
  };
  return {quotient(&Answer::value, count / 2), quotient(&Answer::low, 0),
          quotient(&Answer::high, count - 1)};
}

// In multiples of `unit`, which keeps a total of the largest floats finite.
struct Total {
  double unit = 1;
  double value = 0;
  double low = 0;
  double high = 0;
};

Total total_of(Shares shares, uint64_t count, bool are_whole) {
  const auto size_of = [](const Answer& each) {
    return std::max(std::abs(value_of(each.low)), std::abs(value_of(each.high)));
  };
  Total total;
  if (std::max(size_of(shares.front().each), size_of(shares.back().each)) > 0x1p900)
    total.unit = 0x1p100;
  double size = 0;
  for (const Distribution::Share& share : shares) {
    const double times = static_cast<double>(share.count) / total.unit;
    total.value += times * value_of(share.each.value);
    total.low += times * value_of(share.each.low);
    total.high += times * value_of(share.each.high);
    size += times * size_of(share.each);
  }
  if (are_whole && size * total.unit < 0x1p53 && count < uint64_t{1} << 53) return total;

  // Room for a rounding at each row. That covers those above, those of the values on their way in,
  // and those of the server's own sum.
  constexpr uint64_t most_rows = uint64_t{1} << 32;
  const double slack = size * (static_cast<double>(std::min(count, most_rows) + 4) * 0x1p-52);
  total.low -= slack;
  total.high += slack;
  return total;
}

double quotient_toward(double limit, double dividend, double divisor) {
  const double nearest = dividend / divisor;
  const double excess = std::fma(nearest, divisor, -dividend);
  return (limit < 0 ? excess > 0 : excess < 0) ? std::nextafter(nearest, limit) : nearest;
}

// An interval is a whole number of microseconds.
Answer answer_of(Scale scale, double value, double low, double high) {
  if (scale.is_number()) return {key_of(value), key_of(low), key_of(high)};
  return {key_of(std::round(value)), key_of(std::floor(low)), key_of(std::ceil(high))};
}

}  // namespace

Answer mean(const Distribution& distribution, double from, double to) {
  const uint64_t all = distribution.total();
  // 0.07 * 100 is a little over 7, and must not take in an eighth value.
  const auto scaled = [=](double fraction) {
    const double rank = fraction * static_cast<double>(all);
    return std::abs(rank - std::round(rank)) <= rank * 0x1p-51 ? std::round(rank) : rank;
  };
  const uint64_t skipped = std::min<uint64_t>(nearest_count(std::floor(scaled(from))), all - 1);
  const uint64_t last =
      to == 1 ? all : std::clamp<uint64_t>(nearest_count(std::ceil(scaled(to))), skipped + 1, all);
  const uint64_t count = last - skipped;

  const Scale scale = distribution.scale();
  const Vector<Distribution::Share> shares = distribution.shares(skipped, last);
  if (const auto answer = unless_finite(scale, shares)) return *answer;
  if (scale.is_of_points()) return mean_of_points(shares, count);

  const Total total = total_of(shares, count, distribution.is_whole());
  const double divisor = static_cast<double>(count) / total.unit;
  const auto among_values = [&](double mean) {
    return std::min(std::max(mean, value_of(shares.front().each.low)),
                    value_of(shares.back().each.high));
  };
  return answer_of(scale, among_values(total.value / divisor),
                   among_values(quotient_toward(-HUGE_VAL, total.low, divisor)),
                   among_values(quotient_toward(HUGE_VAL, total.high, divisor)));
}

Answer sum(const Distribution& distribution) {
  const Scale scale = distribution.scale();
  if (scale.is_of_points()) {
    fail(Cause::mismatch, "%s values have no sum", kind_name(scalar_kind(scale.kind())).c_str());
  }
  const Vector<Distribution::Share> shares = distribution.shares(0, distribution.total());
  if (const auto answer = unless_finite(scale, shares)) return *answer;

  const Total total = total_of(shares, distribution.total(), distribution.is_whole());
  const double low = total.low * total.unit;
  const double high = total.high * total.unit;
  if (!std::isfinite(low) || !std::isfinite(high))
    fail(Cause::overflow, "the sum may be out of range for double precision");
  return answer_of(scale, total.value * total.unit, low, high);
}

}  // namespace sketches::quantile
