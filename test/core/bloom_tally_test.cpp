// The counts and bounds of intersections, and of what is made from them, against exact sets.
#include <bitset>

#include "bloom_support.hpp"

namespace sketches::test {
namespace {

constexpr size_t universe = 8192;

struct Known {
  Blob filter;
  std::bitset<universe> keys;

  [[nodiscard]] Bloom::View view() const { return open<Bloom>(filter).body; }
  [[nodiscard]] int64_t truth() const { return static_cast<int64_t>(keys.count()); }
  [[nodiscard]] Bounds bounds(double level = 0.95) const {
    return bloom::bounds(view(), Confidence(level));
  }
  [[nodiscard]] bool is_within_bounds(double level = 0.95) const {
    const auto [low, high] = bounds(level);
    return low <= truth() && truth() <= high;
  }

  Known operator&(const Known& other) const {
    return {intersected(filter, other.filter), keys & other.keys};
  }
  Known operator|(const Known& other) const {
    return {merged<Bloom>(filter, other.filter), keys | other.keys};
  }
};

Known known(uint64_t trial, size_t first, size_t count, const Bloom::Params& params) {
  return {filter_of_range((trial << 32) + first, count, params),
          ~std::bitset<universe>() >> (universe - count) << first};
}

const Bloom::Params growing;
Bloom::Params fixed() { return Bloom::Params::from(2000, 0.01); }

struct Coverage {
  int trials = 0;
  int held = 0;
  double error = 0;
  double width = 0;

  void note(const Known& result) {
    ++trials;
    held += result.is_within_bounds() ? 1 : 0;
    error += std::abs(bloom::count(result.view()) - static_cast<double>(result.truth()));
    width += static_cast<double>(result.bounds().high - result.bounds().low);
  }

  // Allows three standard errors of the trials' own luck.
  void expect(double mean_error, double mean_width) const {
    EXPECT_GE(held, 0.95 * trials - 3 * std::sqrt(0.95 * 0.05 * trials));
    EXPECT_LE(error / trials, mean_error);
    EXPECT_LE(width / trials, mean_width);
  }
};

TEST(BloomTally, BoundsOfAnIntersectionHoldInEveryForm) {
  struct Side {
    size_t count;
    Bloom::Params params;
  };
  for (const Side& side : {Side{2000, fixed()}, Side{200, fixed()}, Side{2000, growing}}) {
    for (const size_t common : {size_t{0}, side.count / 2, side.count}) {
      SCOPED_TRACE(testing::Message() << side.count << " with " << common << " in common");
      Coverage coverage;
      for (uint64_t trial = 0; trial < 300; ++trial) {
        coverage.note(known(trial, 0, side.count, side.params) &
                      known(trial, side.count - common, 2000, fixed()));
      }
      coverage.expect(20, 100);
    }
  }
}

// Two lists need millions of values for that.
TEST(BloomTally, LargeGrowingFiltersMeetByAccident) {
  const Blob both = intersected(filter_of_range(0, 3000000), filter_of_range(3000000, 3000000));
  const Bloom::View view = open<Bloom>(both).body;
  ASSERT_GT(view.listed(), 3);
  EXPECT_EQ(bloom::bounds(view, Confidence(0.95)).low, 0);
  EXPECT_LE(bloom::count(view), 5);
}

TEST(BloomTally, LaterValuesAreCountedClosely) {
  Coverage added;
  Coverage with_strangers;
  Coverage with_a_side;
  Coverage with_itself;
  Coverage chained;
  Coverage fitted;
  for (uint64_t trial = 0; trial < 200; ++trial) {
    const Known a = known(trial, 0, 2000, fixed());
    const Known b = known(trial, 1500, 2000, fixed());
    const Known both = a & b;
    Known grown = both;
    for (size_t key = 4000; key < 4020; ++key) grown = grown | known(trial, key, 1, growing);
    added.note(grown);
    with_strangers.note(both | known(trial, 4000, 500, fixed()));
    with_a_side.note(both | a);
    with_itself.note(both | (b & a));
    chained.note(both & known(trial, 4000, 2000, fixed()));
    const Known listed = known(trial, 1990, 100, growing) & a;
    fitted.note(
        {blob_of(Sketch<Bloom>(Bloom::fitted(listed.view(), 0.1), scalar_kind(KindCode::number))),
         listed.keys});
  }
  added.expect(20, 100);
  with_strangers.expect(20, 120);
  with_a_side.expect(20, 120);
  with_itself.expect(20, 600);
  chained.expect(20, 150);
  fitted.expect(2, 10);
}

// From nearly empty to full, and from one block to many.
TEST(BloomTally, BoundsHoldForAnyExpression) {
  Random random(1);
  std::array<std::array<int, 2>, 3> missed{};
  constexpr int trials = 2000;
  for (uint64_t trial = 0; trial < trials; ++trial) {
    const size_t capacity = 20 * random.zipf(50);
    const auto params = Bloom::Params::from(static_cast<double>(capacity),
                                            0.5 / static_cast<double>(random.zipf(5000)));
    const auto any = [&](bool may_grow) {
      const size_t count = 1 + random.below(capacity << random.below(3));
      return known(trial, random.below(2 * capacity), count,
                   may_grow && random.below(3) == 0 ? growing : params);
    };
    const Known first = any(false);
    Known result = any(true) & first;
    for (auto& [at_95, at_999] : missed) {
      ASSERT_EQ(failure_of([&] { validate<Bloom>(result.filter); }), "");
      at_95 += result.is_within_bounds() ? 0 : 1;
      at_999 += result.is_within_bounds(0.999) ? 0 : 1;
      const Known other = std::array{first, any(false), any(true) & first}[random.below(3)];
      const bool intersects = random.below(2) == 0;
      const Known next = intersects ? result & other : result | other;
      ASSERT_EQ(next.filter, (intersects ? other & result : other | result).filter);
      result = next;
    }
  }
  for (const auto& [at_95, at_999] : missed) {
    EXPECT_LE(at_95, trials * 0.05);
    EXPECT_LE(at_999, trials * 0.003);
  }
}

TEST(BloomTally, IsStoredOnlyWhereTheContentWouldMislead) {
  const auto version = [](const Known& result) { return result.filter[version_offset]; };
  const Known list = known(0, 0, 500, growing);
  EXPECT_EQ(version(list & known(0, 250, 500, growing)), 1);
  EXPECT_EQ(version(list & known(0, 500, 500, fixed())), 1);
  EXPECT_EQ((list & list).filter, list.filter);
  const Blob bitmap = filter_of_range(0, 100000, Bloom::Params::from(1e5, 0.01));
  EXPECT_EQ(intersected(bitmap, bitmap), bitmap);

  const Known both = known(0, 0, 2000, fixed()) & known(0, 1000, 2000, fixed());
  EXPECT_EQ(version(both), 2);
  EXPECT_EQ((both | known(0, 0, 0, growing)).filter, both.filter);
}

TEST(BloomTally, MustMatchTheVersionAndBeInOrder) {
  const auto failure = [](Blob blob, auto change) {
    change(blob);
    reseal(blob);
    return failure_of([&] { validate<Bloom>(blob); });
  };
  const Known a = known(0, 0, 2000, fixed());
  const Blob both = (a & known(0, 1000, 2000, fixed())).filter;
  const std::string not_canonical = "damaged sketch: it is not in canonical form";
  EXPECT_EQ(failure(both, [](Blob& blob) { blob[version_offset] = 1; }), not_canonical);
  EXPECT_EQ(failure(a.filter, [](Blob& blob) { blob[version_offset] = 2; }), not_canonical);
  for (size_t field = 1; field <= 4; ++field) {
    for (const double number : {-1.0, 1e300, std::nan("")}) {
      EXPECT_EQ(failure(both,
                        [&](Blob& blob) {
                          store(&blob[blob.size() - checksum_bytes - 8 * field], number);
                        }),
                "damaged sketch: its tally is out of range");
    }
  }
}

}  // namespace
}  // namespace sketches::test
