#include <set>

#include "core/sliding/distinct.hpp"
#include "sliding_support.hpp"

namespace sketches::test {
namespace {

using sliding::Distinct;
using sliding::Moment;

struct DistinctModel : EverySpan<DistinctModel> {
  using S = Distinct;
  static constexpr bool same_bytes = true;
  static Hll::Params params(Random& random) { return {random.between(4, 12)}; }
  static Hll::Params coarser(Hll::Params params, Random& random) {
    return {random.between(4, params.precision)};
  }
  static void add(auto& sketch, const Row& row) { sketch.add(row.hash(), position(row.at)); }

  static void check_span(const Distinct::View& view, Moment cutoff, Rows rows) {
    const std::optional<Hll> within = view.within(cutoff);
    ASSERT_EQ(within.has_value(), !rows.empty());
    if (!within) return;
    Hll expected(view.params());
    for (const Row& row : rows) expected.add(row.hash());
    Buffer expected_bytes;
    Buffer actual_bytes;
    expected.encode(expected_bytes);
    within->encode(actual_bytes);
    EXPECT_TRUE(sketches::same_bytes(actual_bytes.bytes(), expected_bytes.bytes()))
        << rows.size() << " rows";
  }

  static bool check_past_span(const Distinct::View& view, sliding::Span span, Rows rows) {
    std::set<uint64_t> keys;
    for (const Row& row : rows) keys.insert(row.key);
    const Bounds bounds = view.bounds(span, Confidence(1 - 1e-6));
    EXPECT_LE(bounds.low, std::ssize(keys));
    EXPECT_GE(bounds.high, std::ssize(keys));
    is_answered([&] { EXPECT_EQ(view.within(span).has_value(), !rows.empty()); });
    const double five_errors = 5 * 0.65 / std::sqrt(1 << view.params().precision);
    return is_answered([&] {
      EXPECT_NEAR(double(view.count(span)), double(keys.size()), five_errors * double(keys.size()));
    });
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(SlidingHll, Laws, DistinctModel);

TEST(SlidingHll, EverySpanAroundTheChangeOfFormIsTheHllOfItsRows) {
  Random random(1);
  const std::vector<Row> rows = stream(600, Pace::random, random);
  DistinctModel::check(open<Distinct>(sketch_of<DistinctModel>(rows)).body, rows, 1);
}

TEST(SlidingHll, BytesDependOnlyOnTheRows) {
  for (const Pace pace : paces) {
    Random random(2);
    std::vector<Row> rows = stream(30'000, pace, random);
    const Blob ordered = sketch_of<DistinctModel>(rows);
    DistinctModel::check(open<Distinct>(ordered).body, rows);
    EXPECT_EQ(merge_of_parts<DistinctModel>(rows, 365), ordered);
    random.shuffle(rows);
    EXPECT_EQ(sketch_of<DistinctModel>(rows), ordered);
    EXPECT_EQ(merge_of_parts<DistinctModel>(rows, 64), ordered);
    EXPECT_EQ(merge_of_parts<DistinctModel>(rows, rows.size()), ordered);
  }
}

TEST(SlidingHll, PastSpansHoldOrAreRefused) {
  expect_past_spans_to_hold_or_be_refused<DistinctModel>();
}

TEST(SlidingHll, TheStateIsAFewTimesTheStoredSize) {
  expect_state_to_be_at_most<DistinctModel>(10, 100'000);
}

TEST(SlidingHll, TinyGroupsAreCheap) { expect_three_events_to_take<DistinctModel>(128); }

TEST(SlidingHll, TrimmingKeepsLaterSpans) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    expect_trimming_to_keep_later_spans<DistinctModel>(seed);
  }
}

TEST(SlidingHll, TrimmingLeavesNoTraceOfEarlierRows) {
  Random random(3);
  const std::vector<Row> rows = stream(5000, Pace::steady, random);
  const Blob all = sketch_of<DistinctModel>(rows);
  for (const size_t kept : {1, 512, 513, 514, 4000}) {
    const int64_t cutoff = rows[rows.size() - kept].at - 1;
    EXPECT_EQ(trimmed<Distinct>(all, cutoff),
              trimmed<Distinct>(sketch_of<DistinctModel>(Rows(rows).last(kept)), cutoff));
  }
}

}  // namespace
}  // namespace sketches::test
