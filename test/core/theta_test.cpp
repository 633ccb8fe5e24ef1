#include <set>

#include "host.hpp"
#include "properties.hpp"
#include "theta_support.hpp"

namespace sketches::test {
namespace {

using theta::Hashes;
using theta::max_theta;

struct ThetaModel {
  using S = Theta;
  static constexpr bool same_bytes = true;
  static Theta::Params params(Random& random) { return {random.between(4, 10)}; }
  static Theta::Params coarser(Theta::Params params, Random& random) {
    return {random.between(4, params.precision)};
  }
  static void add(auto& sketch, const Row& row) { sketch.add(theta_hash(row.key)); }
  static void check(const Theta::View& view, Rows rows) {
    Hashes all;
    for (const Row& row : rows) all.push_back(theta_hash(row.key) >> 1);
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    const size_t capacity = view.params().capacity();
    EXPECT_EQ(view.theta(), all.size() > capacity ? all[capacity] : max_theta);
    all.resize(std::min(all.size(), capacity));
    EXPECT_EQ(view.sample().hashes, all);
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(Theta, Laws, ThetaModel);

// Whatever the chain of operations, a sketch has just the true set's hashes below its theta.
TEST(Theta, SetOperationsSampleTheTrueSet) {
  using Keys = std::set<uint64_t>;
  Random random(1);
  const auto any_set = [&] {
    const uint64_t first = random.below(200);
    const uint64_t count = random.below(uint64_t{1} << random.below(10));
    Keys keys;
    for (uint64_t key = first; key < first + count; ++key) keys.insert(key);
    return std::pair(keys, theta_of_range(first, count, random.between(4, 9)));
  };
  for (int chain = 0; chain < 300; ++chain) {
    auto [keys, sketch] = any_set();
    for (int step = 0; step < 4; ++step) {
      const auto next = any_set();
      if (const uint64_t operation = random.below(3); operation == 0) {
        keys.insert(next.first.begin(), next.first.end());
        sketch = merged<Theta>(sketch, next.second);
      } else {
        std::erase_if(keys,
                      [&](uint64_t key) { return next.first.contains(key) == (operation == 1); });
        sketch = (operation == 1 ? theta_less : theta_both)(sketch, next.second);
      }
      ASSERT_EQ(failure_of([&blob = sketch] { validate<Theta>(blob); }), "");
      const theta::Sample sample = theta_view(sketch).sample();
      Hashes expected;
      for (const uint64_t key : keys) {
        if (theta_hash(key) >> 1 < sample.theta) expected.push_back(theta_hash(key) >> 1);
      }
      std::ranges::sort(expected);
      ASSERT_EQ(sample.hashes, expected);
    }
  }
}

TEST(Theta, MovingIntersectionIsThatOfItsParts) {
  LongLived<Frame<Theta, theta::Intersector>> frame;
  std::deque<Blob> parts;
  Random random(1);
  for (uint64_t day = 0; day < 100; ++day) {
    parts.push_back(theta_of_range(day * 5, 300 + random.below(300), random.between(5, 9)));
    frame.change([&](auto& own) { own.push(parts.back()); });
    for (; parts.size() > 1 && random.below(20) < parts.size(); parts.pop_front()) {
      frame.change([](auto& own) { own.pop(); });
    }
    Blob expected = parts.front();
    for (const Blob& part : parts) expected = theta_both(expected, part);
    frame.use_from_scratch(
        [&](const auto& own) { EXPECT_EQ(blob_of(own.merged().value()), expected); });
  }
}

TEST(Theta, FoldsToWhatThatPrecisionWouldHaveBuilt) {
  const auto folded = [](const Blob& blob, int precision) {
    Sketch<Theta> sketch(open<Theta>(blob));
    sketch.body.fold({precision});
    return blob_of(sketch);
  };
  EXPECT_EQ(folded(theta_of_range(0, 1000, 8), 5), theta_of_range(0, 1000, 5));
  EXPECT_EQ(folded(theta_of_range(0, 256, 8), 20), theta_of_range(0, 256, 20));
  EXPECT_EQ(failure_of([&] { folded(theta_of_range(0, 257, 8), 9); }),
            "a sketch_theta of precision 8 cannot be refined to precision 9");
}

class CountingFetcher final : public SliceFetcher {
 public:
  explicit CountingFetcher(const Blob& blob) : blob_(blob) {}
  [[nodiscard]] Bytes fetch(size_t offset, size_t count) const override {
    furthest = std::max(furthest, offset + count);
    return Bytes(blob_).subspan(offset, count);
  }

  mutable size_t furthest = 0;

 private:
  const Blob& blob_;
};

TEST(Theta, ReadsOnlyTheHashesBelowTheLowerTheta) {
  const Blob large = theta_of_range(0, 16000);
  const Blob coarse = theta_of_range(0, 16000, 8);
  const CountingFetcher fetcher(large);
  const Stored<Theta> sliced(Source(fetcher, large.size()));
  Sketch<Theta> both(open<Theta>(coarse));
  both.merge(sliced);
  EXPECT_EQ(blob_of(both), coarse);
  EXPECT_EQ(blob_of(theta::intersection(sliced, open<Theta>(coarse))), coarse);
  EXPECT_LT(fetcher.furthest, large.size() / 40);
}

// Their spread says that a far shorter read would do.
TEST(Theta, FindsHashesThatCrowdAtTheStart) {
  theta::Sample crowded;
  for (uint64_t hash = 1; hash <= 1000; ++hash) crowded.hashes.push_back(hash);
  const Blob blob = theta_of_sample(crowded);
  crowded.hashes.resize(900);
  EXPECT_EQ(theta_view(blob).hashes_below(901), crowded.hashes);
}

TEST(Theta, RefusesHashesThatNoSetCouldHave) {
  const auto refusal = [](const theta::Sample& sample) {
    return failure_of([&] { validate<Theta>(theta_of_sample(sample)); });
  };
  EXPECT_EQ(refusal({9, {1, 8}}), "");
  EXPECT_EQ(refusal({9, {1, 1}}), "damaged sketch: its hashes repeat or are out of order");
  EXPECT_EQ(refusal({9, {2, 1}}), "damaged sketch: its hashes repeat or are out of order");
  EXPECT_EQ(refusal({9, {0, 1}}), "damaged sketch: a hash is out of range");
  EXPECT_EQ(refusal({9, {1, 9}}), "damaged sketch: it is not in canonical form");
  EXPECT_EQ(refusal({0, {}}), "damaged sketch: its theta is out of range");
}

TEST(Theta, MemoryFollowsTheValuesUpToThePrecision) {
  const size_t before = host_state.bytes;
  Theta finest({Theta::Params::max_precision});
  for (uint64_t key = 0; key < 100; ++key) finest.add(theta_hash(key));
  EXPECT_LE(host_state.bytes - before, 64U * 100);

  Theta sketch({10});
  const size_t at_start = host_state.bytes;
  for (uint64_t key = 0; key < 300000; ++key) sketch.add(theta_hash(key));
  EXPECT_LE(host_state.bytes - at_start, 25 * sketch.params().capacity());
}

// Takes 3 GB.
TEST(Theta, DISABLED_FullSketchOfTheFinestPrecisionCanBeDumped) {
  constexpr uint64_t values = 70000000;
  const Blob blob = theta_of_range(0, values, Theta::Params::max_precision);
  EXPECT_EQ(failure_of([&] { validate<Theta>(blob); }), "");
  EXPECT_EQ(theta_view(blob).size(), size_t{1} << 26);
  EXPECT_NEAR(static_cast<double>(theta::count(theta_view(blob))), values, 10000);
}

}  // namespace
}  // namespace sketches::test
