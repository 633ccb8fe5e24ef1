// Distinct hashes in no order.
#pragma once

#include "core/base/hash.hpp"

namespace sketches::theta {

// An open table that is at most half full. It never holds 0, which marks a free slot.
class HashSet {
 public:
  // False if it has no room for the hash.
  bool try_add(uint64_t hash) {
    if (slots_.empty()) return false;
    uint64_t& slot = slot_of(hash);
    if (slot == hash) return true;
    if (size_ == slots_.size() / 2) return false;
    slot = hash;
    ++size_;
    return true;
  }

  // Makes more room, for at most `most` hashes in all. `most` is a power of two, at least 16.
  void grow(size_t most);
  // Keeps the capacity.
  void clear();

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] size_t memory_bytes() const { return slots_.size() * sizeof(uint64_t); }
  // // The hashes below `limit`, in no order.
  [[nodiscard]] UnsetVector<uint64_t> below(uint64_t limit) const;

 private:
  uint64_t& slot_of(uint64_t hash) {
    size_t slot = scattered(hash) >> shift_;
    while (slots_[slot] != hash && slots_[slot] != 0) slot = (slot + 1) & (slots_.size() - 1);
    return slots_[slot];
  }

  Vector<uint64_t> slots_;
  uint32_t size_ = 0;
  int shift_ = 0;
};

}  // namespace sketches::theta
