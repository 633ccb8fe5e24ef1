// The tokens of a small set.
#pragma once

#include "core/base/hash.hpp"

namespace sketches::hll {

// Starts as a plain list, which is cheapest for the many groups that see few rows, and becomes a
// hash table, which is cheapest for many rows of few values.
class TokenSet {
 public:
  // True if the list had room for the token, or the table has it already.
  bool try_add(uint32_t token) {
    if (shift_ != 0) return slot_of(token) == token;
    if (slots_.size() == slots_.capacity()) return false;
    slots_.push_back(token);
    return true;
  }

  void add(uint32_t token);

  // The list may hide more.
  [[nodiscard]] size_t known_distinct() const { return distinct_; }
  [[nodiscard]] size_t memory_bytes() const { return slots_.size() * sizeof(uint32_t); }

  [[nodiscard]] Vector<uint32_t> sorted() const;

  // May visit a token more than once.
  template <class Visit>
  void for_each(Visit visit) const {
    for (const uint32_t token : slots_) {
      if (token != free_slot) visit(token);
    }
  }

 private:
  static constexpr size_t short_list = 8;
  static constexpr size_t long_list = 64;
  static constexpr uint32_t free_slot = UINT32_MAX;  // its rank is impossible
  static constexpr size_t slots_per_token = 4;       // so that the first probe nearly always hits

  uint32_t& slot_of(uint32_t token) {
    size_t slot = scattered(token) >> shift_;
    while (slots_[slot] != token && slots_[slot] != free_slot) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
  }

  [[nodiscard]] Vector<uint32_t> sorted_list() const;
  void rehash(size_t slots);

  Vector<uint32_t> slots_;
  uint32_t distinct_ = 0;
  int shift_ = 0;  // 0 while it is a list
};

}  // namespace sketches::hll
