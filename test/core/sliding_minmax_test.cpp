#include "core/sliding/minmax.hpp"
#include "sliding_support.hpp"

namespace sketches::test {
namespace {

using sliding::MinMax;
using sliding::Moment;

// In PostgreSQL's order.
bool is_below(double a, double b) { return a < b || (std::isnan(b) && !std::isnan(a)); }

template <double (*value)(const Row&)>
struct Model : EverySpan<Model<value>> {
  using S = MinMax;
  static constexpr bool same_bytes = false;
  static MinMax::Params params(Random& random) { return {0.5 / random.between(1, 50)}; }
  static MinMax::Params coarser(MinMax::Params params, Random& random) {
    return {std::min(0.5, params.epsilon * random.between(1, 5))};
  }
  static void add(auto& sketch, const Row& row) { sketch.add(value(row), position(row.at)); }

  static void check_span(const MinMax::View& view, Moment cutoff, Rows rows) {
    ASSERT_EQ(view.min(cutoff).has_value(), !rows.empty());
    ASSERT_EQ(view.max(cutoff).has_value(), !rows.empty());
    if (rows.empty()) return;
    std::vector<double> values;
    for (const Row& row : rows) values.push_back(value(row));
    const auto [min, max] = std::minmax_element(values.begin(), values.end(), is_below);
    for (const auto& [answer, truth] :
         {std::pair(*view.min(cutoff), *min), {*view.max(cutoff), *max}}) {
      EXPECT_FALSE(is_below(truth, answer.low) || is_below(answer.high, truth));
      if (rows.size() < 128 || !std::isfinite(truth)) {
        EXPECT_FALSE(is_below(truth, answer.value.value()) ||
                     is_below(answer.value.value(), truth));
      } else {
        EXPECT_LE(answer.high - answer.low, view.params().epsilon * std::abs(truth));
        EXPECT_NE(std::find(values.begin(), values.end(), answer.value), values.end());
      }
    }
  }

  static bool check_past_span(const MinMax::View& view, sliding::Span span, Rows rows) {
    std::vector<double> values;
    for (const Row& row : rows) values.push_back(value(row));
    const auto check = [&](const std::optional<sliding::Extreme>& answer, auto truth) {
      if (rows.empty()) {
        EXPECT_FALSE(answer && answer->value);
        return !answer;
      }
      EXPECT_LE(answer.value().low, *truth);
      EXPECT_GE(answer.value().high, *truth);
      const std::optional<double> plain = answer.value().value;
      if (!plain) return false;
      EXPECT_NEAR(*plain, *truth, view.params().epsilon * std::abs(*truth));
      EXPECT_NE(std::find(values.begin(), values.end(), *plain), values.end());
      return true;
    };
    check(view.min(span), std::min_element(values.begin(), values.end()));
    return check(view.max(span), std::max_element(values.begin(), values.end()));
  }
};

// A trend through zero with some noise, so that the staircases are long.
double noisy_trend(const Row& row) {
  return double(row.at - 1000) * (1 + double(row.key % 8) / 9000);
}
double rising(const Row& row) { return double(row.key); }
double wave(const Row& row) { return std::sin(double(row.at - 800'000'000'000'000) / 1e9); }
double falling(const Row& row) { return -double(row.key) / 3; }
double subnormal(const Row& row) { return std::bit_cast<double>(row.key * row.key); }
double odd(const Row& row) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  constexpr std::array values{-0.0, 0.0,     infinity,    -infinity,
                              -1.5, 1.7e308, double(NAN), -double(NAN)};
  return values.at(row.hash() % values.size());
}

INSTANTIATE_TYPED_TEST_SUITE_P(SlidingMinMax, Laws, Model<noisy_trend>);

using SlidingMinMaxOverlap = Laws<Model<noisy_trend>>;

TEST_F(SlidingMinMaxOverlap, RowsMayBeMergedTwice) {
  for_all(4000, [&](Case& c) {
    const Blob whole = built_by_merges(c.params, c.rows, c.random);
    const Blob part = built(c.params, split(c.rows, c.random).first);
    expect_sketch_of(merged<MinMax>(whole, part), c.params, c.rows);
  });
}

template <double (*value)(const Row&)>
void expect_sound_and_small_in_any_order(size_t most_bytes) {
  using Trend = Model<value>;
  Random random(1);
  std::vector<Row> rows = stream(50'000, Pace::random, random);
  const double least = std::min(value(rows.front()), value(rows.back()));
  const double greatest = std::max(value(rows.front()), value(rows.back()));
  const auto expect_sound_and_small = [&](const Blob& blob) {
    EXPECT_EQ(failure_of([&] { validate<MinMax>(blob); }), "");
    Trend::check(open<MinMax>(blob).body, rows, 1.2);
    EXPECT_LE(blob.size(), most_bytes);
    EXPECT_EQ(open<MinMax>(blob).body.min(position(0))->value, least);
    EXPECT_EQ(open<MinMax>(blob).body.max(position(0))->value, greatest);
  };
  expect_sound_and_small(sketch_of<Trend>(rows));
  expect_sound_and_small(merge_of_parts<Trend>(rows, 365));
  std::reverse(rows.begin(), rows.end());
  expect_sound_and_small(sketch_of<Trend>(rows));
  random.shuffle(rows);
  expect_sound_and_small(sketch_of<Trend>(rows));
  expect_sound_and_small(merge_of_parts<Trend>(rows, 64));
  expect_sound_and_small(merge_of_parts<Trend>(rows, rows.size()));
}

TEST(SlidingMinMax, RisingValuesStaySmall) { expect_sound_and_small_in_any_order<rising>(9000); }

TEST(SlidingMinMax, FallingValuesStaySmall) {
  expect_sound_and_small_in_any_order<falling>(17'000);
}

TEST(SlidingMinMax, SubnormalValuesKeepTheRelativeError) {
  expect_sound_and_small_in_any_order<subnormal>(22'000);
}

TEST(SlidingMinMax, OrdersNaNAndInfinitiesAsPostgreSQLDoes) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const std::vector<Row> rows = random_rows(random.below(12), random);
    const Blob blob = sketch_of<Model<odd>>(rows);
    EXPECT_EQ(failure_of([&] { validate<MinMax>(blob); }), "");
    Model<odd>::check(open<MinMax>(blob).body, rows, 1);
  }
}

TEST(SlidingMinMax, PastSpansHoldOrAreRefused) {
  expect_past_spans_to_hold_or_be_refused<Model<wave>>();
}

TEST(SlidingMinMax, TheStateIsAFewTimesTheStoredSize) {
  expect_state_to_be_at_most<Model<rising>>(16, 50'000);
}

TEST(SlidingMinMax, TinyGroupsAreCheap) { expect_three_events_to_take<Model<rising>>(320); }

TEST(SlidingMinMax, TrimmingKeepsLaterSpans) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    expect_trimming_to_keep_later_spans<Model<noisy_trend>>(seed);
  }
}

}  // namespace
}  // namespace sketches::test
