#include <map>

#include "core/sliding/frequency.hpp"
#include "sliding_support.hpp"

namespace sketches::test {
namespace {

using sliding::Frequency;
using sliding::Moment;

std::map<uint64_t, int64_t> counts_by_hash(Rows rows) {
  std::map<uint64_t, int64_t> counts;
  for (const Row& row : rows) ++counts[row.hash()];
  return counts;
}

struct FrequencyModel : EverySpan<FrequencyModel> {
  using S = Frequency;
  static constexpr bool same_bytes = false;
  static Frequency::Params params(Random& random) {
    return {{random.between(0, 6), random.between(1, 4)}, 0.5 / random.between(1, 10)};
  }
  static Frequency::Params coarser(Frequency::Params params, Random& random) {
    return {{random.between(0, params.shape.width_bits), random.between(1, params.shape.depth)},
            std::min(0.5, params.epsilon * random.between(1, 3))};
  }
  static void add(auto& sketch, const Row& row) { sketch.add(row.hash(), position(row.at)); }

  // What a plain Count-Min of the rows gives.
  static int64_t counter(const Frequency::View& view, uint64_t hash, Rows rows) {
    const cms::Shape shape = view.params().shape;
    int64_t least = INT64_MAX;
    for (int row = 0; row < shape.depth; ++row) {
      least = std::min(least, std::count_if(rows.begin(), rows.end(), [&](const Row& other) {
                         return shape.cell(other.hash(), row) == shape.cell(hash, row);
                       }));
    }
    return least;
  }

  // An answer lies between the truth and that counter, plus epsilon.
  static void check_span(const Frequency::View& view, Moment cutoff, Rows rows) {
    for (const uint64_t key : {uint64_t{1}, rows.empty() ? 0 : rows.back().key}) {
      const uint64_t hash = hash_integer(key);
      const int64_t truth =
          std::count_if(rows.begin(), rows.end(), [&](const Row& row) { return row.key == key; });
      const Bounds bounds = view.bounds(hash, cutoff, Confidence(1 - 1e-9));
      EXPECT_EQ(view.count(hash, cutoff), bounds.high);
      EXPECT_LE(bounds.low, truth);
      EXPECT_GE(bounds.high, truth);
      EXPECT_LE(double(bounds.high),
                double(counter(view, hash, rows)) * (1 + view.params().epsilon));
    }
  }

  static bool check_past_span(const Frequency::View& view, sliding::Span span, Rows rows) {
    const uint64_t hash = rows.empty() ? hash_integer(0) : rows.back().hash();
    const int64_t truth = counts_by_hash(rows)[hash];
    const Bounds bounds = view.bounds(hash, span, Confidence(1 - 1e-9));
    EXPECT_LE(bounds.low, truth);
    EXPECT_GE(bounds.high, truth);
    return is_answered([&] {
      const int64_t count = view.count(hash, span);
      EXPECT_EQ(count, bounds.high);
      EXPECT_LE(double(count), double(counter(view, hash, rows)) * (1 + view.params().epsilon));
    });
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(SlidingCms, Laws, FrequencyModel);

TEST(SlidingCms, FewValuesDoNotCollide) {
  Random random(1);
  std::vector<Row> rows = stream(2000, Pace::random, random);
  for (Row& row : rows) row.key %= 512;
  const Blob blob = sketch_of<FrequencyModel>(rows);
  for (const auto& [hash, truth] : counts_by_hash(rows)) {
    const Bounds bounds = open<Frequency>(blob).body.bounds(hash, position(0), Confidence(0.95));
    EXPECT_EQ(std::pair(bounds.low, bounds.high), std::pair(truth, truth));
  }
}

TEST(SlidingCms, BoundsCoverCollisionsAndBuckets) {
  for (const bool skewed : {false, true}) {
    Random random(2);
    std::vector<Row> rows = stream(50'000, Pace::bursts, random);
    for (Row& row : rows) row.key = skewed ? random.zipf(3000) : random.below(3000);
    random.shuffle(rows);
    const Blob blob = merge_of_parts<FrequencyModel>(rows, 8);
    for_spans(rows, 4, [&](Moment cutoff, Rows span) {
      const auto counts = counts_by_hash(span);
      size_t missed = 0;
      for (const auto& [hash, truth] : counts) {
        const Bounds bounds = open<Frequency>(blob).body.bounds(hash, cutoff, Confidence(0.95));
        EXPECT_GE(bounds.high, truth);
        missed += bounds.low > truth ? 1 : 0;
      }
      EXPECT_LE(missed, counts.size() / 20);
    });
  }
}

TEST(SlidingCms, PastSpansHoldOrAreRefused) {
  expect_past_spans_to_hold_or_be_refused<FrequencyModel>();
}

TEST(SlidingCms, TheStateIsAFewTimesTheStoredSize) {
  expect_state_to_be_at_most<FrequencyModel>(8, 300'000);
}

// With room for the rounding of malloc, which counts in a build without ASan.
TEST(SlidingCms, TinyGroupsAreCheap) { expect_three_events_to_take<FrequencyModel>(672); }

TEST(SlidingCms, TrimmingKeepsLaterSpans) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    expect_trimming_to_keep_later_spans<FrequencyModel>(seed);
  }
}

}  // namespace
}  // namespace sketches::test
