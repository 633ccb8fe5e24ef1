#include "core/topk/topk.hpp"

#include <map>
#include <set>

#include "host.hpp"
#include "properties.hpp"

namespace sketches::test {
namespace {

using Counts = std::map<std::string, uint64_t, std::less<>>;

// Of varying length, the empty value included.
std::string value_for(uint64_t key) {
  return key == 1 ? "" : std::to_string(key) + std::string(key % 23, 'x');
}

Counts counts_of(Rows rows) {
  Counts counts;
  for (const Row& row : rows) counts[value_for(row.key)] += row.weight;
  return counts;
}

// `is_exact_if_few` is false for what was once a part of more values.
void expect_bounds_hold(const TopK::View& view, Counts counts, bool is_exact_if_few = true) {
  uint64_t total = 0;
  for (const auto& [value, count] : counts) total += count;
  EXPECT_EQ(view.total(), total);
  const size_t counters = view.params().counters();
  EXPECT_LE(view.offset(), is_exact_if_few && counts.size() <= counters ? 0 : total / counters);
  view.for_each_item(SIZE_MAX, [&](const TopK::Item& item) {
    const auto found = counts.find(text_of(item.value));
    ASSERT_NE(found, counts.end());
    EXPECT_LE(item.low, found->second);
    EXPECT_GE(item.high, found->second);
    counts.erase(found);
  });
  for (const auto& [value, count] : counts) ASSERT_LE(count, view.offset()) << value;
}

struct TopKModel {
  using S = TopK;
  static constexpr bool same_bytes = false;
  static TopK::Params params(Random& random) { return {random.between(1, 20)}; }
  static TopK::Params coarser(TopK::Params params, Random& random) {
    return {random.between(1, params.k)};
  }
  static void add(auto& topk, const Row& row) {
    topk.add(bytes_of(value_for(row.key)), row.weight);
  }
  static void check(const TopK::View& view, Rows rows) {
    expect_bounds_hold(view, counts_of(rows));
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(TopK, Laws, TopKModel);

using TopKWithout = Laws<TopKModel>;

TEST_F(TopKWithout, BoundsHoldForTheRestAndForItsMergeWithThePart) {
  int approximate = 0;
  for_all(12000, [&](Case& c) {
    const auto params = c.random.below(3) == 0 ? TopKModel::coarser(c.params, c.random) : c.params;
    const Blob whole =
        c.random.below(2) == 0 ? built(params, c.rows) : built_by_merges(params, c.rows, c.random);
    const TopK::View all = open<TopK>(whole).body;
    for (int trial = 0; trial < 6; ++trial) {
      const auto [gone, kept] = split(c.rows, c.random);
      const Blob part = built(c.params, kept);
      const uint64_t both_offsets = all.offset() + open<TopK>(part).body.offset();
      const std::optional<Blob> rest = without<TopK>(whole, part);
      if (!rest) {
        ASSERT_TRUE(all.offset() > 0 && !gone.empty() && !kept.empty());
        continue;
      }
      const Blob again = merged<TopK>(*rest, part);
      for (const Blob& blob : {*rest, again})
        ASSERT_EQ(failure_of([&] { validate<TopK>(blob); }), "");
      expect_bounds_hold(open<TopK>(*rest).body, counts_of(gone), false);
      expect_bounds_hold(open<TopK>(again).body, counts_of(c.rows));
      EXPECT_LE(open<TopK>(*rest).body.offset(), both_offsets);
      if (all.offset() == 0 || gone.empty()) {
        EXPECT_EQ(*rest, built(params, gone));
      }
      if (all.offset() == 0 || kept.empty()) {
        EXPECT_EQ(again, whole);
      }
      approximate += !kept.empty() && open<TopK>(*rest).body.offset() > 0 ? 1 : 0;
    }
  });
  EXPECT_GT(approximate, 20);
}

TEST_F(TopKWithout, FewRowsAreLeftOnlyIfTheirValuesAreKnown) {
  std::vector<Row> rows{{0, 5000, 0}};
  for (uint64_t key = 1; key < 3000; ++key) rows.push_back({key, 1, 0});
  const Blob whole = built({10}, rows);
  EXPECT_FALSE(without<TopK>(whole, built({10}, Rows(rows).first(rows.size() - 5))));
  rows[0].weight -= 5;
  EXPECT_EQ(without<TopK>(whole, built({10}, rows)), built({10}, std::vector<Row>{{0, 5, 0}}));
}

TEST_F(TopKWithout, OnlyAPartCanBeTakenOut) {
  const auto of = [](const std::vector<Row>& rows, int k = 10) { return built({k}, rows); };
  const Blob whole = of({{1, 2, 0}, {2, 3, 0}});
  for (const Blob& other :
       {of({{1, 3, 0}}), of({{3, 1, 0}}), of({{2, 6, 0}}), of({{1, 1, 0}}, 5)}) {
    EXPECT_FALSE(without<TopK>(whole, other));
    EXPECT_FALSE(without<TopK>(of({}), other));
  }
}

// Zeros of every size, and each with one byte set: the values that padding, a size byte or a load
// that overlaps could confuse. Some sizes and weights take two bytes to store.
Counts nearly_equal_values() {
  Counts counts;
  for (size_t size = 0; size <= 130; size = size == 33 ? 126 : size + 1) {
    counts[std::string(size, '\0')] = 1 + size;
    for (size_t at = 0; at < size; ++at) {
      for (const size_t byte : {size, size_t{0x80}})
        counts[std::string(size, '\0').replace(at, 1, 1, static_cast<char>(byte))] = 1 + 5 * at;
    }
  }
  return counts;
}

TEST(TopK, ValuesThatDifferInOneByteOrInSizeStayApart) {
  // The first holds them all, and so must be exact. The second purges short and long ones together.
  for (const int k : {200, 10}) {
    Counts counts = nearly_equal_values();
    Sketch<TopK> sketch = sketch_of_numbers<TopK>({k});
    for (const auto& [value, count] : counts) sketch.body.add(bytes_of(value), count);
    const Blob once = blob_of(sketch);
    EXPECT_EQ(open<TopK>(once).body.size(), std::min(counts.size(), TopK::Params{k}.counters()));
    expect_bounds_hold(open<TopK>(once).body, counts);

    const Blob twice = merged<TopK>(once, once);
    for (auto& [value, count] : counts) count *= 2;
    EXPECT_EQ(failure_of([&] { validate<TopK>(twice); }), "");
    expect_bounds_hold(open<TopK>(twice).body, counts);
  }
}

// By chance, 1,000 values take about 887 of 4,096 slots.
TEST(TopK, ShortValuesSpreadWhicheverBytesVary) {
  for (uint64_t trial = 0; trial < 20; ++trial) {
    table_salt = trial == 0 ? 0 : Random(trial).next();
    for (size_t at = 0; at < 14; ++at) {
      std::set<uint32_t> slots;
      for (uint16_t i = 0; i < 1000; ++i) {
        std::array<uint8_t, 15> value{};
        store<uint16_t>(&value[at], i);
        slots.insert(topk::Key::of_short(value).hash() % 4096);
      }
      EXPECT_GT(slots.size(), 800U) << "salt " << table_salt << ", byte " << at;
    }
  }
  table_salt = 0;
}

// A value that ties with the true 100th is as good as it.
int true_top_100_found(const Blob& blob, std::vector<uint32_t> counts) {
  std::vector<uint32_t> found;
  open<TopK>(blob).body.for_each_item(100, [&](const TopK::Item& item) {
    found.push_back(counts.at(load<uint64_t>(item.value.data())));
  });
  std::nth_element(counts.begin(), counts.begin() + 99, counts.end(), std::greater());
  return static_cast<int>(std::count_if(found.begin(), found.end(),
                                        [&](uint32_t count) { return count >= counts[99]; }));
}

TEST(TopK, FindsTheTop100OfTenMillionZipfRows) {
  constexpr int parts = 365;
  Random random(1);
  std::vector<uint32_t> counts(1000001);
  Sketch<TopK> whole = sketch_of_numbers<TopK>();
  Sketch<TopK> of_parts = sketch_of_numbers<TopK>();
  for (int part = 0; part < parts; ++part) {
    Sketch<TopK> day = sketch_of_numbers<TopK>();
    for (int row = 0; row < 10000000 / parts; ++row) {
      const uint64_t key = random.zipf(1000000);
      std::array<uint8_t, 8> value{};
      store<uint64_t>(value.data(), key);
      ++counts.at(key);
      whole.body.add(value);
      day.body.add(value);
    }
    of_parts.merge(open<TopK>(blob_of(day)));
  }
  EXPECT_GE(true_top_100_found(blob_of(whole), counts), 99);
  EXPECT_GE(true_top_100_found(blob_of(of_parts), counts), 99);
}

TEST(TopK, MemoryDoesNotGrowWithTheRows) {
  TopK topk({});
  size_t after_first_tenth = 0;
  for (uint64_t key = 1000000; key < 2000000; ++key) {
    topk.add(bytes_of(std::to_string(key)));
    if (key == 1100000) after_first_tenth = host_state.bytes;
  }
  EXPECT_EQ(host_state.bytes, after_first_tenth);
}

}  // namespace
}  // namespace sketches::test
