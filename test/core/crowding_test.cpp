// Values chosen by their hash must not make the work quadratic.
#include <set>

#include "core/bloom/bloom.hpp"
#include "core/cms/cms.hpp"
#include "core/hll/hll.hpp"
#include "core/topk/topk.hpp"
#include "support.hpp"

namespace sketches::test {
namespace {

class Crowding : public testing::Test {
  void TearDown() override { table_salt = 0; }
};

TEST_F(Crowding, SaltSpreadsKeysThatSharedASlot) {
  constexpr uint64_t inverse = 0xf1de83e19937733d;
  static_assert(inverse * golden_ratio == 1);
  const auto slots_used = [] {
    std::set<uint64_t> slots;
    for (uint64_t i = 0; i < 1000; ++i) slots.insert(scattered(i * inverse) >> 52);
    return slots.size();
  };
  EXPECT_EQ(slots_used(), 1U);
  for (uint64_t trial = 0; trial < 100; ++trial) {
    table_salt = Random(trial).next();
    EXPECT_GT(slots_used(), 700U);
  }
}

TEST_F(Crowding, SaltLeavesNoTraceInStoredBytes) {
  const auto stored_with = [](uint64_t salt) {
    table_salt = salt;
    auto hll = sketch_of_numbers<Hll>({16});
    auto cms = sketch_of_numbers<Cms>({16, 5});
    auto topk = sketch_of_numbers<TopK>({1});
    Random random(1);
    for (int row = 0; row < 5000; ++row) {
      const std::string value = std::to_string(random.zipf(100000));
      hll.body.add(hash_bytes(bytes_of(value)));
      cms.body.add(hash_bytes(bytes_of(value)));
      topk.body.add(bytes_of(value));
    }
    return std::array{blob_of(hll), blob_of(cms), blob_of(topk)};
  };
  EXPECT_EQ(stored_with(0), stored_with(Random(2).next()));
}

// With a lookup for each fingerprint, this would take 10^11 steps.
TEST_F(Crowding, FiltersWithOneBucketIntersect) {
  const auto multiples_of = [](uint64_t step) {
    Sketch<Bloom> filter = sketch_of_numbers<Bloom>();
    for (uint64_t i = 0; i < 1000000; i += step) filter.body.add(i << 24);
    return blob_of(filter);
  };
  const Blob twos = multiples_of(2);
  const Blob threes = multiples_of(3);
  const Blob sixes = multiples_of(6);
  uint64_t matched = 0;
  const Buffer both =
      bloom::Filter::intersection(open<Bloom>(twos).body, open<Bloom>(threes).body, matched)
          .encoded();
  EXPECT_EQ(matched, 166667U);
  EXPECT_TRUE(std::ranges::equal(bloom::Filter::View(both.bytes()).list().bytes(),
                                 open<Bloom>(sixes).body.list().bytes()));
}

}  // namespace
}  // namespace sketches::test
