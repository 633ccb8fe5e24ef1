// The 16-byte values of a set in memory.
#pragma once

#include "core/set/slot_table.hpp"
#include "core/set/uuid_block.hpp"

namespace sketches::set {

class UuidTable {
 public:
  using Values = std::span<const Uuid>;

  [[nodiscard]] size_t memory_bytes() const { return slots_.memory_bytes(); }
  // An estimate of the encoded size, which is never much too high.
  [[nodiscard]] size_t stored_bytes() const { return slots_.size() * Uuid::bytes; }
  [[nodiscard]] bool is_nearly_full() const { return slots_.is_nearly_full(); }
  [[nodiscard]] uint64_t count() const { return slots_.size() + (has_zero_ ? 1 : 0); }

  // Takes at most one block's worth of values.
  void add(Values values);

  // Calls `visit` once with each value of the table and of `more`, in rising order.
  template <class Visit>
  void for_each_sorted(Values more, Visit visit) const {
    for (const Uuid value : sorted(more)) visit(value);
  }

 private:
  struct Slot {
    Uuid value;

    [[nodiscard]] uint64_t hash() const {
      return scattered(value.high ^ split_mix(value.low ^ table_salt, 0));
    }
    [[nodiscard]] bool is_free() const { return (value.high | value.low) == 0; }
  };

  [[nodiscard]] UnsetVector<Uuid> sorted(Values more) const;

  SlotTable<Slot> slots_;
  bool has_zero_ = false;  // the value that looks like a free slot
};

}  // namespace sketches::set
