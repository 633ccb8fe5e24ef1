// The integers of a set in memory, as the words of a bitmap. The words of one dense range are in an
// array, the window, and all others are in a hash table.
#pragma once

#include "core/set/integer_block.hpp"
#include "core/set/slot_table.hpp"

namespace sketches::set {

class IntegerTable {
 public:
  using Values = std::span<const uint64_t>;

  [[nodiscard]] size_t memory_bytes() const {
    return window_.size() * sizeof(uint64_t) + outside_.memory_bytes();
  }
  // An estimate of the encoded size, which is never much too high.
  [[nodiscard]] size_t stored_bytes() const { return memory_bytes() / 8; }
  [[nodiscard]] bool is_nearly_full() const { return outside_.is_nearly_full(); }
  [[nodiscard]] uint64_t count() const;

  // Takes at most one block's worth of values.
  void add(Values values);
  void add(IntegerBlock::Bitmap bitmap);

  // Calls `visit` once with each value of the table and of `more`, in rising order.
  template <class Visit>
  void for_each_sorted(Values more, Visit visit) const {
    const UnsetVector<Word> words = sorted_outside(more);
    auto next = words.begin();
    const auto visit_word = [&](uint64_t index, uint64_t bits) {
      for (; next != words.end() && next->index == index; ++next) bits |= next->bits;
      for (; bits != 0; bits &= bits - 1) visit(index * 64 + std::countr_zero(bits));
    };
    while (next != words.end() && next->index < window_start_) visit_word(next->index, 0);
    for (size_t i = 0; i < window_.size(); ++i) visit_word(window_start_ + i, window_[i]);
    while (next != words.end()) visit_word(next->index, 0);
  }

 private:
  // Bit i stands for the value 64 * index + i.
  struct Word {
    uint64_t index;
    uint64_t bits;

    static Word of(uint64_t value) { return {value / 64, uint64_t{1} << value % 64}; }
    // One multiplication would pile up indexes that differ only in their high bits, as many IDs do.
    [[nodiscard]] uint64_t hash() const { return split_mix(index ^ table_salt, 0); }
    [[nodiscard]] bool is_free() const { return bits == 0; }
  };

  void add(Word word, uint64_t hash);
  void make_room();
  bool widen_window(size_t used_words);
  [[nodiscard]] UnsetVector<Word> sorted_outside(Values more) const;

  Vector<uint64_t> window_;
  uint64_t window_start_ = 0;  // the index of its first word
  SlotTable<Word> outside_;
};

}  // namespace sketches::set
