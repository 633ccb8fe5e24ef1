#include "core/hll/hll.hpp"

#include <set>

#include "core/hll/estimate.hpp"
#include "core/hll/overlap.hpp"
#include "core/hll/registers.hpp"
#include "host.hpp"
#include "properties.hpp"

namespace sketches::test {
namespace {

struct HllModel {
  using S = Hll;
  static constexpr bool same_bytes = true;
  static Hll::Params params(Random& random) { return {random.between(4, 13)}; }
  static Hll::Params coarser(Hll::Params params, Random& random) {
    return {random.between(4, params.precision)};
  }
  static void add(auto& hll, const Row& row) { hll.add(row.hash()); }
  static void check(const Hll::View& view, Rows rows) {
    std::set<uint64_t> keys;
    for (const Row& row : rows) keys.insert(row.key);
    const Bounds bounds = hll::bounds(view.counts(), Confidence(1 - 1e-9));
    EXPECT_LE(bounds.low, std::ssize(keys));
    EXPECT_GE(bounds.high, std::ssize(keys));
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(Hll, Laws, HllModel);

Blob sketch_of_range(uint64_t first, uint64_t count, int precision = 12) {
  Sketch<Hll> sketch = sketch_of_numbers<Hll>({precision});
  for (uint64_t key = first; key < first + count; ++key) sketch.body.add(hash_integer(key));
  return blob_of(sketch);
}

// Stands for `count` values without hashing them: each cell is set with the chance that they would
// give it. The number of values is then Poisson, which adds 1 / sqrt(count) to the error.
Blob simulated_sketch(double count, int precision, Random& random) {
  Sketch<Hll> sketch = sketch_of_numbers<Hll>({precision});
  for (int rank = 0; rank < hll::ranks; ++rank) {
    const double hits = std::ldexp(count, -precision - std::min(rank + 1, hll::max_rank));
    const double chance = -std::expm1(-hits);
    for (uint32_t row = 0; row < 1U << precision && chance > 1e-9; ++row) {
      if (random.unit() < chance) sketch.body.add_cell(rank, row);
    }
  }
  return blob_of(sketch);
}

class Errors {
 public:
  void add(const Blob& blob, double truth) {
    const hll::RankCounts counts = open<Hll>(blob).body.counts();
    const double error = static_cast<double>(nearest_count(hll::estimate(counts))) / truth - 1;
    const Bounds bounds = hll::bounds(counts, Confidence(0.95));
    sum_ += error;
    squares_ += error * error;
    covered_ +=
        static_cast<double>(bounds.low) <= truth && truth <= static_cast<double>(bounds.high) ? 1
                                                                                              : 0;
    bytes_ += static_cast<double>(blob.size());
    ++trials_;
  }
  [[nodiscard]] double bias() const { return sum_ / trials_; }
  [[nodiscard]] double rms() const { return std::sqrt(squares_ / trials_); }
  [[nodiscard]] double coverage() const { return covered_ / trials_; }
  [[nodiscard]] double mean_bytes() const { return bytes_ / trials_; }

  void expect_unbiased() const { EXPECT_LE(std::abs(bias()), 3.5 * rms() / std::sqrt(trials_)); }

  // At least 600 trials put 1.1% three standard errors above the true 1.01%.
  void expect_as_documented() const {
    EXPECT_LE(rms(), 0.011);
    expect_unbiased();
    EXPECT_GE(coverage(), 0.92);
    EXPECT_LE(mean_bytes(), 2650 - 4);  // the server adds four
  }

 private:
  double sum_ = 0;
  double squares_ = 0;
  double covered_ = 0;
  double bytes_ = 0;
  double trials_ = 0;
};

TEST(Hll, ErrorBiasBoundsAndSizeUpTo100Thousand) {
  const std::vector<uint64_t> sizes{1,    2,    10,   100,   410,   512,   513,   700,   1000,
                                    2048, 4096, 8192, 12288, 16384, 24576, 50000, 100000};
  std::vector<Errors> errors(sizes.size());
  for (uint64_t trial = 0; trial < 600; ++trial) {
    Sketch<Hll> sketch = sketch_of_numbers<Hll>();
    uint64_t count = 0;
    for (size_t i = 0; i < sizes.size(); ++i) {
      for (; count < sizes[i]; ++count) sketch.body.add(hash_integer(trial << 32 | count));
      errors[i].add(blob_of(sketch), static_cast<double>(count));
    }
  }
  for (size_t i = 0; i < sizes.size(); ++i) {
    SCOPED_TRACE(sizes[i]);
    errors[i].expect_as_documented();
    if (sizes[i] <= 100) {
      EXPECT_EQ(errors[i].rms(), 0);
    } else if (sizes[i] > 512) {
      EXPECT_LE(errors[i].coverage(), 0.98);
    }
  }
}

TEST(Hll, ErrorBiasBoundsAndSizeOfHugeSets) {
  Random random(1);
  for (const double count : {1e6, 1e7, 1e8, 1e9, 1e10, 1e15}) {
    SCOPED_TRACE(count);
    Errors errors;
    for (int trial = 0; trial < 600; ++trial)
      errors.add(simulated_sketch(count, 12, random), count);
    errors.expect_as_documented();
    EXPECT_LE(errors.coverage(), 0.98);
  }
}

// Ties the simulation to the real hash at a large size. Too slow for every run under sanitizers.
TEST(Hll, DISABLED_OneBillionHashedValues) {
  for (uint64_t trial = 0; trial < 8; ++trial) {
    const Blob blob = sketch_of_range(trial << 32, 1000000000);
    EXPECT_NEAR(hll::estimate(open<Hll>(blob).body.counts()), 1e9, 3.5e7);
  }
}

TEST(Hll, LowestPrecisionIsUnbiased) {
  for (const uint64_t count : {12, 40, 1000}) {
    SCOPED_TRACE(count);
    Errors errors;
    for (uint64_t trial = 0; trial < 4000; ++trial) {
      errors.add(sketch_of_range(trial << 32, count, 4), static_cast<double>(count));
    }
    EXPECT_LE(std::abs(errors.bias()), 0.01);
    EXPECT_GE(errors.coverage(), 0.93);
  }
}

TEST(Hll, SaturatedSketchIsFinite) {
  Random random(1);
  for (const int precision : {4, 12, 18}) {
    const Blob blob = simulated_sketch(1e30, precision, random);
    validate<Hll>(blob);
    const hll::RankCounts counts = open<Hll>(blob).body.counts();
    const Bounds bounds = hll::bounds(counts, Confidence(0.95));
    EXPECT_TRUE(std::isfinite(hll::estimate(counts)));
    EXPECT_GT(bounds.low, int64_t{1} << 50);
    EXPECT_LE(bounds.low, nearest_count(hll::estimate(counts)));
    EXPECT_EQ(bounds.high, INT64_MAX);
  }
}

TEST(Hll, FiftyValuesTakeAtMost200Bytes) {
  for (uint64_t trial = 0; trial < 1000; ++trial) {
    EXPECT_LE(sketch_of_range(trial << 32, 50).size(), 200 - 4);
  }
}

TEST(Hll, RowsAllocateNothing) {
  for (const uint64_t distinct : {10, 400, 1000000}) {
    Hll hll({});
    const size_t before = host_state.allocations;
    for (uint64_t row = 0; row < 1000000; ++row) hll.add(hash_integer(row % distinct));
    EXPECT_LE(host_state.allocations - before, 16);
  }
}

// Here the truth is the whole first set, where its own upper bound cuts that of the difference.
TEST(Hll, DifferenceOfDisjointSetsIsCoveredAsOftenAsStated) {
  constexpr int64_t size = 1500;
  int held = 0;
  for (uint64_t trial = 0; trial < 5000; ++trial) {
    const Blob a = sketch_of_range(trial << 32, size, 12);
    const Blob b = sketch_of_range((trial << 32) + size, size, 12);
    const Bounds bounds =
        hll::difference(open<Hll>(a).body, open<Hll>(b).body, Confidence(0.95)).bounds;
    held += bounds.low <= size && size <= bounds.high ? 1 : 0;
  }
  EXPECT_GE(held, 4735);  // 95%, less one standard error
}

TEST(Hll, OverlapBoundsHold) {
  struct Shape {
    uint64_t only_a, both, only_b;
  };
  for (const Shape shape : {Shape{5000, 5000, 5000}, Shape{8000, 0, 8000}, Shape{10, 9000, 10},
                            Shape{50, 50, 20000}, Shape{0, 700, 9000}, Shape{60, 40, 60}}) {
    SCOPED_TRACE(testing::Message() << shape.only_a << " " << shape.both << " " << shape.only_b);
    int common_held = 0;
    int only_held = 0;
    const auto holds = [](const Estimate& estimate, int64_t truth) {
      EXPECT_LE(estimate.bounds.low, estimate.value);
      EXPECT_LE(estimate.value, estimate.bounds.high);
      return estimate.bounds.low <= truth && truth <= estimate.bounds.high ? 1 : 0;
    };
    for (uint64_t trial = 0; trial < 200; ++trial) {
      const Blob a = sketch_of_range(trial << 32, shape.only_a + shape.both, 10);
      const Blob b = sketch_of_range((trial << 32) + shape.only_a, shape.both + shape.only_b, 10);
      const Confidence confidence(0.95);
      common_held +=
          holds(hll::intersection(open<Hll>(a).body, open<Hll>(b).body, confidence), shape.both);
      only_held +=
          holds(hll::difference(open<Hll>(a).body, open<Hll>(b).body, confidence), shape.only_a);
    }
    EXPECT_GE(common_held, 180);
    EXPECT_GE(only_held, 180);
  }
}

TEST(Hll, RegistersAreTheTextbookOnes) {
  for (const uint64_t count : {0, 100, 100000}) {
    Vector<int16_t> expected(4096);
    for (uint64_t key = 0; key < count; ++key) {
      const uint64_t hash = hash_integer(key);
      int16_t& highest = expected[hash % 4096];
      highest = std::max(highest, static_cast<int16_t>(std::countl_zero(hash) + 1));
    }
    EXPECT_EQ(hll::registers(open<Hll>(sketch_of_range(0, count)).body), expected);
    EXPECT_NEAR(hll::estimate_from_registers(expected), count, count * 0.05);
  }
}

// The tuned sort of a short list, and the table after it, against the plain set.
TEST(Hll, TokenSetSortsItsDistinctTokens) {
  Random random(1);
  for (int count = 0; count < 300; ++count) {
    hll::TokenSet tokens;
    std::set<uint32_t> expected;
    for (int i = 0; i < count; ++i) {
      const uint32_t token =
          hll::make_token(random.between(0, hll::max_rank), random.below(4) << 24);
      tokens.add(token);
      expected.insert(token);
    }
    ASSERT_EQ(tokens.sorted(), Vector<uint32_t>(expected.begin(), expected.end()));
  }
}

// The tuned coder against the plain bitmap, at every density.
TEST(Hll, ColumnDecodesToItsBits) {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    const int precision = random.between(4, 13);
    const double rare = std::pow(random.unit(), 3);
    const double density = trial % 2 == 0 ? rare : 1 - rare;
    Blob bitmap(size_t{1} << (precision - 3));
    for (size_t row = 0; row < bitmap.size() * 8; ++row) {
      if (row == 0 || random.unit() < density) set_bit(bitmap.data(), row);
    }
    Buffer stored;
    hll::Column::write(bitmap, count_ones(bitmap), stored);
    Reader reader(stored.bytes());
    hll::Matrix matrix(precision);
    matrix.merge(0, hll::Column(reader, precision), precision);
    EXPECT_TRUE(reader.rest().empty());
    EXPECT_TRUE(same_bytes(matrix.bits_of(0), bitmap));
  }
}

}  // namespace
}  // namespace sketches::test
