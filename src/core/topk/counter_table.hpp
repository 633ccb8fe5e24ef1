// The values that a top-k sketch follows, each with its counts, found by hash.
#pragma once

#include "core/base/hash.hpp"

namespace sketches::topk {

class CounterTable {
 public:
  static constexpr int place_bits = 21;  // limits the number of counters

  struct Counter {
    uint64_t hash;
    uint64_t seen;  // the weight that came while the value was followed
    uint64_t lead;  // how far its upper bound is above that of a value which is not followed
    uint32_t start;
    uint32_t length;
  };

  [[nodiscard]] std::span<const Counter> counters() const { return counters_; }
  [[nodiscard]] Bytes value_of(const Counter& counter) const {
    return {values_.data() + counter.start, counter.length};
  }
  [[nodiscard]] size_t memory_bytes() const {
    return counters_.size() * sizeof(Counter) + slots_.size() * sizeof(uint32_t) + value_bytes_;
  }

  void add(Bytes value, uint64_t seen, uint64_t lead) {
    if (counters_.size() >= slots_.size() / slots_per_counter) [[unlikely]] {
      reserve_more(1);
    }
    const uint64_t hash = salted_hash(value);
    const size_t mask = slots_.size() - 1;
    size_t slot = hash & mask;
    for (; slots_[slot] != 0; slot = (slot + 1) & mask) {
      const uint32_t place = slots_[slot] ^ tag_of(hash);
      if (place >> place_bits != 0) continue;
      Counter& counter = counters_[place - 1];
      if (same_bytes(value_of(counter), value)) [[likely]] {
        counter.seen += seen;
        counter.lead += lead;
        return;
      }
    }
    if (value.size() > values_.size() - value_bytes_) [[unlikely]] {
      grow_values(value.size());
    }
    std::copy(value.begin(), value.end(), values_.data() + value_bytes_);
    counters_.push_back({hash, seen, lead, value_bytes_, static_cast<uint32_t>(value.size())});
    value_bytes_ += value.size();
    slots_[slot] = tag_of(hash) | counters_.size();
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

  // Makes room for so many counters more.
  void reserve_more(size_t count);

  // Keeps the `count` largest leads, fewer than there are. Takes the next largest off them all, and
  // returns it.
  uint64_t keep_largest(size_t count);

 private:
  static constexpr size_t slots_per_counter = 4;  // so that a new value mostly meets a free slot

  // A slot holds its counter's place, from 1, under some bits of its hash. So a lookup knows
  // whether it has a hit one cache miss sooner.
  static uint32_t tag_of(uint64_t hash) { return hash >> (32 + place_bits) << place_bits; }

  void grow_values(size_t more);
  void fill_index();

  Vector<Counter> counters_;
  Vector<uint32_t> slots_;  // 0 is free
  Vector<uint8_t> values_;
  uint32_t value_bytes_ = 0;
};

}  // namespace sketches::topk
