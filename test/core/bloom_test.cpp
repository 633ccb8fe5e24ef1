#include "core/bloom/bloom.hpp"

#include <set>

#include "bloom_support.hpp"
#include "core/bloom/prefilter.hpp"
#include "host.hpp"
#include "properties.hpp"

namespace sketches::test {
namespace {

struct BloomModel {
  using S = Bloom;
  static constexpr bool same_bytes = true;
  static Bloom::Params params(Random& random) {
    if (random.below(3) == 0) return {};
    return Bloom::Params::from(static_cast<double>(random.zipf(5000)),
                               std::pow(10, -random.between(1, 9)));
  }
  // A fixed-size filter merges with no other size.
  static Bloom::Params coarser(const Bloom::Params& params, Random& /*random*/) { return params; }
  static void add(auto& bloom, const Row& row) { bloom.add(row.hash()); }
  static void check(const Bloom::View& view, Rows rows) {
    for (const Row& row : rows) ASSERT_TRUE(view.contains(row.hash()));
    // Or a filter that holds everything would pass. No row has so large a key.
    if (bloom::false_positive_rate(view) < 1e-6) {
      EXPECT_FALSE(view.contains(hash_integer(INT64_MAX)));
    }
  }
};

// A growing filter merges into a fixed-size one as a finer sketch does into a coarser.
struct GrowingBloomModel : BloomModel {
  static Bloom::Params params(Random& /*random*/) { return {}; }
  static Bloom::Params coarser(const Bloom::Params& /*params*/, Random& random) {
    return Bloom::Params::from(static_cast<double>(4000 + random.zipf(5000)), 0.001);
  }
};

using BloomModels = testing::Types<BloomModel, GrowingBloomModel>;
INSTANTIATE_TYPED_TEST_SUITE_P(Bloom, Laws, BloomModels);

uint64_t contained(const Blob& blob, uint64_t first, uint64_t count) {
  const Bloom::View filter = open<Bloom>(blob).body;
  uint64_t found = 0;
  for (uint64_t key = first; key < first + count; ++key)
    found += filter.contains(hash_integer(key)) ? 1 : 0;
  return found;
}

constexpr uint64_t strangers = uint64_t{1} << 60;

// Counts false positives, and checks the rate that the fill implies against them.
void expect_rate_met(uint64_t capacity, double rate, uint64_t probes) {
  SCOPED_TRACE(rate);
  const Blob blob =
      filter_of_range(0, capacity, Bloom::Params::from(static_cast<double>(capacity), rate));
  EXPECT_EQ(contained(blob, 0, capacity), capacity);
  const double implied = bloom::false_positive_rate(open<Bloom>(blob).body);
  EXPECT_LE(implied, rate);
  EXPECT_GE(implied, rate / 2);
  const double expected = implied * static_cast<double>(probes);
  const auto found = static_cast<double>(contained(blob, strangers, probes));
  EXPECT_NEAR(found, expected, 4 * std::sqrt(expected));
  if (expected > 500) {
    EXPECT_LE(found, rate * static_cast<double>(probes));
  }
}

TEST(Bloom, RateIsMetAtCapacity) {
  for (const double rate : {0.5, 0.1, 0.01, 1e-3, 1e-4, 1e-5, 1e-6}) {
    expect_rate_met(500000, rate, rate < 1e-3 ? 10000000 : 2000000);
  }
}

// Too slow for every run under sanitizers.
TEST(Bloom, DISABLED_RateIsMetWith100MillionKeys) { expect_rate_met(100000000, 1e-6, 1000000000); }

TEST(Bloom, Sizes) {
  EXPECT_LE(filter_of_range(0, 100000, Bloom::Params::from(1e5, 0.01)).size() * 8, 10.2 * 1e5);
  for (const uint64_t keys : {1000000, (1 << 20) + 1}) {
    EXPECT_LE(filter_of_range(0, keys).size() * 8, 24 * keys);
  }
  for (const double capacity : {1.0, 1e3, 1e7}) {
    EXPECT_LE(filter_of_range(0, 3, Bloom::Params::from(capacity, 1e-9)).size(), 100 - 4);
  }
}

TEST(Bloom, GrowingFilterStaysAccurateThroughMerges) {
  Sketch<Bloom> year = sketch_of_numbers<Bloom>();
  for (uint64_t day = 0; day < 365; ++day)
    year.merge(open<Bloom>(filter_of_range(day * 3000, 4000)));
  const Blob blob = blob_of(year);
  constexpr uint64_t keys = 364 * 3000 + 4000;
  EXPECT_EQ(contained(blob, 0, keys), keys);
  EXPECT_LE(contained(blob, strangers, 1000000), 10);
}

// The tuned search against the plain set, where buckets are crowded and where they are empty.
TEST(Bloom, ListFindsExactlyItsFingerprints) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const int bits = trial % 2 == 0 ? bloom::short_fingerprint_bits : bloom::long_fingerprint_bits;
    const int crowding = random.between(0, 1) * random.between(0, 30);
    const auto next = [&] { return (random.next() >> crowding >> (64 - bits)) << (64 - bits); };
    std::set<uint64_t> members;
    for (uint64_t i = random.zipf(3000); i > 1; --i) members.insert(next());
    Buffer stored;
    bloom::FingerprintList::Writer writer({members.size(), bits}, stored);
    for (const uint64_t member : members) writer.put(member);
    writer.finish();
    const bloom::FingerprintList list(stored.bytes(), {members.size(), bits});
    for (const uint64_t member : members) ASSERT_TRUE(list.contains(member));
    for (int probe = 0; probe < 300; ++probe) {
      const uint64_t fingerprint = next();
      ASSERT_EQ(list.contains(fingerprint), members.contains(fingerprint));
    }
  }
}

TEST(Bloom, PrefilterPassesEveryValueAndFewStrangers) {
  for (const Bloom::Params& params : {Bloom::Params{}, Bloom::Params::from(1e6, 1e-9)}) {
    for (const uint64_t keys : {0, 1, 20000}) {
      const Blob blob = filter_of_range(0, keys, params);
      const bloom::Prefilter prefilter(open<Bloom>(blob).body);
      const auto passes = [&](uint64_t key) {
        return prefilter.may_contain(params.fingerprint(hash_integer(key)));
      };
      for (uint64_t key = 0; key < keys; ++key) ASSERT_TRUE(passes(key));
      int passed = 0;
      for (uint64_t key = 0; key < 10000; ++key) passed += passes(strangers + key) ? 1 : 0;
      EXPECT_LE(passed, 500);
    }
  }
}

TEST(Bloom, AddingToAStoredListTakesTwiceItsSize) {
  for (const Bloom::Params& params : {Bloom::Params{}, Bloom::Params::from(1e7, 0.01)}) {
    const Blob large = filter_of_range(0, 200000, params);
    const Blob one = filter_of_range(strangers, 1, params);
    const size_t before = host_state.peak_bytes = host_state.bytes;
    EXPECT_EQ(merged<Bloom>(large, one), merged<Bloom>(one, large));
    EXPECT_LE(host_state.peak_bytes - before, 2.1 * static_cast<double>(large.size()));
  }
}

TEST(Bloom, IntersectingStoredListsTakesTwiceTheirSize) {
  const Blob a = filter_of_range(0, 200000);
  const Blob b = filter_of_range(1000, 200000);
  const size_t before = host_state.peak_bytes = host_state.bytes;
  const Bloom both =
      Bloom::intersection(Stored<Bloom>(Bytes(a)).body, Stored<Bloom>(Bytes(b)).body);
  EXPECT_LE(host_state.peak_bytes - before, 2.1 * static_cast<double>(a.size()));
}

TEST(Bloom, GrowingFilterMustNotOverfillAFixedOne) {
  const Blob fixed = filter_of_range(0, 10, Bloom::Params::from(1000, 0.01));
  const Blob many = filter_of_range(0, 2000);
  const std::string refusal =
      "the values of a growing Bloom filter would overfill one of capacity 1000, rate 0.01";
  EXPECT_EQ(failure_of([&] { merged<Bloom>(fixed, many); }), refusal);
  EXPECT_EQ(failure_of([&] { merged<Bloom>(many, fixed); }), refusal);
  EXPECT_EQ(failure_of([&] { merged<Bloom>(fixed, filter_of_range(0, 1000)); }), "");

  Sketch<Bloom> bit_by_bit(open<Bloom>(fixed));
  for (uint64_t part = 0; part < 20; ++part)
    bit_by_bit.merge(open<Bloom>(filter_of_range(part * 100, 100)));
  EXPECT_EQ(failure_of([&] { blob_of(bit_by_bit); }), refusal);
}

TEST(Bloom, CountBoundsHold) {
  for (const uint64_t keys : {400, 2000, 8000}) {
    int held = 0;
    for (uint64_t trial = 0; trial < 300; ++trial) {
      const Blob blob = filter_of_range(trial << 32, keys, Bloom::Params::from(2000, 0.01));
      const Bounds bounds = bloom::bounds(open<Bloom>(blob).body, Confidence(0.95));
      held +=
          std::cmp_less_equal(bounds.low, keys) && std::cmp_less_equal(keys, bounds.high) ? 1 : 0;
    }
    EXPECT_GE(held, 273) << keys;
    EXPECT_LE(held, 297) << keys;
  }
}

TEST(Bloom, IntersectionKeepsTheCommonValuesInEveryForm) {
  const Bloom::Params fixed = Bloom::Params::from(10000, 0.01);
  for (const uint64_t size : {200, 10000}) {
    for (const Bloom::Params& params : {Bloom::Params{}, fixed}) {
      const Blob a = filter_of_range(0, size, params);
      const Blob b = filter_of_range(size / 2, 10000, fixed);
      const Blob both = intersected(a, b);
      validate<Bloom>(both);
      EXPECT_EQ(contained(both, size / 2, size / 2), size / 2);
      EXPECT_LE(contained(both, 0, size / 2), 3 + size / 100);
    }
  }
}

}  // namespace
}  // namespace sketches::test
