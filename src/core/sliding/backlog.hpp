// A list by age that takes items in any order, at an amortised constant cost.
#pragma once

#include "core/base/sort.hpp"
#include "core/sliding/timeline.hpp"

namespace sketches::sliding {

// For each age, the index of the last item that is at most that old, or 0 if none is. The searches
// run side by side and without branches, so that none waits for a load or a misprediction.
template <class Item, size_t lanes>
std::array<size_t, lanes> last_up_to(std::span<Item> by_age, const std::array<Age, lanes>& ages) {
  std::array<size_t, lanes> found{};
  for (size_t count = by_age.size(); count > 1; count -= count / 2) {
    for (size_t lane = 0; lane < lanes; ++lane) {
      const size_t middle = found[lane] + count / 2;
      found[lane] = by_age[middle].age <= ages[lane] ? middle : found[lane];
    }
  }
  return found;
}

inline constexpr auto is_newer = [](const auto& a, const auto& b) { return a.age < b.age; };

// Puts the items in order of age if they came in that order or its reverse. Otherwise false.
template <class Item>
bool put_in_order(std::span<Item> items) {
  if (!std::is_sorted(items.rbegin(), items.rend(), is_newer)) {
    return std::is_sorted(items.begin(), items.end(), is_newer);
  }
  std::reverse(items.begin(), items.end());
  return true;
}

template <class Item>
std::span<Item> sorted_by_age(std::span<Item> items) {
  sort_by_key(items, [](const Item& item) { return item.age; });
  return items;
}

template <class Item>
Vector<Item> merged_by_age(std::span<Item> a, std::span<Item> b) {
  Vector<Item> both(a.size() + b.size());
  std::merge(a.begin(), a.end(), b.begin(), b.end(), both.begin(), is_newer);
  return both;
}

// New items wait behind the settled ones until they outnumber them. Then all are put in order and
// reduced at once, by a function `(span<Item> by_age, Vector<Item>& out)` that appends the items to
// keep. It may change its input.
template <class Item>
class Backlog {
 public:
  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] std::span<const Item> settled() const { return {items_.data(), settled_}; }

  template <class Reduce>
  [[gnu::always_inline]] void add(const Item& item, const Reduce& reduce) {
    if (items_.size() == items_.capacity()) [[unlikely]] {
      make_room(reduce);
    }
    items_.push_back(item);
  }

  // Adds the items that `list(visit)` goes through. A stored list that meets no other stays as it
  // is, so what counts as a valid sketch doesn't depend on how this version reduces.
  template <class List, class Reduce>
  void add_stored(const List& list, const Reduce& reduce) {
    const bool is_alone = items_.empty();
    list([this](const Item& item) { items_.push_back(item); });
    if (is_alone) settled_ = items_.size();
    if (items_.size() >= due()) settle(reduce);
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
  static constexpr size_t items_per_settled = 3;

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
    const std::span<Item> waiting = std::span(items_).subspan(settled_);
    Vector<Item> by_age = merged_by_age(std::span(items_).first(settled_),
                                        put_in_order(waiting) ? waiting : sorted_by_age(waiting));
    items_.clear();
    reduce(std::span(by_age), items_);
    settled_ = items_.size();
  }

  Vector<Item> items_;
  size_t settled_ = 0;
};

}  // namespace sketches::sliding
