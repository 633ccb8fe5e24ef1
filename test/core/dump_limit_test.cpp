// No new sketch is too large to dump, and one that was stored so still works.
#include "bloom_support.hpp"

namespace sketches::test {
namespace {

// Every family ends its sketches here.
TEST(DumpLimit, EnvelopeRefusesOneByteMore) {
  Buffer out;
  out.extend(max_dumpable_bytes - checksum_bytes + 1);
  EXPECT_EQ(failure_of([&] { end_envelope(0, max_dumpable_bytes, out); }),
            "a sketch of 536838145 bytes is over the limit of 536838144");
}

TEST(DumpLimit, StoredFilterOfLargerCapacityStillWorks) {
  EXPECT_EQ(failure_of([] { Bloom::Params::from(4.4e8, 0.01); }),
            "a Bloom filter of capacity 440000000 and rate 0.01 is over the limit of 512 MB");
  const Bloom::Params large = Bloom::Params::of_stored(4.4e8, 0.01).value_or(Bloom::Params());
  ASSERT_GT(large.bitmap_bytes(), max_dumpable_bytes);
  const Blob stored = filter_of_range(0, 10, large);
  EXPECT_EQ(failure_of([&] { validate<Bloom>(stored); }), "");
  EXPECT_EQ(merged<Bloom>(stored, filter_of_range(10, 5)), filter_of_range(0, 15, large));
}

// Takes 2 GB.
TEST(DumpLimit, DISABLED_StoredSketchOverTheLimitLoadsAndMerges) {
  Blob stored;
  {
    Sketch<Bloom> filter =
        sketch_of_numbers<Bloom>(Bloom::Params::of_stored(4.4e8, 0.01).value_or(Bloom::Params()));
    for (uint64_t key = 0; key < 71000000; ++key) filter.body.add(hash_integer(key));
    EXPECT_NE(failure_of([&] { blob_of(filter); }).find("over the limit"), std::string::npos);
    filter.must_be_dumpable = false;
    stored = blob_of(filter);
  }
  EXPECT_EQ(failure_of([&] { validate<Bloom>(stored); }), "");
  const Blob both = merged<Bloom>(filter_of_range(uint64_t{1} << 40, 1), stored);
  EXPECT_TRUE(open<Bloom>(both).body.contains(hash_integer(uint64_t{0})));
  EXPECT_TRUE(open<Bloom>(both).body.contains(hash_integer(uint64_t{1} << 40)));
}

}  // namespace
}  // namespace sketches::test
