// The open-addressed table in which a set that is being built finds its duplicates.
#pragma once

#include "core/base/hash.hpp"
#include "core/set/block.hpp"

namespace sketches::set {

// A Slot has `hash()`, whose top bits choose its place, and `is_free()`, which is true of zeros.
template <class Slot>
class SlotTable {
 public:
  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] bool is_full() const { return size_ >= room_of(slots_.size()); }
  // Whether a block of new values could make it grow.
  [[nodiscard]] bool is_nearly_full() const {
    return size_ + largest_block >= room_of(slots_.size());
  }
  [[nodiscard]] size_t memory_bytes() const { return slots_.size() * sizeof(Slot); }

  // Makes room for that many slots in use.
  void reserve(size_t count) {
    size_t slots = std::max(least_slots, slots_.size());
    while (room_of(slots) < count) slots *= 2;
    if (slots == slots_.size()) return;
    const Vector<Slot> old = std::exchange(slots_, Vector<Slot>(slots));
    shift_ = 64 - std::countr_zero(slots);
    for_each_in(old, [&](const Slot& slot) {
      find(slot.hash(), [](const Slot& /*other*/) { return false; }) = slot;
    });
  }

  // This and all that follow need a table that has had room reserved.
  void prefetch(uint64_t hash) const {
    const size_t place = hash >> shift_;
    __builtin_prefetch(&slots_[place]);
    // A search often goes on for a slot or two, and so into the next cache line.
    __builtin_prefetch(&slots_[(place + 2) & (slots_.size() - 1)]);
  }

  // The slot that matches, or else a free one for fill().
  template <class Matches>
  Slot& find(uint64_t hash, Matches matches) {
    size_t place = hash >> shift_;
    while (!matches(slots_[place]) && !slots_[place].is_free())
      place = (place + 1) & (slots_.size() - 1);
    return slots_[place];
  }

  void fill(Slot& free, Slot item) {
    free = item;
    ++size_;
  }

  // Calls `insert` with each of at most `most` items, and its hash. Their slots are fetched well
  // ahead, so that the cache misses of a large table overlap.
  template <size_t most, class Item, class Insert>
  void with_prefetch(std::span<const Item> items, Insert insert) {
    constexpr size_t ahead = 64;
    std::array<uint64_t, most> hashes;
    for (size_t i = 0; i < items.size(); ++i) {
      hashes[i] = Slot{items[i]}.hash();
      if (i < ahead) prefetch(hashes[i]);
    }
    for (size_t i = 0; i < items.size(); ++i) {
      if (i + ahead < items.size()) prefetch(hashes[i + ahead]);
      insert(Slot{items[i]}, hashes[i]);
    }
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for_each_in(slots_, visit);
  }

 private:
  static constexpr size_t least_slots = 16;

  static size_t room_of(size_t slots) { return slots / 8 * 5; }

  // The slots in use are gathered first, since a branch on each slot would mispredict.
  template <class Visit>
  static void for_each_in(const Vector<Slot>& slots, Visit visit) {
    std::array<Slot, 256> used;
    for (size_t start = 0; start < slots.size(); start += used.size()) {
      poll_interrupts(start / used.size());
      size_t count = 0;
      for (const Slot& slot :
           std::span(slots).subspan(start, std::min(used.size(), slots.size()))) {
        used[count] = slot;
        count += slot.is_free() ? 0 : 1;
      }
      for (size_t i = 0; i < count; ++i) visit(used[i]);
    }
  }

  Vector<Slot> slots_;
  uint32_t size_ = 0;
  int shift_ = 0;
};

}  // namespace sketches::set
