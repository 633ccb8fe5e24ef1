// The cost of moving frames. The property suite checks their results.
#include "core/frame.hpp"

#include "core/bloom/bloom.hpp"
#include "core/cms/cms.hpp"
#include "core/hll/hll.hpp"
#include "host.hpp"
#include "support.hpp"

namespace sketches::test {
namespace {

size_t merges = 0;

template <class S>
struct Counting : S {
  using S::S;
  void merge(const typename S::View& other) {
    ++merges;
    S::merge(other);
  }
};

struct Cost {
  double merges_for_each_row;
  double memory_over_stored;
};

// Of a frame that moves over 1,000 disjoint parts.
template <class S>
Cost cost_of(size_t frame_rows, uint64_t part_values) {
  constexpr size_t rows = 1000;
  merges = 0;
  const size_t bytes_before = host_state.bytes;
  size_t most_bytes = 0;
  size_t part_bytes = 0;
  Frame<Counting<S>> frame;
  for (size_t row = 0; row < rows; ++row) {
    {
      Sketch<S> part = sketch_of_numbers<S>();
      for (uint64_t i = 0; i < part_values; ++i) part.body.add(hash_integer(row << 32 | i));
      if (row >= frame_rows) frame.pop();
      const Blob stored = blob_of(part);
      part_bytes = stored.size();
      frame.push(stored);
    }
    EXPECT_TRUE(frame.merged().has_value());
    most_bytes = std::max(most_bytes, host_state.bytes - bytes_before);
  }
  return {static_cast<double>(merges) / rows,
          static_cast<double>(most_bytes) / static_cast<double>(frame_rows * part_bytes)};
}

TEST(Frame, MergesForEachRowDoNotGrowWithTheFrame) {
  EXPECT_LE(cost_of<Hll>(7, 3000).merges_for_each_row, 3);
  EXPECT_LE(cost_of<Hll>(365, 3000).merges_for_each_row, 3);
}

TEST(Frame, CountMinSubtractsInsteadOfMergingAgain) {
  EXPECT_EQ(cost_of<Cms>(30, 700).merges_for_each_row, 1);
}

// Every suffix of growing filters would take about 100 times as much.
TEST(Frame, MemoryStaysInProportionToTheStoredParts) {
  EXPECT_LE(cost_of<Bloom>(200, 30).memory_over_stored, 16);
  EXPECT_LE(cost_of<Hll>(200, 30).memory_over_stored, 16);
}

}  // namespace
}  // namespace sketches::test
