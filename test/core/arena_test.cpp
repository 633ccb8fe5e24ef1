// The tests' host catches each breach of the rule on arenas.
#include "arena.hpp"

#include "core/hll/hll.hpp"

namespace sketches::test {
namespace {

struct AllocatesInTryAdd : Hll {
  using Hll::Hll;
  bool try_add(uint64_t hash) {
    const Buffer passing;
    return Hll::try_add(hash);
  }
};

struct CachesInEncode : Hll {
  using Hll::Hll;
  void encode(Buffer& out) const {
    cache.push_back(1);
    Hll::encode(out);
  }
  mutable Vector<int> cache;
};

TEST(Arena, TryAddMustNotAllocate) {
  AggregateState<AllocatesInTryAdd> state({});
  EXPECT_THROW(state.add(hash_integer(1)), ArenaFault);
}

TEST(Arena, EncodeMustLeaveNothingOfTheScratchArena) {
  AggregateState<CachesInEncode> state({});
  EXPECT_THROW(state.encoded(), ArenaFault);
}

TEST(Arena, AnObjectChangesOnlyUnderItsOwn) {
  const auto grow = [](Buffer& buffer) { buffer.extend(2 * buffer.size() + 1000); };
  LongLived<Buffer> buffer;
  EXPECT_NO_THROW(buffer.change(grow));
  EXPECT_THROW(buffer.use_from_scratch(grow), ArenaFault);
}

TEST(Arena, ItsEndFreesWhatItHolds) {
  const size_t before = host_state.bytes;
  {
    const LongLived<Vector<uint8_t>> bytes([] { return Vector<uint8_t>(1000); });
    EXPECT_GE(host_state.bytes, before + 1000);
  }
  EXPECT_EQ(host_state.bytes, before);
}

}  // namespace
}  // namespace sketches::test
