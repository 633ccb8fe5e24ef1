#include "core/hll/estimate.hpp"
#include "properties.hpp"
#include "topk_distinct_support.hpp"

namespace sketches::test {
namespace {

using Params = TopKDistinct::Params;
const Confidence usual(0.95);

struct TopKDistinctModel {
  using S = TopKDistinct;
  static constexpr bool same_bytes = false;
  static Params params(Random& random) { return {random.between(1, 25), random.between(8, 11)}; }
  static Params coarser(Params params, Random& random) {
    return {random.between(1, params.k), random.between(8, params.precision)};
  }
  static void add(auto& sketch, const Row& row) {
    sketch.add(bytes_of(page_name(row.key)), hash_integer<Xxh3, uint64_t>(row.at));
  }
  static void check(const S::View& view, Rows rows) {
    Visits visits;
    for (const Row& row : rows) visits.push_back({row.key, static_cast<uint64_t>(row.at)});
    const VisitorCounts counts = visitors_of(visits);
    EXPECT_EQ(pages_out_of_bounds(view, counts, Confidence(1 - 1e-6)), 0);
    EXPECT_EQ(view.offset() == 0, view.size() == counts.size());
    // Until it drops an item, its bytes depend only on the rows.
    if (view.offset() > 0) return;
    Sketch<S> copy = sketch_of_numbers<S>(view.params());
    copy.body.merge(view);
    EXPECT_EQ(blob_of(copy), sketch_of(visits, view.params()));
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(TopKDistinct, Laws, TopKDistinctModel);

// Pages from 0 on, each with visitors of its own.
Visits even_visits(uint64_t pages, uint64_t visitors) {
  Visits visits;
  for (uint64_t i = 0; i < pages * visitors; ++i) visits.push_back({i % pages, i});
  return visits;
}

Estimate estimate_of(const Blob& blob, uint64_t page) {
  const TopKDistinct::View view = open<TopKDistinct>(blob).body;
  return count_of(view, view.find(bytes_of(page_name(page))), usual);
}

TEST(TopKDistinct, AFollowedItemHasTheCountOfItsOwnHll) {
  for (const uint64_t visitors : {1, 8, 9, 32, 33, 256, 257, 5000, 100000}) {
    Sketch<Hll> own = sketch_of_numbers<Hll>({Params::default_precision});
    for (uint64_t i = 0; i < visitors; ++i) own.body.add(hash_integer(i));
    const Blob hll = blob_of(own);
    EXPECT_EQ(estimate_of(sketch_of(even_visits(1, visitors)), 0).value,
              nearest_count(hll::estimate(open<Hll>(hll).body.counts())));
  }
}

TEST(TopKDistinct, HoldsFewLargeItemsOrManySmallOnes) {
  for (const auto& [pages, visitors] : {std::pair{960, 32}, {480, 64}, {120, 300}}) {
    const Blob fits = sketch_of(even_visits(pages, visitors));
    const Blob too_many = sketch_of(even_visits(pages + 1, visitors));
    EXPECT_EQ(open<TopKDistinct>(fits).body.offset(), 0U);
    EXPECT_EQ(open<TopKDistinct>(too_many).body.size(), static_cast<size_t>(pages));
    EXPECT_EQ(open<TopKDistinct>(too_many).body.drops(), 1U);
    EXPECT_GE(open<TopKDistinct>(too_many).body.offset(), static_cast<uint64_t>(visitors));
  }
}

TEST(TopKDistinct, ASmallSketchTakesFourBytesAVisitor) {
  constexpr size_t around_items = 17;
  constexpr size_t names = 1 + 0 + 3;
  EXPECT_EQ(sketch_of(even_visits(3, 5)).size(), around_items + names + 3 * (2 + 5 * 4));
}

TEST(TopKDistinct, ItemsComeByCountThenByBytes) {
  const Blob blob = sketch_of(Visits{{3, 1}, {2, 1}, {4, 1}, {4, 2}, {4, 2}, {1, 7}});
  std::vector<std::string> order;
  for (const auto& item : top_items(open<TopKDistinct>(blob).body, 3, usual))
    order.emplace_back(text_of(item.value));
  EXPECT_EQ(order, (std::vector<std::string>{page_name(4), page_name(1), page_name(2)}));
}

TEST(TopKDistinct, MemoryStopsGrowingWithTheItems) {
  TopKDistinct sketch({});
  size_t most = 0;
  for (uint64_t page = 0; page < 200000; ++page) {
    sketch.add(bytes_of(page_name(page)), hash_integer(page));
    most = std::max(most, sketch.memory_bytes());
  }
  EXPECT_LT(most, 1U << 20);
}

TEST(TopKDistinct, IsRefinedOnlyInWhatItHasNotLost) {
  const auto resized = [](const Visits& visits, Params params) -> std::optional<Blob> {
    const Blob blob = sketch_of(visits);
    const Stored<TopKDistinct> stored = open<TopKDistinct>(blob);
    std::optional<TopKDistinct> body = TopKDistinct::resized(stored.body, params);
    if (!body) return std::nullopt;
    return blob_of(Sketch<TopKDistinct>(std::move(*body), stored.kind));
  };
  EXPECT_EQ(resized(even_visits(5, 200), {50, 14}), sketch_of(even_visits(5, 200), {50, 14}));
  EXPECT_EQ(resized(even_visits(5, 900), {50, 8}), sketch_of(even_visits(5, 900), {50, 8}));
  EXPECT_FALSE(resized(even_visits(5, 900), {20, 12}));
  EXPECT_FALSE(resized(even_visits(2000, 1), {21, 11}));
}

TEST(TopKDistinct, ALongItemIsRefused) {
  TopKDistinct sketch({});
  const std::string longest(TopK::max_value_bytes, 'x');
  EXPECT_EQ(failure_of([&] { sketch.add(bytes_of(longest), 1); }), "");
  EXPECT_NE(failure_of([&] { sketch.add(bytes_of(longest + "x"), 1); }), "");
}

TEST(TopKDistinct, AMatrixOfOneCellIsPadded) {
  Sketch<TopKDistinct> sketch = sketch_of_numbers<TopKDistinct>();
  for (uint64_t i = 0; i < 300; ++i) sketch.body.add({}, uint64_t{1} << 63 | i << 11);
  const Blob blob = blob_of(sketch);
  EXPECT_EQ(failure_of([&] { validate<TopKDistinct>(blob); }), "");
  EXPECT_EQ(open<TopKDistinct>(blob).body.find({}).value().hll_body.size(), 64U);
}

TEST(TopKDistinct, NeedsBothKinds) {
  const KindView none = scalar_kind(KindCode::none);
  const KindView number = scalar_kind(KindCode::number);
  for (const Kind& kind : {Kind(none), Kind(number), pair_kind(number, none)}) {
    Sketch<TopKDistinct> sketch(TopKDistinct({}), kind);
    sketch.body.add({}, 1);
    EXPECT_NE(failure_of([&] { validate<TopKDistinct>(blob_of(sketch)); }), "");
  }
}

}  // namespace
}  // namespace sketches::test
