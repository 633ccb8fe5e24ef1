// A list by age that takes items in any order, at an amortised constant cost.
#pragma once

#include "core/sliding/timeline.hpp"
#include "core/sort.hpp"

namespace sketches::sliding {

// New items wait behind the settled ones until they outnumber them several times. Then all are put
// in order and reduced at once, by a function `(span<Item> by_age, Vector<Item>& out)` that appends
// the items to keep. It may change its input.
template <class Item>
class Backlog {
 public:
  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] std::span<const Item> settled() const { return {items_.data(), settled_}; }
  // Settled or not.
  [[nodiscard]] std::span<const Item> items() const { return items_; }

  template <class Reduce>
  [[gnu::always_inline]] void add(const Item& item, const Reduce& reduce) {
    if (items_.size() == items_.capacity()) [[unlikely]] {
      make_room(reduce);
    }
    items_.push_back(item);
  }

  // Adds the items that `list(visit)` goes through, and reduces none before it has them all.
  template <class List, class Reduce>
  void add_all(const List& list, const Reduce& reduce) {
    list([this](const Item& item) { items_.push_back(item); });
    if (items_.size() >= due()) settle(reduce);
  }

  // A stored list that meets no other stays as it is, so what counts as a valid sketch doesn't
  // depend on how this version reduces.
  template <class List, class Reduce>
  void add_stored(const List& list, const Reduce& reduce) {
    if (!items_.empty()) return add_all(list, reduce);
    list([this](const Item& item) { items_.push_back(item); });
    settled_ = items_.size();
  }

  // The list as it would be once settled, without the items from the horizon on.
  template <class Reduce>
  [[nodiscard]] Vector<Item> finished(Age horizon, const Reduce& reduce) const {
    Backlog copy = *this;
    if (settled_ < items_.size()) copy.settle(reduce);
    while (!copy.items_.empty() && copy.items_.back().age >= horizon) copy.items_.pop_back();
    return std::move(copy.items_);
  }

 private:
  static constexpr size_t first_capacity = 4;
  static constexpr size_t least_batch = 128;
  static constexpr size_t items_per_settled = 5;

  [[nodiscard]] size_t due() const { return std::max(least_batch, items_per_settled * settled_); }

  template <class Reduce>
  [[gnu::noinline]] void make_room(const Reduce& reduce) {
    if (items_.size() >= due()) settle(reduce);
    if (items_.size() == items_.capacity()) {
      items_.reserve(std::max(first_capacity, std::min(2 * items_.size(), due())));
    }
  }

  template <class Reduce>
  void settle(const Reduce& reduce) {
    host::check_interrupts();
    const auto newer = [](const Item& a, const Item& b) { return a.age < b.age; };
    const std::span<Item> waiting = std::span(items_).subspan(settled_);
    Vector<Item> by_age(items_.size());
    const auto merge_with = [&](auto first, auto last) {
      std::merge(items_.begin(), items_.begin() + settled_, first, last, by_age.begin(), newer);
    };
    if (std::is_sorted(waiting.rbegin(), waiting.rend(), newer)) {
      merge_with(waiting.rbegin(), waiting.rend());
    } else {
      sort_by_key(waiting, [](const Item& item) { return item.age; });
      merge_with(waiting.begin(), waiting.end());
    }
    items_.clear();
    reduce(std::span(by_age), items_);
    settled_ = items_.size();
  }

  Vector<Item> items_;
  size_t settled_ = 0;
};

}  // namespace sketches::sliding
