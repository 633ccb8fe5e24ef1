// A hash table of the values that a sketch follows. An `Entry` has a `key`, and whatever else the
// sketch keeps for a value, which starts as zeros.
#pragma once

#include "core/format/envelope.hpp"
#include "core/topk/key.hpp"

namespace sketches::topk {

template <class Entry>
class ValueTable {
 public:
  static constexpr int place_bits = 21;  // limits the number of entries

  // In the order in which they came.
  [[nodiscard]] std::span<const Entry> entries() const { return {entries_.data(), size_}; }
  [[nodiscard]] Bytes value_of(const Entry& entry) const {
    return entry.key.value(long_values_.data());
  }
  [[nodiscard]] size_t memory_bytes() const {
    return size_ * sizeof(Entry) + slots_.size() * sizeof(uint32_t) + long_bytes_;
  }

  // Adds the entry if the value is new.
  [[gnu::always_inline]] Entry& entry_of(Bytes value) {
    if (size_ == room_) [[unlikely]] {
      reserve_more(1);
    }
    return Key::is_short(value) ? entry_of_short(Key::of_short(value)) : entry_of_long(value);
  }

  // Makes room for so many entries more.
  [[gnu::noinline]] void reserve_more(size_t count) {
    if (size_ + count <= room_) return;
    const size_t room = std::bit_ceil(std::max<size_t>(4, size_ + count));
    entries_.resize(room);
    slots_.resize(room * slots_per_entry);
    room_ = room;
    mask_ = slots_.size() - 1;
    fill_index();
  }

  // Shows `keeps` each entry in turn, which it may change, and removes those that it refuses.
  template <class Keeps>
  void retain(Keeps keeps) {
    size_t kept = 0;
    for (Entry& entry : std::span(entries_).first(size_)) {
      if (keeps(entry)) entries_[kept++] = entry;
    }
    size_ = kept;
    if (long_bytes_ > 0) pack_long_values();
    fill_index();
  }

 private:
  static constexpr size_t slots_per_entry = 4;  // so that a new value mostly meets a free slot
  static constexpr uint32_t free_slot = UINT32_MAX;

  // A slot holds its entry's place under some bits of its hash, and a top bit of 0. So a lookup
  // passes over another value's slot one cache miss sooner.
  static uint32_t tag_of(uint32_t hash) { return hash >> (place_bits + 1) << place_bits; }

  [[nodiscard]] size_t next_slot(size_t slot) const { return (slot + 1) & mask_; }

  static Entry new_entry(Key key) {
    Entry entry{};
    entry.key = key;
    return entry;
  }

  // In a merge, whether a value is new is close to a coin toss, so nothing here branches on that.
  // A new entry is written past the last in any case, and a free slot stands for that one.
  [[gnu::always_inline]] Entry& entry_of_short(const Key key) {
    Entry* const entries = entries_.data();
    uint32_t* const slots = slots_.data();
    const uint32_t size = size_;
    const uint32_t hash = key.hash();
    entries[size] = new_entry(key);
    for (size_t slot = hash & mask_;; slot = next_slot(slot)) {
      // In arithmetic, since compilers turn a choice into a branch here.
      const uint32_t is_free = slots[slot] >> 31;
      const uint32_t place = ((slots[slot] ^ tag_of(hash)) & (is_free - 1)) | (size & -is_free);
      if (place <= size && entries[place].key.equals_short(key)) [[likely]] {
        slots[slot] = tag_of(hash) | place;
        size_ = size + is_free;
        return entries[place];
      }
    }
  }

  Entry& entry_of_long(Bytes value) {
    const Key key = Key::of_long(value, long_bytes_);
    size_t slot = key.hash() & mask_;
    for (; slots_[slot] != free_slot; slot = next_slot(slot)) {
      const uint32_t place = slots_[slot] ^ tag_of(key.hash());
      if (place >= size_) continue;
      Entry& entry = entries_[place];
      if (entry.key.may_equal_long(key) && same_bytes(value_of(entry), value)) [[likely]] {
        return entry;
      }
    }
    if (value.size() > long_values_.size() - long_bytes_) [[unlikely]] {
      grow_long_values(value.size());
    }
    std::memcpy(long_values_.data() + long_bytes_, value.data(), value.size());
    long_bytes_ += value.size();
    slots_[slot] = tag_of(key.hash()) | size_;
    return entries_[size_++] = new_entry(key);
  }

  [[gnu::noinline]] void grow_long_values(size_t more) {
    require_storable(long_bytes_ + more);
    long_values_.resize(std::max(
        long_bytes_ + more, std::clamp<size_t>(2 * long_values_.size(), 32, max_stored_bytes)));
  }

  void pack_long_values() {
    long_bytes_ = 0;
    for (Entry& entry : std::span(entries_).first(size_)) {
      if (!entry.key.is_long()) continue;
      const Bytes value = value_of(entry);
      if (entry.key.start() != long_bytes_)
        std::memmove(&long_values_[long_bytes_], value.data(), value.size());
      entry.key = entry.key.moved_to(std::exchange(long_bytes_, long_bytes_ + value.size()));
    }
  }

  void fill_index() {
    std::fill(slots_.begin(), slots_.end(), free_slot);
    for (size_t i = 0; i < size_; ++i) {
      poll_interrupts(i);
      const uint32_t hash = entries_[i].key.hash();
      size_t slot = hash & mask_;
      while (slots_[slot] != free_slot) slot = next_slot(slot);
      slots_[slot] = tag_of(hash) | i;
    }
  }

  UnsetVector<Entry> entries_;  // the first `size_` are in use
  UnsetVector<uint32_t> slots_;
  UnsetVector<uint8_t> long_values_;
  uint32_t size_ = 0;
  uint32_t room_ = 0;
  uint32_t long_bytes_ = 0;
  uint32_t mask_ = 0;
};

}  // namespace sketches::topk
