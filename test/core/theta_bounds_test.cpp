// Estimates and bounds of set expressions, against the exact answers.
#include "theta_support.hpp"

namespace sketches::test {
namespace {

using theta::max_theta;

constexpr int precision = 6;
constexpr double level = 0.9;

// Counts how often bounds miss, and fails if that is more than chance explains.
class Coverage {
 public:
  void note(double low, double truth, double high) {
    ++trials_;
    misses_ += truth < low || truth > high ? 1 : 0;
  }
  void note(const Blob& sketch, uint64_t truth) {
    const Bounds bounds = theta::bounds(theta_view(sketch), Confidence(level));
    note(static_cast<double>(bounds.low), static_cast<double>(truth),
         static_cast<double>(bounds.high));
    if (truth == 0) {
      EXPECT_EQ(theta::count(theta_view(sketch)), 0);
    }
  }

  [[nodiscard]] double miss_rate() const { return misses_ / trials_; }
  [[nodiscard]] double most_by_chance() const {
    return 1 - level + 3 * std::sqrt(level * (1 - level) / trials_);
  }

 private:
  double trials_ = 0;
  double misses_ = 0;
};

// The sketch of that many new values. Their smallest hashes are drawn in order, as the gaps of
// uniform numbers, so that a set of millions costs no more than a small one.
Blob new_values(uint64_t count, Random& random) {
  theta::Sample sample;
  double log_above = 0;
  for (uint64_t i = 0; i < std::min<uint64_t>(count, (1 << precision) + 1); ++i) {
    log_above += std::log(random.unit()) / static_cast<double>(count - i);
    sample.hashes.push_back(static_cast<uint64_t>(-std::expm1(log_above) * 0x1p63));
  }
  return theta_of_sample(sample, precision);
}

TEST(ThetaBounds, HoldForEveryOverlapAndRatioOfSizes) {
  Random random(1);
  for (const uint64_t ratio : {1, 10, 1000}) {
    for (const uint64_t percent : {0, 1, 10, 50, 99, 100}) {
      const uint64_t common = 20 * percent;
      const uint64_t only_small = 2000 - common;
      const uint64_t only_large = 2000 * ratio - common;
      const uint64_t all = common + only_small + only_large;
      std::array<Coverage, 5> coverages;
      for (int trial = 0; trial < 200; ++trial) {
        const Blob shared = new_values(common, random);
        const Blob small = merged<Theta>(shared, new_values(only_small, random));
        const Blob large = merged<Theta>(shared, new_values(only_large, random));
        coverages[0].note(merged<Theta>(small, large), all);
        coverages[1].note(theta_both(small, large), common);
        coverages[2].note(theta_less(small, large), only_small);
        coverages[3].note(theta_less(large, small), only_large);
        const theta::Share share =
            theta::jaccard(theta_view(small), theta_view(large), Confidence(level));
        coverages[4].note(share.low, static_cast<double>(common) / static_cast<double>(all),
                          share.high);
      }
      for (size_t i = 0; i < coverages.size(); ++i) {
        EXPECT_LE(coverages[i].miss_rate(), coverages[i].most_by_chance())
            << "result " << i << " at a ratio of " << ratio << " and " << percent << "% overlap";
      }
    }
  }
}

// Each bit of a mask stands for a region of values of its own, so the exact answer is a mask too.
TEST(ThetaBounds, HoldForChainsOfFive) {
  constexpr int regions = 6;
  Random random(2);
  for (const uint64_t ratio : {1, 30, 1000}) {
    Coverage coverage;
    for (int trial = 0; trial < 600; ++trial) {
      std::array<uint64_t, regions> sizes{};
      std::array<Blob, regions> parts;
      for (int i = 0; i < regions; ++i) {
        sizes.at(i) = 200 * random.zipf(ratio);
        parts.at(i) = new_values(sizes.at(i), random);
      }
      const auto sketch_of = [&](uint64_t mask) {
        Blob sketch = new_values(0, random);
        for (int i = 0; i < regions; ++i) {
          if ((mask >> i & 1) != 0) sketch = merged<Theta>(sketch, parts.at(i));
        }
        return sketch;
      };
      uint64_t result = random.below(1 << regions);
      Blob sketch = sketch_of(result);
      for (int step = 1; step < 5; ++step) {
        const uint64_t next = random.below(1 << regions);
        const uint64_t operation = random.below(3);
        result = std::array{result | next, result & next, result & ~next}.at(operation);
        sketch = std::array{merged<Theta>, theta_both, theta_less}.at(operation)(sketch,
                                                                                 sketch_of(next));
      }
      uint64_t truth = 0;
      for (int i = 0; i < regions; ++i) truth += (result >> i & 1) * sizes.at(i);
      coverage.note(sketch, truth);
    }
    EXPECT_LE(coverage.miss_rate(), coverage.most_by_chance()) << "ratio " << ratio;
  }
}

// With the real hash, of consecutive integers.
TEST(ThetaBounds, AreNoWiderThanNeededAroundAnUnbiasedCount) {
  constexpr int trials = 1000;
  Coverage coverage;
  double total = 0;
  for (uint64_t trial = 0; trial < trials; ++trial) {
    const Blob both = theta_both(theta_of_range(trial * 1000, 600, precision),
                                 theta_of_range(trial * 1000 + 200, 600, precision));
    coverage.note(both, 400);
    total += static_cast<double>(theta::count(theta_view(both)));
  }
  EXPECT_LE(coverage.miss_rate(), coverage.most_by_chance());
  EXPECT_GE(coverage.miss_rate(), (1 - level) / 2);
  EXPECT_NEAR(total / trials, 400, 6);  // three standard errors
}

Bounds bounds_of(uint64_t theta, uint64_t hashes, double confidence) {
  theta::Sample sample{theta, {}};
  for (uint64_t hash = 1; hash <= hashes; ++hash) sample.hashes.push_back(hash);
  const Blob blob = theta_of_sample(sample);
  return theta::bounds(theta_view(blob), Confidence(confidence));
}

TEST(ThetaBounds, MatchClosedForms) {
  // No hash: the most values that all miss the sample with a chance above 2.5%.
  EXPECT_EQ(bounds_of(max_theta / 100, 0, 0.95).low, 0);
  EXPECT_EQ(bounds_of(max_theta / 100, 0, 0.95).high,
            static_cast<int64_t>(std::log(0.025) / std::log(0.99)));
  // One hash: the fewest values of which one hits it with such a chance.
  EXPECT_EQ(bounds_of(max_theta / 1000, 1, 0.95).low,
            static_cast<int64_t>(std::log(0.975) / std::log(0.999)) + 1);
  // In a tiny sample the count is Poisson, whose limits for 10 are 4.7954 and 18.3904.
  const Bounds huge = bounds_of(max_theta / 1000000000000000, 10, 0.95);
  EXPECT_NEAR(static_cast<double>(huge.low) / 1e15, 4.7954, 0.001);
  EXPECT_NEAR(static_cast<double>(huge.high) / 1e15, 18.3904, 0.001);
  EXPECT_EQ(bounds_of(2, 1, 0.95).high, INT64_MAX);
}

TEST(ThetaBounds, JaccardMatchesClosedForms) {
  const Blob a = theta_of_range(0, 1000, precision);
  const theta::Share same = theta::jaccard(theta_view(a), theta_view(a), Confidence(0.95));
  EXPECT_EQ(same.estimate, 1);
  EXPECT_EQ(same.high, 1);
  EXPECT_NEAR(same.low, std::pow(0.025, 1.0 / (1 << precision)), 1e-9);

  const Blob unseen = theta_less(a, a);
  const theta::Share any = theta::jaccard(theta_view(unseen), theta_view(unseen), Confidence(0.95));
  EXPECT_EQ(any.low, 0);
  EXPECT_EQ(any.high, 1);
}

}  // namespace
}  // namespace sketches::test
