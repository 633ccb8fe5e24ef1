// Bisection over a range of integers.
#pragma once

#include <algorithm>
#include <cstdint>

namespace sketches {

// Stands in for std::views::iota, which clang before 16 can't compile with libstdc++.
struct IntegerIterator {
  using value_type = int64_t;
  using difference_type = int64_t;
  using Self = IntegerIterator;

  int64_t at = 0;

  int64_t operator*() const { return at; }
  int64_t operator[](int64_t steps) const { return at + steps; }
  Self& operator+=(int64_t steps) { return *this = {at + steps}; }
  Self& operator-=(int64_t steps) { return *this += -steps; }
  Self& operator++() { return *this += 1; }
  Self& operator--() { return *this -= 1; }
  Self operator++(int) { return {at++}; }
  Self operator--(int) { return {at--}; }
  friend Self operator+(Self self, int64_t steps) { return self += steps; }
  friend Self operator+(int64_t steps, Self self) { return self += steps; }
  friend Self operator-(Self self, int64_t steps) { return self -= steps; }
  friend int64_t operator-(Self a, Self b) { return a.at - b.at; }
  auto operator<=>(const Self&) const = default;
};
static_assert(std::random_access_iterator<IntegerIterator>);

// The least integer from `first` on that is enough, or else `last`, which is never tried.
template <class IsEnough>
int64_t least_enough(int64_t first, int64_t last, IsEnough is_enough) {
  return *std::ranges::partition_point(IntegerIterator{first}, IntegerIterator{last},
                                       [&](int64_t one) { return !is_enough(one); });
}

}  // namespace sketches
