#include "core/cms/cms.hpp"

#include <map>
#include <numbers>

#include "core/cms/estimate.hpp"
#include "properties.hpp"

namespace sketches::test {
namespace {

using Counts = std::map<uint64_t, uint64_t>;

struct CmsModel {
  using S = Cms;
  static constexpr bool same_bytes = true;
  static Cms::Params params(Random& random) {
    return {random.between(0, 10), random.between(1, 6)};
  }
  static Cms::Params coarser(Cms::Params params, Random& random) {
    return {random.between(0, params.width_bits), random.between(1, params.depth)};
  }
  static void add(auto& cms, const Row& row) { cms.add(row.hash(), row.weight); }
  static void check(const Cms::View& view, Rows rows) {
    Counts counts;
    uint64_t total = 0;
    for (const Row& row : rows) {
      counts[row.hash()] += row.weight;
      total += row.weight;
    }
    EXPECT_EQ(view.total(), total);
    for (const auto& [hash, count] : counts) {
      ASSERT_GE(view.count(hash), count);
      ASSERT_TRUE(view.form() == Cms::Form::grid || view.count(hash) == count);
    }
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(Cms, Laws, CmsModel);

Blob sketch_of(const Counts& counts, Cms::Params params = {}) {
  Sketch<Cms> sketch = sketch_of_numbers<Cms>(params);
  for (const auto& [key, count] : counts) sketch.body.add(hash_integer(key), count);
  return blob_of(sketch);
}

Counts random_counts(bool skewed, int rows, Random& random) {
  Counts counts;
  for (int row = 0; row < rows; ++row)
    ++counts[skewed ? random.zipf(100000) : random.below(100000)];
  return counts;
}

TEST(Cms, ErrorAndBoundsHoldOnSkewedAndUniformData) {
  Random random(1);
  for (const bool skewed : {true, false}) {
    const Counts counts = random_counts(skewed, 300000, random);
    for (const Cms::Params params : {Cms::Params{}, Cms::Params{8, 1}, Cms::Params{6, 3}}) {
      SCOPED_TRACE(params_text(params).c_str());
      const Blob blob = sketch_of(counts, params);
      const Cms::View view = open<Cms>(blob).body;
      const double classic_bound = std::numbers::e * 300000 / static_cast<double>(params.width());
      const uint64_t own_bound = cms::overcount(view, Confidence(0.95));
      double over_classic = 0;
      double over_own = 0;
      for (const auto& [key, count] : counts) {
        const uint64_t estimate = view.count(hash_integer(key));
        ASSERT_GE(estimate, count);
        over_classic += static_cast<double>(estimate - count) > classic_bound ? 1 : 0;
        over_own += estimate - count > own_bound ? 1 : 0;
      }
      EXPECT_LE(over_classic, std::exp(-params.depth) * static_cast<double>(counts.size()));
      EXPECT_LE(over_own, 0.05 * static_cast<double>(counts.size()));
      if (params == Cms::Params{}) {
        EXPECT_LT(own_bound, classic_bound / 2);
      }
    }
  }
}

TEST(Cms, RowsCollideIndependently) {
  const Cms::Params params{3, 4};
  int in_all_rows = 0;
  for (uint64_t key = 1; key <= 2000000; ++key) {
    int row = 0;
    while (row < params.depth &&
           params.column(hash_integer(key), row) == params.column(hash_integer(0 - key), row))
      ++row;
    in_all_rows += row == params.depth ? 1 : 0;
  }
  EXPECT_NEAR(in_all_rows, 2000000 / 4096.0, 80);
}

TEST(Cms, SubtractionUndoesAMerge) {
  Random random(1);
  for (const int kept_rows : {0, 10, 5000}) {
    for (const int removed_rows : {10, 5000}) {
      const Counts kept = random_counts(true, kept_rows, random);
      const Blob removed = sketch_of(random_counts(true, removed_rows, random));
      const Blob both = merged<Cms>(sketch_of(kept), removed);
      Sketch<Cms> rest(open<Cms>(both));
      rest.body.subtract(open<Cms>(removed).body);
      const Blob blob = blob_of(rest);
      validate<Cms>(blob);
      EXPECT_EQ(open<Cms>(blob).body.total(), kept_rows);
      EXPECT_EQ(merged<Cms>(blob, removed), both);
      EXPECT_NE(failure_of([&] {
                  rest.body.subtract(open<Cms>(sketch_of({{0, 1}, {123456789, 900}})).body);
                }),
                "");
    }
  }
}

TEST(Cms, InnerProductIsWithinItsBounds) {
  Random random(1);
  for (const int left_rows : {50, 50000}) {
    for (const int right_rows : {50, 50000}) {
      const Counts left = random_counts(true, left_rows, random);
      Counts right = random_counts(true, right_rows, random);
      const Blob a = sketch_of(left);
      const Blob b = sketch_of(right, {12, 4});
      int64_t truth = 0;
      for (const auto& [key, count] : left) truth += static_cast<int64_t>(count * right[key]);
      const Bounds bounds =
          cms::inner_product_bounds(open<Cms>(a).body, open<Cms>(b).body, Confidence(0.95));
      EXPECT_LE(bounds.low, truth);
      EXPECT_GE(bounds.high, truth);
      EXPECT_LE(bounds.high, truth + int64_t{left_rows} * right_rows / 1000);
    }
  }
}

}  // namespace
}  // namespace sketches::test
