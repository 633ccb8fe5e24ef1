// Sorting of hashes, in linear time and with checks for interrupts.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "core/base/memory.hpp"

namespace sketches {
namespace sort_detail {

constexpr size_t few = 16;
constexpr int max_digit_bits = 11;  // keeps the ends of all buckets in the cache

// Leaves every key within `few` places of its final one.
template <class T, class KeyOf>
void distribute(std::span<T> items, T* scratch, KeyOf key_of) {
  uint64_t min = UINT64_MAX;
  uint64_t max = 0;
  for (const T& item : items) {
    min = std::min<uint64_t>(min, key_of(item));
    max = std::max<uint64_t>(max, key_of(item));
  }
  if (min == max) return;
  const int digit_bits = std::min<int>(max_digit_bits, std::bit_width(items.size()));
  const int shift = std::max<int>(0, static_cast<int>(std::bit_width(max - min)) - digit_bits);
  const auto digit = [&](const T& item) { return (key_of(item) - min) >> shift; };

  Vector<size_t> ends(((max - min) >> shift) + 1);
  for (const T& item : items) ++ends[digit(item)];
  size_t start = 0;
  for (size_t& end : ends) start += std::exchange(end, start);
  for (size_t i = 0; i < items.size(); ++i) {
    poll_interrupts(i);
    scratch[ends[digit(items[i])]++] = items[i];
  }
  std::copy_n(scratch, items.size(), items.begin());

  start = 0;
  for (const size_t end : ends) {
    if (end - start > few) distribute(items.subspan(start, end - start), scratch, key_of);
    start = end;
  }
}

}  // namespace sort_detail

// A radix sort from the top digit. Hashes spread evenly, so one or two passes leave an insertion
// sort almost nothing to do; a comparison sort would mispredict a branch at every level.
template <class T, class KeyOf>
void sort_by_key(std::span<T> items, KeyOf key_of) {
  if (items.size() > sort_detail::few) {
    UnsetVector<T> scratch(items.size());
    sort_detail::distribute(items, scratch.data(), key_of);
  }
  for (size_t i = 1; i < items.size(); ++i) {
    poll_interrupts(i);
    const T item = items[i];
    size_t place = i;
    for (; place > 0 && key_of(items[place - 1]) > key_of(item); --place) {
      items[place] = items[place - 1];
    }
    items[place] = item;
  }
}

template <class T, class Memory>
void sort_distinct(std::vector<T, Memory>& keys) {
  sort_by_key(std::span<T>(keys), [](T key) { return key; });
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
}

}  // namespace sketches
