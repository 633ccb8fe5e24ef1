#include "core/quantile/quantile.hpp"

#include <map>

#include "core/quantile/histogram.hpp"
#include "properties.hpp"

namespace sketches::test {
namespace {

using quantile::Distribution;

using Weights = std::map<FloatKey, uint64_t>;

void expect_percentile(const Distribution& distribution, double fraction, FloatKey truth,
                       double accuracy) {
  const Distribution::Percentile answer = distribution.at(fraction);
  ASSERT_LE(key_of(answer.low), truth);
  ASSERT_GE(key_of(answer.high), truth);
  if (key_of(answer.value) == truth) return;
  ASSERT_LE(std::abs(answer.value / value_of(truth) - 1), accuracy) << fraction;
}

void expect_sound(const Quantile::View& view, const Weights& weights) {
  const Distribution distribution(view);
  std::map<uint64_t, FloatKey> by_rank;
  uint64_t total = 0;
  for (const auto& [key, weight] : weights) {
    by_rank[total += weight] = key;
    const Estimate up_to = distribution.count_up_to(key);
    ASSERT_TRUE(up_to.bounds.low <= up_to.value && up_to.value <= up_to.bounds.high);
    ASSERT_TRUE(std::cmp_less_equal(up_to.bounds.low, total) &&
                std::cmp_less_equal(total, up_to.bounds.high));
  }
  ASSERT_EQ(distribution.total(), total);
  const double accuracy = weights.size() <= Quantile::bucket_limit ? 0 : view.params().accuracy;
  for (int i = 0; i <= 200 && total > 0; ++i) {
    const double fraction = i / 200.0;
    const auto rank = static_cast<uint64_t>(std::ceil(fraction * static_cast<double>(total)));
    expect_percentile(distribution, fraction, by_rank.lower_bound(std::min(rank, total))->second,
                      accuracy);
  }
  uint64_t binned = 0;
  for (const quantile::Bin& bin : quantile::histogram(distribution, 7)) {
    ASSERT_GE(bin.count, 0);
    binned += bin.count;
  }
  EXPECT_EQ(binned, total);
}

template <double (*value_for)(const Row&)>
struct QuantileModel {
  using S = Quantile;
  static constexpr bool same_bytes = true;
  static Quantile::Params params(Random& random) {
    return {0.5 / static_cast<double>(random.zipf(5000))};
  }
  static Quantile::Params coarser(Quantile::Params params, Random& random) {
    return {std::lerp(params.accuracy, 0.5, std::pow(random.unit(), 4))};
  }
  static void add(auto& sketch, const Row& row) { sketch.add(value_for(row), row.weight); }
  static void check(const Quantile::View& view, Rows rows) {
    Weights weights;
    for (const Row& row : rows) weights[key_of(value_for(row))] += row.weight;
    expect_sound(view, weights);
  }
};

double signed_integer(const Row& row) {
  return static_cast<double>(row.at) - static_cast<double>(row.key);
}

// Any bit pattern, with many that are subnormal, infinite or NaN.
double any_float(const Row& row) {
  const uint64_t bits = split_mix(row.key, row.at);
  if (bits % 16 == 0) return std::array{HUGE_VAL, -HUGE_VAL, std::nan(""), -0.0}[bits / 16 % 4];
  return std::bit_cast<double>(bits % 4 == 1 ? bits >> (12 + bits / 4 % 52) : bits);
}

using QuantileModels = testing::Types<QuantileModel<signed_integer>, QuantileModel<any_float>>;
INSTANTIATE_TYPED_TEST_SUITE_P(Quantile, Laws, QuantileModels);

TEST(Quantile, EveryKeyLiesInItsBucket) {
  Random random(1);
  for (int trial = 0; trial < 200000; ++trial) {
    const Resolution resolution(random.between(0, 51));
    const FloatKey key = key_of(any_float({random.next(), 1, 0}));
    const int64_t bucket = resolution.bucket(key);
    const KeyRange keys = resolution.keys(bucket);
    ASSERT_TRUE(keys.first <= key && key <= keys.last);
    ASSERT_EQ(resolution.bucket(keys.first), bucket);
    ASSERT_EQ(resolution.bucket(keys.last), bucket);
    if (std::abs(key) < infinity_key) {
      ASSERT_EQ(resolution.bucket(keys.last + 1), bucket + 1);
    }
  }
}

TEST(Quantile, TenMillionLatenciesOverSixDecadesTakeAtMost4kB) {
  Random random(1);
  Sketch<Quantile> sketch;
  for (int row = 0; row < 10000000; ++row) sketch.body.add(std::pow(10, 6 * random.unit() - 2));
  EXPECT_LE(blob_of(sketch).size(), 4000 - 4);
}

}  // namespace
}  // namespace sketches::test
