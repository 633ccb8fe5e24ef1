// For sorting by one key and then by another.
#pragma once

#include <span>

namespace sketches::set {

// Calls `visit` with each run of two or more neighbours that have the same key.
template <class T, class Key, class Visit>
void for_each_tie(std::span<T> items, Key T::*key, Visit visit) {
  size_t start = 0;
  for (size_t end = 1; end <= items.size(); ++end) {
    if (end < items.size() && items[end].*key == items[start].*key) continue;
    if (end - start > 1) visit(items.subspan(start, end - start));
    start = end;
  }
}

}  // namespace sketches::set
