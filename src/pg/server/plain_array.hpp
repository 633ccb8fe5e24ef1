// A growing array for code that the server's errors jump out of. It has no destructor, and goes
// with the memory context that was current when it got its first item. Copies share their items.
#pragma once

#include "pg/server/postgres.hpp"

namespace sketches::pg {

template <class T>
class PlainArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  void push_back(const T& item) {
    if (size_ == capacity_) {
      capacity_ = std::max<size_t>(8, 2 * capacity_);
      const size_t bytes = capacity_ * sizeof(T);
      items_ = static_cast<T*>(items_ == nullptr ? palloc(bytes) : repalloc_huge(items_, bytes));
    }
    items_[size_++] = item;
  }

  // Returns a pointer to the inserted item.
  T* insert(T* before, const T& item) {
    const ptrdiff_t place = before - begin();
    push_back(item);
    std::rotate(begin() + place, end() - 1, end());
    return begin() + place;
  }

  void sort_distinct() {
    std::sort(begin(), end());
    size_ = std::unique(begin(), end()) - begin();
  }

  void truncate(size_t size) { size_ = std::min(size_, size); }
  void clear() { truncate(0); }

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* begin() const { return items_; }
  [[nodiscard]] T* end() const { return items_ + size_; }
  [[nodiscard]] T& back() const { return items_[size_ - 1]; }
  T& operator[](size_t place) const { return items_[place]; }

 private:
  T* items_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace sketches::pg
