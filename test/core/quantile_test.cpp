#include "core/quantile/quantile.hpp"

#include <map>

#include "core/quantile/histogram.hpp"
#include "core/quantile/mean.hpp"
#include "properties.hpp"

namespace sketches::test {
namespace {

using quantile::Answer;
using quantile::Distribution;
using quantile::Key;
using quantile::Scale;

using Weights = std::map<Key, uint64_t>;

long double number_of(Scale scale, Key key) {
  return scale.is_of_points() && scale.is_finite(key) ? static_cast<long double>(key)
         : scale.is_of_points()                       ? HUGE_VALL * key
                                                      : value_of(key);
}

// What an error of 1 is, for this true value.
long double unit_of_error(Scale scale, const Weights& weights, Key truth) {
  if (!scale.is_of_points()) return std::abs(value_of(truth));
  return number_of(scale, std::prev(weights.lower_bound(scale.infinity()))->first) -
         number_of(scale, weights.upper_bound(-scale.infinity())->first);
}

void expect_percentile(Scale scale, const Weights& weights, Answer answer, Key truth,
                       double accuracy) {
  ASSERT_LE(answer.low, truth);
  ASSERT_GE(answer.high, truth);
  if (answer.value == truth) return;
  ASSERT_LE(std::abs(number_of(scale, answer.value) - number_of(scale, truth)),
            accuracy * unit_of_error(scale, weights, truth));
}

void expect_mean(const Distribution& distribution, const Weights& weights, double from, double to) {
  const Scale scale = distribution.scale();
  const auto all = static_cast<double>(distribution.total());
  const auto skipped = static_cast<uint64_t>(std::floor(from * all));
  const auto last = static_cast<uint64_t>(std::ceil(to * all));
  long double sum = 0;
  uint64_t rank = 0;
  for (const auto& [key, weight] : weights) {
    const uint64_t before = std::clamp(rank, skipped, last);
    const uint64_t count = std::clamp(rank += weight, skipped, last) - before;
    if (count > 0) sum += number_of(scale, key) * count;
  }
  if (std::isnan(sum) && !scale.is_number()) {
    EXPECT_NE(failure_of([&] { quantile::mean(distribution, from, to); }), "");
    return;
  }
  const Answer mean = quantile::mean(distribution, from, to);
  ASSERT_TRUE(mean.low <= mean.value && mean.value <= mean.high);
  if (std::isnan(sum)) {
    ASSERT_EQ(mean.value, nan_key);
    return;
  }
  // The sum above is rounded too.
  const long double truth = sum / (last - skipped);
  const long double rounding = std::isinf(truth) ? 0 : std::abs(truth) * 0x1p-56;
  ASSERT_LE(number_of(scale, mean.low), truth + rounding);
  ASSERT_GE(number_of(scale, mean.high), truth - rounding);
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
  const Scale scale = distribution.scale();
  const double promised = std::min(view.params().accuracy, scale.is_of_points() ? 0.001 : 1);
  const double accuracy = weights.size() <= Quantile::bucket_limit ? 0 : promised;
  if (scale.is_of_points()) {
    ASSERT_LE(distribution.relative_error(), accuracy);
  }
  for (int i = 0; i <= 200 && total > 0; ++i) {
    const double fraction = i / 200.0;
    const auto rank = static_cast<uint64_t>(std::ceil(fraction * static_cast<double>(total)));
    expect_percentile(scale, weights, distribution.at(fraction),
                      by_rank.lower_bound(std::min(rank, total))->second,
                      scale.is_of_points() ? distribution.relative_error() : accuracy);
  }
  if (total > 0) {
    for (const auto& [from, to] : {std::pair{0.0, 1.0}, {0.1, 0.8}, {0.5, 0.501}})
      expect_mean(distribution, weights, from, to);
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

// From a few ticks to all of time, with some at either infinity.
template <KindCode kind>
struct TimeModel : QuantileModel<signed_integer> {
  static Key key_for(const Row& row) {
    constexpr Scale scale(kind);
    const uint64_t bits = split_mix(row.key, row.at);
    if (bits % 512 == 0) return bits % 1024 == 0 ? scale.infinity() : -scale.infinity();
    if (scale.is_interval()) return key_of(signed_integer(row) * static_cast<double>(row.key));
    const auto [first, last] = scale.finite_keys();
    if (row.key > 100000) return std::clamp(static_cast<Key>(bits) >> bits % 32, first, last);
    return last - (row.at + static_cast<Key>(row.key)) % last;
  }
  static void add(auto& sketch, const Row& row) {
    sketch.add(quantile::Time{kind, key_for(row)}, row.weight);
  }
  static void check(const Quantile::View& view, Rows rows) {
    EXPECT_EQ(code_of(view.kind()), rows.empty() ? KindCode::number : kind);
    Weights weights;
    for (const Row& row : rows) weights[key_for(row)] += row.weight;
    expect_sound(view, weights);
  }
};

using QuantileModels = testing::Types<QuantileModel<signed_integer>, QuantileModel<any_float>,
                                      TimeModel<KindCode::interval>, TimeModel<KindCode::date>,
                                      TimeModel<KindCode::timestamptz>>;
INSTANTIATE_TYPED_TEST_SUITE_P(Quantile, Laws, QuantileModels);

template <class Model>
using QuantileWithout = Laws<Model>;
TYPED_TEST_SUITE(QuantileWithout, QuantileModels);

std::map<int64_t, uint64_t> buckets_at(Resolution resolution, const Quantile::View& view) {
  const quantile::Folding folded(view.extent().scale, view.resolution(), resolution);
  std::map<int64_t, uint64_t> counts;
  view.for_each_bucket([&](int64_t bucket, uint64_t count) { counts[folded(bucket)] += count; });
  return counts;
}

TYPED_TEST(QuantileWithout, ThePartMergesBackToTheSameBytes) {
  this->for_all(12000, [&](auto& c) {
    const auto params = c.random.below(3) == 0 ? TypeParam::coarser(c.params, c.random) : c.params;
    const Blob whole = this->built_by_merges(params, c.rows, c.random);
    const Resolution resolution = open<Quantile>(whole).body.resolution();
    for (int trial = 0; trial < 3; ++trial) {
      const auto [gone, kept] = this->split(c.rows, c.random);
      const Blob part = this->built(c.params, kept);
      const std::optional<Blob> rest = without<Quantile>(whole, part);
      ASSERT_TRUE(rest);
      ASSERT_EQ(failure_of([&] { validate<Quantile>(*rest); }), "");
      EXPECT_EQ(merged<Quantile>(*rest, part), whole);

      const Blob direct = this->built(params, gone);
      if (resolution.shift() == 0 || gone.empty()) {
        EXPECT_EQ(*rest, direct);
      }
      const Quantile::View ours = open<Quantile>(*rest).body;
      const Quantile::View truth = open<Quantile>(direct).body;
      EXPECT_EQ(buckets_at(resolution, ours), buckets_at(resolution, truth));
      EXPECT_TRUE(ours.extent().total == 1 || (ours.extent().min <= truth.extent().min &&
                                               ours.extent().max >= truth.extent().max));
    }
  });
}

Blob sketch_of(const std::vector<double>& values, Quantile::Params params = {}) {
  Sketch<Quantile> sketch(params);
  for (const double value : values) sketch.body.add(value);
  return blob_of(sketch);
}

TEST(Quantile, OneValueThatIsLeftKeepsAnExtreme) {
  for (const double step : {1.0, -1.0, 0.37}) {
    std::vector<double> values(3000);
    for (int i = 0; i < 3000; ++i) values[i] = (100001 + i) * step;
    const Blob whole = sketch_of(values);
    for (const int gone : {0, 1, 1500, 2998, 2999}) {
      std::vector<double> kept = values;
      kept.erase(kept.begin() + gone);
      const Blob rest = without<Quantile>(whole, sketch_of(kept)).value();
      EXPECT_EQ(failure_of([&] { validate<Quantile>(rest); }), "");
      EXPECT_EQ(merged<Quantile>(rest, sketch_of(kept)), whole);
    }
  }
}

TEST(Quantile, OnlyAPartCanBeTakenOut) {
  const Blob whole = sketch_of({1, 2, 2, 4});
  Sketch<Quantile> dates;
  dates.body.add({KindCode::date, 1});
  for (const Blob& other : {sketch_of({0}), sketch_of({3}), sketch_of({5}), sketch_of({2, 2, 2}),
                            sketch_of({1}, {0.1}), blob_of(dates)}) {
    EXPECT_FALSE(without<Quantile>(whole, other));
    EXPECT_FALSE(without<Quantile>(sketch_of({}), other));
  }
}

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

TEST(Quantile, FoldingFindsTheCoarserBucketOfEveryKey) {
  constexpr FloatKey least_normal = FloatKey{1} << mantissa_bits;
  Random random(1);
  for (int trial = 0; trial < 20000; ++trial) {
    const Resolution fine(random.between(0, 51));
    const Resolution coarse(random.between(fine.shift(), 51));
    const quantile::Folding folded(Scale(), fine, coarse);
    ASSERT_EQ(folded(fine.bucket(nan_key)), coarse.bucket(nan_key));
    for (const FloatKey key : {key_of(any_float({random.next(), 1, 0})), FloatKey{0},
                               least_normal - 1, least_normal, infinity_key - 1, infinity_key}) {
      ASSERT_EQ(folded(fine.bucket(key)), coarse.bucket(key));
      ASSERT_EQ(folded(fine.bucket(-key)), coarse.bucket(-key));
    }
  }
}

// The wide gap comes at each distance from the end of the body, where a word no longer fits.
TEST(Quantile, GapsOfEveryWidthAreReadBack) {
  Random random(1);
  for (int bits = 1; bits < 63; ++bits) {
    for (int later = 0; later < 9; ++later) {
      const uint64_t gap = uint64_t{1} << bits | (random.next() & low_mask(bits));
      std::vector<FloatKey> keys{1 - infinity_key, 2 - infinity_key};
      for (int i = 0; i <= later; ++i) keys.push_back(keys[1] + static_cast<int64_t>(gap) + i);
      Sketch<Quantile> sketch;
      for (const FloatKey key : keys) sketch.body.add(value_of(key));
      const Blob blob = blob_of(sketch);
      std::vector<FloatKey> read;
      open<Quantile>(blob).body.for_each_bucket(
          [&](int64_t bucket, uint64_t /*count*/) { read.push_back(bucket); });
      ASSERT_EQ(read, keys);
    }
  }
}

TEST(Quantile, KindsDoNotMergeAndMustMatchTheBody) {
  Sketch<Quantile> dates;
  dates.body.add({KindCode::date, 1});
  Sketch<Quantile> numbers;
  numbers.body.add(1.0);
  EXPECT_EQ(failure_of([&] { merged<Quantile>(blob_of(dates), blob_of(numbers)); }),
            "a sketch of date values cannot be used with number values");

  Blob relabelled = blob_of(dates);
  relabelled[3] = static_cast<uint8_t>(KindCode::timestamp);
  reseal(relabelled);
  EXPECT_EQ(failure_of([&] { validate<Quantile>(relabelled); }),
            "damaged sketch: its kind of value is wrong");
}

TEST(Quantile, TenMillionLatenciesOverSixDecadesTakeAtMost4kB) {
  Random random(1);
  Sketch<Quantile> sketch;
  for (int row = 0; row < 10000000; ++row) sketch.body.add(std::pow(10, 6 * random.unit() - 2));
  EXPECT_LE(blob_of(sketch).size(), 4000 - 4);
}

}  // namespace
}  // namespace sketches::test
