// Finds the items of a stored top-k sketch of either family by value, without a pass over them all.
#pragma once

#include <optional>

#include "core/base/hash.hpp"

namespace sketches::topk {

template <class View>
class ItemIndex {
 public:
  using Item = decltype(std::declval<View>().read_item(std::declval<Reader&>()));

  explicit ItemIndex(const View& sketch) : slots_(std::bit_ceil(4 * sketch.size() + 1)) {
    Reader reader(sketch.items());
    for (size_t i = 0; i < sketch.size(); ++i) {
      poll_interrupts(i);
      const size_t start = sketch.items().size() - reader.rest().size();
      size_t slot = first_slot(sketch.read_item(reader).value);
      while (slots_[slot] != 0) slot = next_slot(slot);
      slots_[slot] = start + 1;
    }
  }

  // `sketch` is the one that was indexed.
  [[nodiscard]] std::optional<Item> find(const View& sketch, Bytes value) const {
    for (size_t slot = first_slot(value); slots_[slot] != 0; slot = next_slot(slot)) {
      Reader reader(sketch.items());
      reader.take(slots_[slot] - 1);
      const Item item = sketch.read_item(reader);
      if (same_bytes(item.value, value)) return item;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] size_t first_slot(Bytes value) const {
    return salted_hash(value) & (slots_.size() - 1);
  }
  [[nodiscard]] size_t next_slot(size_t slot) const { return (slot + 1) & (slots_.size() - 1); }

  Vector<uint32_t> slots_;  // where an item starts, from 1; 0 is free
};

// For a sketch that is asked only once.
template <class View>
std::optional<typename ItemIndex<View>::Item> find_in_one_pass(const View& sketch, Bytes value) {
  Reader reader(sketch.items());
  for (size_t i = 0; i < sketch.size(); ++i) {
    poll_interrupts(i);
    const auto item = sketch.read_item(reader);
    if (same_bytes(item.value, value)) return item;
  }
  return std::nullopt;
}

}  // namespace sketches::topk
