#include "core/base/sort.hpp"

#include "host.hpp"
#include "support.hpp"

namespace sketches::test {
namespace {

TEST(Sort, AgreesWithTheStandardSortHoweverKeysCluster) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const int spread = random.between(0, 63);
    Vector<uint64_t> keys(random.zipf(20000) - 1);
    for (uint64_t& key : keys)
      key = random.next() >> (trial % 2 == 0 ? spread : random.between(0, 63));
    Vector<uint64_t> expected = keys;
    std::sort(expected.begin(), expected.end());
    expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
    sort_distinct(keys);
    ASSERT_EQ(keys, expected);
  }
}

TEST(Sort, StopsWhenCancelled) {
  Random random(1);
  Vector<uint64_t> keys(100000);
  for (uint64_t& key : keys) key = random.next();
  host_state.cancelled = true;
  EXPECT_THROW(sort_distinct(keys), Cancelled);
  host_state.cancelled = false;
}

}  // namespace
}  // namespace sketches::test
