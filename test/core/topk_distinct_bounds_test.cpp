// The bounds against exact counts, in the cases that src/core/topk_distinct/README.md argues.
#include "topk_distinct_support.hpp"

namespace sketches::test {
namespace {

using Params = TopKDistinct::Params;
using Hours = std::vector<Visits>;

constexpr Params coarsest{10, 8};  // whose errors are the least normal

enum class Tree { one_pass, one_merge, chain, random };
constexpr std::array trees{Tree::one_pass, Tree::one_merge, Tree::chain, Tree::random};

Visits all_of(const Hours& hours) {
  Visits all;
  for (const Visits& hour : hours) all.insert(all.end(), hour.begin(), hour.end());
  return all;
}

Blob sketch_by(Tree tree, const Hours& hours, Params params, Random& random) {
  if (tree == Tree::one_pass) return sketch_of(all_of(hours), params);
  std::vector<Blob> parts;
  for (const Visits& hour : hours) parts.push_back(sketch_of(hour, params));
  if (tree == Tree::one_merge) {
    Merger<TopKDistinct> merger;
    for (const Blob& part : parts) merger.add(Bytes(part));
    return blob_of(*merger.total());
  }
  for (; parts.size() > 1; parts.pop_back()) {
    if (tree == Tree::random) random.shuffle(parts);
    parts.front() = merged<TopKDistinct>(parts.front(), parts.back());
  }
  return parts[0];
}

template <class Draw>
Hours hours_of(size_t hours, size_t visits, Draw draw) {
  Hours all(hours);
  for (size_t i = 0; i < hours * visits; ++i) all[i / visits].push_back(draw(i));
  return all;
}

// At a low confidence, so that few trials would show too many sketches with a wrong bound.
template <class MakeHours>
void expect_stated_rate(int trials, MakeHours make_hours) {
  const Confidence confidence(0.8);
  std::array<int, trees.size()> wrong{};
  for (int trial = 0; trial < trials; ++trial) {
    Random random(trial);
    const Hours hours = make_hours(random);
    const VisitorCounts counts = visitors_of(all_of(hours));
    for (size_t i = 0; i < trees.size(); ++i) {
      const Blob blob = sketch_by(trees[i], hours, coarsest, random);
      wrong[i] += pages_out_of_bounds(open<TopKDistinct>(blob).body, counts, confidence) > 0;
    }
  }
  const double expected = trials * (1 - confidence.level());
  for (const int count : wrong) EXPECT_LE(count, expected + 2 * std::sqrt(expected));
}

TEST(TopKDistinctBounds, HoldOnZipf) {
  expect_stated_rate(8, [](Random& random) {
    return hours_of(12, 5000, [&, first = random.next()](size_t) {
      return Visit{random.zipf(100000), first + random.below(20000)};
    });
  });
}

// Nothing is missed here, so the bounds have no slack, and the first item is the luckiest.
TEST(TopKDistinctBounds, HoldOnFlatDataThatFits) {
  for (const size_t visitors : {40, 400}) {
    expect_stated_rate(30, [=](Random& random) {
      return hours_of(4, 25 * visitors, [&](size_t i) { return Visit{i % 100, random.next()}; });
    });
  }
}

// Each page lies in one hour, so those that stay are the luckiest of many.
TEST(TopKDistinctBounds, HoldOnFlatDataThatDoesNotFit) {
  expect_stated_rate(8, [](Random& random) {
    return hours_of(4, 25000, [&](size_t i) { return Visit{i / 100, random.next()}; });
  });
}

TEST(TopKDistinctBounds, HoldWhenRowsComeSorted) {
  for (const int order : {0, 1, 2}) {
    expect_stated_rate(3, [=](Random& random) {
      Visits all = hours_of(1, 60000, [&, first = random.next()](size_t) {
        return Visit{random.zipf(100000), first + random.below(5000)};
      })[0];
      std::ranges::sort(all, {}, [=](const Visit& visit) {
        return std::array{visit.page, ~visit.page, visit.visitor}[order];
      });
      return hours_of(6, 10000, [&](size_t i) { return all[i]; });
    });
  }
}

// Page 0 gains two visitors an hour, while a thousand others have the same three all month.
TEST(TopKDistinctBounds, HoldForAnItemThatIsSmallInEveryHour) {
  Random random(1);
  constexpr int64_t hours_in_month = 720;
  const Hours hours = hours_of(hours_in_month, 3002, [](size_t i) {
    const size_t place = i % 3002;
    return place < 2 ? Visit{0, i} : Visit{(place + 1) / 3, place};
  });
  const VisitorCounts counts = visitors_of(all_of(hours));
  ASSERT_EQ(counts.at(page_name(0)), 2 * hours_in_month);
  for (const Tree tree : trees) {
    const Blob blob = sketch_by(tree, hours, {}, random);
    const TopKDistinct::View view = open<TopKDistinct>(blob).body;
    EXPECT_EQ(view.find(bytes_of(page_name(0))).has_value(), tree == Tree::one_pass);
    EXPECT_EQ(pages_out_of_bounds(view, counts, Confidence(0.95)), 0);
  }
}

void expect_first(const Blob& blob, uint64_t page, int64_t at_least) {
  const auto top = top_items(open<TopKDistinct>(blob).body, 1, Confidence(0.95));
  EXPECT_EQ(text_of(top.at(0).value), page_name(page));
  EXPECT_GE(top.at(0).count.value, at_least);
}

// The offset passes the leader's count, so its upper bound alone would not keep it.
TEST(TopKDistinctBounds, ALeaderWhoseVisitorsReturnStays) {
  Random random(1);
  const Hours hours = hours_of(100, 2030, [](size_t i) {
    const size_t place = i % 2030;
    if (place < 30) return Visit{0, place};
    return Visit{place < 1230 ? i - place % 2 : i, i};  // new pages with two visitors, and with one
  });
  for (const Tree tree : trees) expect_first(sketch_by(tree, hours, {}, random), 0, 30);
}

// It gains less in an hour than the pages before it have, so its count alone would not keep it.
TEST(TopKDistinctBounds, ALeaderThatStartsLateGetsIn) {
  Random random(1);
  Hours hours = hours_of(100, 5, [](size_t i) { return Visit{0, i}; });
  hours.push_back(hours_of(1, 30000, [](size_t i) { return Visit{1 + i % 1000, i}; })[0]);
  std::ranges::reverse(hours);
  for (const Tree tree : trees) expect_first(sketch_by(tree, hours, {}, random), 0, 400);
}

TEST(TopKDistinctBounds, TopTenOfAMonthOfZipfPages) {
  Random random(1);
  const Hours hours = hours_of(720, 2000, [&](size_t) {
    return Visit{random.zipf(100000), random.below(200000)};
  });
  const VisitorCounts counts = visitors_of(all_of(hours));
  for (const Tree tree : {Tree::one_merge, Tree::chain}) {
    const Blob blob = sketch_by(tree, hours, {}, random);
    EXPECT_LE(blob.size(), 200000U);
    int right = 0;
    for (const auto& [page, count] :
         top_items(open<TopKDistinct>(blob).body, 10, Confidence(0.95))) {
      const int64_t truth = counts.find(text_of(page))->second;
      EXPECT_LE(std::abs(count.value - truth), truth / 20);
      right += truth >= counts.at(page_name(10)) ? 1 : 0;
    }
    EXPECT_GE(right, 9);
  }
}

}  // namespace
}  // namespace sketches::test
