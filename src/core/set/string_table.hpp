// The strings of a set in memory: its values of any length but 8 and 16 bytes.
#pragma once

#include "core/set/slot_table.hpp"
#include "core/set/string_block.hpp"

namespace sketches::set {

class StringTable {
 public:
  using Values = const StringList&;

  [[nodiscard]] size_t memory_bytes() const {
    return slots_.memory_bytes() + strings_.memory_bytes();
  }
  // An estimate of the encoded size, which is never much too high.
  [[nodiscard]] size_t stored_bytes() const { return strings_.bytes() / 2; }
  [[nodiscard]] bool is_nearly_full() const { return slots_.is_nearly_full(); }
  [[nodiscard]] uint64_t count() const { return strings_.size(); }

  void add(Values values);

  // Calls `visit` once with each value of the table and of `more`, in rising order.
  template <class Visit>
  void for_each_sorted(Values more, Visit visit) const {
    const UnsetVector<Sortable> all = sorted(more);
    constexpr size_t ahead = 16;
    for (size_t i = 0; i < all.size(); ++i) {
      if (i + ahead < all.size()) __builtin_prefetch(all[i + ahead].stored);
      if (i == 0 || all[i].value() != all[i - 1].value()) visit(all[i].value());
    }
  }

 private:
  struct Slot {
    uint32_t short_hash;  // never 0
    uint32_t offset;

    [[nodiscard]] uint64_t hash() const { return uint64_t{short_hash} << 32; }
    [[nodiscard]] bool is_free() const { return short_hash == 0; }
  };

  struct Sortable {
    uint64_t key;           // the next few bytes to sort by
    const uint8_t* stored;  // in a StringList

    [[nodiscard]] std::string_view value() const { return StringList::at(stored); }
  };

  void add(std::span<const std::string_view> values);
  [[nodiscard]] UnsetVector<Sortable> sorted(Values more) const;
  static void sort(std::span<Sortable> all);

  StringList strings_;
  SlotTable<Slot> slots_;
};

}  // namespace sketches::set
