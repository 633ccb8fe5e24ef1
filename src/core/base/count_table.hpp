// Exact counts by 64-bit key, in an open-addressed table that starts small.
#pragma once

#include "core/base/hash.hpp"
#include "core/base/sort.hpp"

namespace sketches {

class CountTable {
 public:
  struct Entry {
    uint64_t key;
    uint64_t count;  // 0 marks a free slot
  };

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] size_t memory_bytes() const { return slots_.size() * sizeof(Entry); }

  // Of an empty table.
  void reserve(size_t keys) { resize(std::bit_ceil(2 * keys + 2)); }

  // `count` must not be 0, and the caller checks that the total fits.
  void add(uint64_t key, uint64_t count) {
    if (size_ >= room_) [[unlikely]] {
      grow();
    }
    Entry& slot = slot_of(key);
    size_ += slot.count == 0 ? 1 : 0;
    slot = {key, slot.count + count};
  }

  template <class Visit>
  void for_each(Visit visit) const {
    // Gathered first: a branch on each slot would mispredict.
    std::array<Entry, 64> used;
    for (size_t start = 0; start < slots_.size(); start += used.size()) {
      poll_interrupts(start / used.size());
      size_t count = 0;
      for (size_t i = start; i < std::min(start + used.size(), slots_.size()); ++i) {
        used[count] = slots_[i];
        count += slots_[i].count != 0 ? 1 : 0;
      }
      for (size_t i = 0; i < count; ++i) visit(used[i]);
    }
  }

  [[nodiscard]] Vector<Entry> sorted() const {
    Vector<Entry> entries;
    entries.reserve(size_);
    for_each([&](const Entry& entry) { entries.push_back(entry); });
    sort_by_key(std::span(entries), [](const Entry& entry) { return entry.key; });
    return entries;
  }

 private:
  Entry& slot_of(uint64_t key) {
    size_t slot = scattered(key) >> shift_;
    while (slots_[slot].key != key && slots_[slot].count != 0) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
  }

  [[gnu::noinline]] void grow() { resize(std::max<size_t>(4, 2 * slots_.size())); }

  void resize(size_t slots) {
    CountTable grown;
    grown.slots_.resize(slots);
    grown.shift_ = 64 - std::countr_zero(slots);
    // Tiny tables fill up, as there can be millions. In the others, probing on would mispredict.
    grown.room_ = slots <= 8 ? slots * 3 / 4 : slots / 2;
    grown.size_ = size_;
    for_each([&](const Entry& entry) { grown.slot_of(entry.key) = entry; });
    *this = std::move(grown);
  }

  Vector<Entry> slots_;
  uint32_t size_ = 0;
  uint32_t room_ = 0;
  int shift_ = 0;
};

}  // namespace sketches
