#include "core/base/murmur3.hpp"

#include "support.hpp"

namespace sketches::test {
namespace {

// First halves of widely published hashes. The sketches of DataSketches check more lengths.
TEST(Murmur3, GivesTheKnownHashes) {
  EXPECT_EQ(murmur3({}, 0), 0U);
  EXPECT_EQ(murmur3(bytes_of("hello"), 0), 0xcbd8a7b341bd9b02);
  EXPECT_EQ(murmur3(bytes_of("The quick brown fox jumps over the lazy dog"), 0),
            0xe34bbc7bbc071b6c);
}

// Each input is a heap block of just its length, so that ASan sees a load past either end.
TEST(Murmur3, EveryByteOfEveryLengthCounts) {
  for (size_t size = 1; size <= 48; ++size) {
    const Blob zeros(size);
    for (size_t place = 0; place < size; ++place) {
      Blob changed = zeros;
      changed[place] = 0x80;
      EXPECT_NE(murmur3(changed, 1), murmur3(zeros, 1)) << place << " of " << size;
    }
  }
}

}  // namespace
}  // namespace sketches::test
