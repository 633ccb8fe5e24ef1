// An order of a sketch's items, which stay where they are. An `Item` has the bytes of its `value`.
#pragma once

#include "core/base/bits.hpp"
#include "core/base/sort.hpp"

namespace sketches::topk {

template <class Item>
class Order {
 public:
  // By the bytes of their values.
  explicit Order(std::span<const Item> items) : items_(items), order_(items.size()) {
    for (size_t i = 0; i < items.size(); ++i) order_[i].place = i;
    const size_t skipped = shared_prefix();
    sort_by([=](const Item& item) { return leading_bytes(item.value.subspan(skipped)); });
    size_t steps = 0;
    for (auto tie = order_.begin(), end = tie; tie != order_.end(); tie = end) {
      while (end != order_.end() && end->key == tie->key) ++end;
      if (end - tie == 1) continue;
      std::sort(tie, end, [&](const Ranked& a, const Ranked& b) {
        poll_interrupts(steps++);
        return text_of(items[a.place].value) < text_of(items[b.place].value);
      });
    }
  }

  // By a rising number. Items with the same number keep their order.
  void sort_by(const auto& key_of) {
    for (Ranked& one : order_) one.key = key_of(items_[one.place]);
    sort_by_key(std::span(order_), [](const Ranked& one) { return one.key; });
  }

  const Item& operator[](size_t rank) const { return items_[order_[rank].place]; }

 private:
  struct Ranked {
    uint64_t key;
    size_t place;  // of its item
  };

  [[nodiscard]] size_t shared_prefix() const {
    Bytes shared = items_.empty() ? Bytes() : items_[0].value;
    for (const Item& item : items_)
      shared = Bytes(shared.begin(), std::ranges::mismatch(shared, item.value).in1);
    return shared.size();
  }

  // The first eight, as a number that sorts as they do.
  static uint64_t leading_bytes(Bytes value) {
    return __builtin_bswap64(short_word(value.data(), std::min<size_t>(8, value.size())));
  }

  std::span<const Item> items_;
  UnsetVector<Ranked> order_;
};

}  // namespace sketches::topk
