#include "core/sliding/sum.hpp"
#include "host.hpp"
#include "sliding_support.hpp"

namespace sketches::test {
namespace {

using sliding::Moment;
using sliding::Sum;

void expect_within(Estimate estimate, int64_t truth, double epsilon) {
  EXPECT_LE(estimate.bounds.low, truth);
  EXPECT_GE(estimate.bounds.high, truth);
  EXPECT_LE(estimate.bounds.low, estimate.value);
  EXPECT_GE(estimate.bounds.high, estimate.value);
  EXPECT_LE(double(estimate.bounds.high - estimate.bounds.low), epsilon * double(truth));
}

struct SumModel : EverySpan<SumModel> {
  using S = Sum;
  static constexpr bool same_bytes = false;
  static Sum::Params params(Random& random) { return {0.5 / random.between(1, 50)}; }
  static Sum::Params coarser(Sum::Params params, Random& random) {
    return {std::min(0.5, params.epsilon * random.between(1, 5))};
  }
  static uint64_t value(const Row& row) { return row.key % 7 == 6 ? 0 : row.weight; }
  static void add(auto& sum, const Row& row) { sum.add(value(row), position(row.at)); }

  static void check_span(const Sum::View& view, Moment cutoff, Rows rows) {
    const double epsilon = view.params().epsilon;
    int64_t total = 0;
    for (const Row& row : rows) total += static_cast<int64_t>(value(row));
    expect_within(view.count(cutoff), std::ssize(rows), epsilon);
    expect_within(view.sum(cutoff), total, epsilon);
    const auto average = view.average(cutoff);
    ASSERT_EQ(average.has_value(), !rows.empty());
    if (!average) return;
    const double truth = double(total) / double(rows.size());
    EXPECT_NEAR(average->value.value().real(), truth, epsilon * truth);
    EXPECT_LE(average->low.real(), truth);
    EXPECT_GE(average->high.real(), truth);
    EXPECT_EQ(view.within_epsilon(view.sum(cutoff)), view.sum(cutoff).value);
  }

  static bool check_past_span(const Sum::View& view, sliding::Span span, Rows rows) {
    const double epsilon = view.params().epsilon;
    const auto check = [&](Estimate estimate, int64_t truth) {
      EXPECT_LE(estimate.bounds.low, truth);
      EXPECT_GE(estimate.bounds.high, truth);
      return is_answered([&] {
        EXPECT_NEAR(double(view.within_epsilon(estimate)), double(truth), epsilon * double(truth));
      });
    };
    int64_t total = 0;
    for (const Row& row : rows) total += static_cast<int64_t>(value(row));
    check(view.sum(span), total);
    const auto average = view.average(span);
    if (rows.empty()) {
      EXPECT_FALSE(average && average->value);
    } else {
      const double truth = double(total) / double(rows.size());
      EXPECT_LE(average.value().low.real(), truth);
      EXPECT_GE(average.value().high.real(), truth);
      if (const auto mean = average.value().value) {
        EXPECT_NEAR(mean->real(), truth, epsilon * truth * (1 + 1e-9));
      }
    }
    return check(view.count(span), std::ssize(rows));
  }
};

struct CountModel : EverySpan<CountModel> {
  using S = Sum;
  static void add(auto& sum, const Row& row) { sum.add(position(row.at)); }
  static void check_span(const Sum::View& view, Moment cutoff, Rows rows) {
    expect_within(view.count(cutoff), std::ssize(rows), view.params().epsilon);
    expect_within(view.sum(cutoff), std::ssize(rows), view.params().epsilon);
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(SlidingSum, Laws, SumModel);

template <class Model>
size_t checked_size(const Blob& blob, Rows rows) {
  EXPECT_EQ(failure_of([&] { validate<Sum>(blob); }), "");
  Model::check(open<Sum>(blob).body, rows, 1.05);
  return blob.size();
}

template <class Model>
void expect_sound_and_small_in_any_order(size_t count) {
  for (const Pace pace : paces) {
    SCOPED_TRACE(static_cast<int>(pace));
    Random random(1);
    std::vector<Row> rows = stream(count, pace, random);
    const size_t ordered = checked_size<Model>(sketch_of<Model>(rows), rows);
    EXPECT_LE(checked_size<Model>(merge_of_parts<Model>(rows, 365), rows), ordered * 11 / 10);
    std::reverse(rows.begin(), rows.end());
    EXPECT_LE(checked_size<Model>(sketch_of<Model>(rows), rows), ordered * 12 / 10);
    random.shuffle(rows);
    EXPECT_LE(checked_size<Model>(sketch_of<Model>(rows), rows), ordered * 14 / 10);
    for (const size_t parts : {size_t{64}, count}) {
      EXPECT_LE(checked_size<Model>(merge_of_parts<Model>(rows, parts), rows), ordered * 17 / 10);
    }
  }
}

TEST(SlidingSum, CountsAreSoundAndSmallInAnyOrder) {
  expect_sound_and_small_in_any_order<CountModel>(50'000);
}

TEST(SlidingSum, SumsAreSoundAndSmallInAnyOrder) {
  expect_sound_and_small_in_any_order<SumModel>(20'000);
}

TEST(SlidingSum, ChainedUpsertsStaySoundAndSmall) {
  Random random(2);
  std::vector<Row> rows = stream(2000, Pace::random, random);
  const size_t built = sketch_of<CountModel>(rows).size();
  EXPECT_LE(checked_size<CountModel>(chain_of_upserts<CountModel>(rows), rows), built);
  std::reverse(rows.begin(), rows.end());
  EXPECT_LE(checked_size<CountModel>(chain_of_upserts<CountModel>(rows), rows), built * 12 / 10);
  random.shuffle(rows);
  EXPECT_LE(checked_size<CountModel>(chain_of_upserts<CountModel>(rows), rows), built * 14 / 10);
}

// Parts whose buckets are all nearly full, of sizes that make the backlog settle at every point.
TEST(SlidingSum, ManyOverlappingPartsKeepTheInvariant) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const Sum::Params params = SumModel::params(random);
    Sketch<Sum> all(params);
    for (int part = 0; part < 8; ++part) {
      std::vector<Row> rows(random.below(2000));
      for (Row& row : rows) row = {0, 1 + random.below(3), random.between(0, 100'000 >> part)};
      all.merge(open<Sum>(sketch_of<SumModel>(rows, params)));
      all.body.add(position(random.between(0, 100'000)));
    }
    EXPECT_EQ(failure_of([&] { validate<Sum>(blob_of(all)); }), "");
  }
}

TEST(SlidingSum, TenMillionShuffledEventsTakeLittleMemoryAndAtMost16kB) {
  Random random(3);
  const size_t before = host_state.peak_bytes = host_state.bytes;
  Sketch<Sum> sketch;
  std::vector<size_t> sizes;
  constexpr uint64_t year = 365 * 86'400'000'000;
  for (int events = 1, next = 100'000; events <= 10'000'000; ++events) {
    sketch.body.add(position(static_cast<int64_t>(random.below(year))));
    if (events < next) continue;
    sizes.push_back(blob_of(sketch).size());
    next *= 10;
  }
  EXPECT_LE(sizes[2], 16'000U);
  EXPECT_LE(sizes[2] - sizes[1], (sizes[1] - sizes[0]) * 3 / 2);  // a like step for each tenfold
  EXPECT_LE(host_state.peak_bytes - before, 2U << 20);
}

TEST(SlidingSum, HugeValuesAddNoBuckets) {
  Sketch<Sum> small;
  Sketch<Sum> huge;
  for (int64_t at = 0; at < 100'000; ++at) {
    small.body.add(2, position(at));
    huge.body.add(1'000'000'000'000, position(at));
  }
  const auto buckets = [](const Sketch<Sum>& sketch) {
    const Info info = describe<Sum>(blob_of(sketch));
    for (const Info::Entry& entry : info.entries()) {
      if (entry.name == std::string_view("buckets")) return std::get<int64_t>(entry.value);
    }
    throw std::logic_error("no buckets");
  };
  EXPECT_LE(buckets(huge), buckets(small) * 101 / 100);
}

TEST(SlidingSum, TakesTheWholeRangeOfPositionsAndTotals) {
  Random random(4);
  std::vector<Row> rows(20'000);
  for (Row& row : rows) row = {0, max_count / rows.size(), static_cast<int64_t>(random.next())};
  rows[0].at = INT64_MAX;
  rows[1].at = INT64_MIN + 1;
  const Blob blob = sketch_of<SumModel>(rows, {0.5});
  checked_size<SumModel>(blob, rows);
  EXPECT_EQ(failure_of([&] { merged<Sum>(blob, blob); }),
            "the total weight of a sketch must be at most 9223372036854775807");
}

TEST(SlidingSum, PastSpansHoldOrAreRefused) { expect_past_spans_to_hold_or_be_refused<SumModel>(); }

TEST(SlidingSum, TheStateIsAFewTimesTheStoredSize) {
  expect_state_to_be_at_most<SumModel>(8, 5000);
}

// With room for the rounding of malloc, which counts in a build without ASan.
TEST(SlidingSum, TinyGroupsAreCheap) { expect_three_events_to_take<SumModel>(336); }

TEST(SlidingSum, TrimmingKeepsLaterSpans) {
  for (uint64_t seed = 0; seed < 30; ++seed) expect_trimming_to_keep_later_spans<SumModel>(seed);
}

TEST(SlidingSum, RefusesBucketsThatBreakItsEpsilon) {
  Random random(5);
  Blob blob = sketch_of<CountModel>(stream(1000, Pace::random, random), {0.1});
  constexpr size_t epsilon_offset = 5;
  ASSERT_EQ(load<double>(&blob[epsilon_offset]), 0.1);
  store<double>(&blob[epsilon_offset], 0.05);
  reseal(blob);
  EXPECT_EQ(failure_of([&] { validate<Sum>(blob); }),
            "damaged sketch: a bucket is too heavy for its epsilon");
}

}  // namespace
}  // namespace sketches::test
