#include "core/set/set.hpp"

#include <set>

#include "host.hpp"
#include "properties.hpp"

namespace sketches::test {
namespace {

// Canonical bytes.
using Values = std::set<std::string>;

std::string integer(uint64_t value) {
  std::string bytes(8, '\0');
  store<uint64_t>(reinterpret_cast<uint8_t*>(bytes.data()), value);
  return bytes;
}

std::string uuid(uint64_t high, uint64_t low) {
  std::string bytes(16, '\0');
  set::Uuid{high, low}.write(reinterpret_cast<uint8_t*>(bytes.data()));
  return bytes;
}

// Every section gets values that lie close together and values that lie far apart.
std::string value_for(uint64_t key) {
  const uint64_t n = key / 8;
  switch (key % 8) {
    case 0:
    case 1: return integer(2 * n + key % 2 - 100);
    case 2: return integer(split_mix(n, 0) >> n % 64);
    case 3: return uuid(split_mix(n, 0), split_mix(n, 1));
    case 4: return uuid(n / 40, n % 40);
    case 5: return std::string(n % 30, '\0');
    default: return std::string(key % 19, 'x') + std::to_string(n);
  }
}

Set::Value value_of(const std::string& bytes) { return Set::Value(bytes_of(bytes)); }

Blob blob_with(const auto& values) {
  Sketch<Set> sketch = sketch_of_numbers<Set>();
  for (const std::string& value : values) sketch.body.add(value_of(value));
  return blob_of(sketch);
}

Blob blob_from(Set set) {
  return blob_of(Sketch<Set>(std::move(set), scalar_kind(KindCode::number)));
}

void expect_holds_just(const Set::View& view, const Values& values) {
  EXPECT_EQ(view.size(), values.size());
  Values listed;
  Set::Cursor cursor(view);
  while (const auto value = cursor.next()) ASSERT_TRUE(listed.emplace(text_of(*value)).second);
  ASSERT_TRUE(listed == values);
  const auto expect_answer = [&](const std::string& probe) {
    ASSERT_EQ(view.contains(value_of(probe)), values.contains(probe));
  };
  const size_t step = 1 + values.size() / 300;
  size_t place = 0;
  for (const std::string& value : values) {
    if (place++ % step != 0) continue;
    expect_answer(value);
    expect_answer(value + '\0');
    if (value.empty()) continue;
    expect_answer(value.substr(0, value.size() - 1));
    for (const size_t changed : {size_t{0}, value.size() - 1}) {
      std::string neighbour = value;
      neighbour[changed] ^= 1;
      expect_answer(neighbour);
    }
  }
}

Values values_of(Rows rows) {
  Values values;
  for (const Row& row : rows) values.insert(value_for(row.key));
  return values;
}

struct SetModel {
  using S = Set;
  static constexpr bool same_bytes = true;
  static Set::Params params(Random& /*random*/) { return {}; }
  static Set::Params coarser(Set::Params params, Random& /*random*/) { return params; }
  static void add(auto& set, const Row& row) { set.add(value_of(value_for(row.key))); }
  static void check(const Set::View& view, Rows rows) { expect_holds_just(view, values_of(rows)); }
};

INSTANTIATE_TYPED_TEST_SUITE_P(Set, Laws, SetModel);

using SetOperations = Laws<SetModel>;

TEST_F(SetOperations, GiveTheBytesOfTheirValues) {
  for_all(12000, [&](Case& c) {
    const auto [some, others] = split(c.rows, c.random);
    const Values a = values_of(some);
    const Values b = values_of(others);
    const Blob first = blob_with(a);
    const Blob second = blob_with(b);
    const auto expect_same = [&](auto operation, auto exact) {
      std::vector<std::string> expected;
      exact(a, b, std::back_inserter(expected));
      EXPECT_EQ(blob_from(operation(open<Set>(first).body, open<Set>(second).body)),
                blob_with(expected));
    };
    expect_same(Set::union_of, std::ranges::set_union);
    expect_same(Set::intersection, std::ranges::set_intersection);
    expect_same(Set::difference, std::ranges::set_difference);
  });
}

// Clusters of any density, anywhere, the two ends of the range included. They make the window of
// the table form, move and grow both ways, and every form of block merge at every offset.
TEST(SetOfIntegers, HoldsClustersInAnyOrder) {
  for (uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<std::string> all;
    Merger<Set> parts;
    for (int cluster = random.between(1, 5); cluster > 0; --cluster) {
      const std::array<uint64_t, 4> starts{random.below(100000) - 50000, random.next(),
                                           set::integer_bias - random.below(3000), 1000000};
      uint64_t value = starts.at(random.below(starts.size()));
      const uint64_t most_gap = uint64_t{1} << random.below(random.below(3) == 0 ? 64 : 5);
      std::vector<std::string> values(random.below(6000));
      for (std::string& one : values) one = integer(value += 1 + random.below(most_gap));
      if (random.below(2) == 0) std::ranges::reverse(values);
      parts.add(Bytes(blob_with(values)));
      all.insert(all.end(), values.begin(), values.end());
    }
    const Blob whole = blob_with(all);
    ASSERT_EQ(failure_of([&] { validate<Set>(whole); }), "");
    expect_holds_just(open<Set>(whole).body, {all.begin(), all.end()});
    EXPECT_EQ(blob_of(parts.total().value()), whole);
    random.shuffle(all);
    EXPECT_EQ(blob_with(all), whole);
  }
}

TEST(SetOfIntegers, AMillionDenseOnesAreSmallInStorageAndInMemory) {
  for (const uint64_t missing_in_100 : {0, 1, 5}) {
    Random random(1);
    Sketch<Set> sketch = sketch_of_numbers<Set>();
    sketch.body.add(Set::Value(INT64_MAX));
    for (int64_t value = 0, count = 0; count < 1000000; ++value) {
      if (random.below(100) < missing_in_100) continue;
      sketch.body.add(Set::Value(value));
      ++count;
    }
    EXPECT_LE(blob_of(sketch).size(), missing_in_100 == 0 ? 20000U : 150000U);
    EXPECT_LE(sketch.body.memory_bytes(), 250000U);
  }
}

TEST(SetOfUuids, RandomOnesTakeAtMostTheirOwnBytes) {
  for (const size_t count : {100, 1000, 100000}) {
    Random random(count);
    std::vector<std::string> values(count);
    for (std::string& value : values) value = uuid(random.next(), random.next());
    EXPECT_LE(blob_with(values).size(), 16 * count);
  }
}

TEST(SetOfStrings, SortsThoseThatShareALongStart) {
  Values values;
  for (int i = 0; i < 200; ++i)
    values.insert(std::string(100000 - i % 20, 'x') + std::to_string(i));
  const Blob blob = blob_with(std::vector(values.rbegin(), values.rend()));
  EXPECT_EQ(failure_of([&] { validate<Set>(blob); }), "");
  expect_holds_just(open<Set>(blob).body, values);
}

TEST(SetOfStrings, IsRefusedAsSoonAsItPassesTheLimit) {
  Sketch<Set> sketch = sketch_of_numbers<Set>();
  std::string value(size_t{16} << 20, 'x');
  size_t added = 0;
  const std::string failure = failure_of([&] {
    for (; added < 100; ++added) {
      value[0] = static_cast<char>(added);
      sketch.body.add(value_of(value));
    }
  });
  EXPECT_EQ(failure,
            "the values of a sketch_set are over the limit of 536838144 bytes before compression");
  EXPECT_EQ(added, 32U);
}

TEST(SetInput, RefusesEveryOtherEncoding) {
  const auto failure_for = [](Blob body) {
    Blob blob = blob_with(Values());
    blob.resize(4);
    body.resize(body.size() + checksum_bytes);
    blob.insert(blob.end(), body.begin(), body.end());
    reseal(blob);
    return failure_of([&] { validate<Set>(blob); });
  };
  const std::string not_canonical = "damaged sketch: it is not in canonical form";
  EXPECT_EQ(failure_for({2, 3, 0, 0, /*first*/ 2, /*width*/ 2, /*gap*/ 3}), "");
  EXPECT_EQ(failure_for({2, 3, 0, 0, 2, 3, 3}), not_canonical);
  EXPECT_EQ(failure_for({2, 3, 0, 0, 2, 255, 8}), not_canonical);
  EXPECT_EQ(failure_for({2, 3, 0, 0, 2, 2, 3, 0}), not_canonical);
  EXPECT_EQ(failure_for({2, 3, 0, 0, 2, 65, 3}), "damaged sketch: a gap is too wide");
  EXPECT_EQ(failure_for({2, 3, 0, 0, 2, 255, 9}),
            "damaged sketch: a bitmap has the wrong number of values");
  EXPECT_EQ(failure_for({0, 0, 2, 6, 0, 1, 'a', 0, 1, 'b'}), "");
  EXPECT_EQ(failure_for({0, 0, 2, 6, 0, 1, 'b', 0, 1, 'a'}),
            "damaged sketch: its values are out of order");
  EXPECT_EQ(failure_for({0, 0, 2, 5, 0, 1, 'a', 1, 0}),
            "damaged sketch: its values are out of order");
  EXPECT_EQ(failure_for({0, 0, 2, 5, 0, 1, 'a', 2, 0}),
            "damaged sketch: a value shares more than there is");
  EXPECT_EQ(failure_for({0, 0, 1, 10, 0, 8, 1, 2, 3, 4, 5, 6, 7, 8}),
            "damaged sketch: a value is in the wrong section");
}

}  // namespace
}  // namespace sketches::test
