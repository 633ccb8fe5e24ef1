// The values that a top-k sketch follows, each with its counts, found by hash.
#pragma once

#include "core/topk/value_table.hpp"

namespace sketches::topk {

struct Counter {
  Key key;
  uint64_t seen;  // the weight that came while the value was followed
  uint64_t lead;  // how far its upper bound is above that of a value which is not followed
};

class CounterTable : public ValueTable<Counter> {
 public:
  [[gnu::always_inline]] void add(Bytes value, uint64_t seen, uint64_t lead) {
    Counter& counter = entry_of(value);
    counter.seen += seen;
    counter.lead += lead;
  }

  // Picks some counters with the largest leads, when it is shown all in their order.
  struct Cut {
    uint64_t lead = 0;       // the largest that is dropped
    size_t ties = SIZE_MAX;  // with it fill what room is left, so that flat data has values to show

    bool keeps(const Counter& counter) {
      const bool tie = counter.lead == lead && ties > 0;
      ties -= tie ? 1 : 0;
      return counter.lead > lead || tie;
    }
  };

  [[nodiscard]] Cut cut_to(size_t count) const;

  // Keeps the `count` largest leads, fewer than there are. Takes the next largest off them all, and
  // returns it.
  uint64_t keep_largest(size_t count);
};

}  // namespace sketches::topk
