#include "core/theta/sample.hpp"

#include <algorithm>

#include "core/base/error.hpp"

// The loops here have no branch on the order of two hashes, which would be mispredicted every other
// time. The standard algorithms do.
namespace sketches::theta {
namespace {

// In place: the hashes of `a` that `b` has, or those that it lacks.
template <bool keeps_common>
Hashes filtered(Hashes a, HashSpan b) {
  size_t i = 0;
  size_t kept = 0;
  for (size_t j = 0; i < a.size() && j < b.size();) {
    const uint64_t ours = a[i];
    const uint64_t theirs = b[j];
    a[kept] = ours;
    kept += static_cast<size_t>(keeps_common ? ours == theirs : ours < theirs);
    i += static_cast<size_t>(ours <= theirs);
    j += static_cast<size_t>(theirs <= ours);
  }
  a.erase(a.begin() + kept, keeps_common ? a.end() : a.begin() + i);
  return a;
}

}  // namespace

void Sample::lower_theta(uint64_t limit) {
  if (limit >= theta) return;
  theta = limit;
  while (!hashes.empty() && hashes.back() >= theta) hashes.pop_back();
}

void Sample::keep_smallest(size_t count) {
  if (hashes.size() <= count) return;
  theta = hashes[count];
  hashes.resize(count);
}

void Sample::verify() const {
  if (hashes.empty()) return;
  require_intact(std::ranges::adjacent_find(hashes, std::greater_equal()) == hashes.end(),
                 "its hashes repeat or are out of order");
  require_intact(hashes.front() > 0 && hashes.back() < theta, "a hash is out of range");
}

Hashes in_either(HashSpan a, HashSpan b, size_t most) {
  Hashes all(std::min(a.size() + b.size(), most));
  size_t i = 0;
  size_t j = 0;
  size_t count = 0;
  while (i < a.size() && j < b.size() && count < all.size()) {
    const uint64_t ours = a[i];
    const uint64_t theirs = b[j];
    all[count++] = std::min(ours, theirs);
    i += static_cast<size_t>(ours <= theirs);
    j += static_cast<size_t>(theirs <= ours);
  }
  const HashSpan rest = i < a.size() ? a.subspan(i) : b.subspan(j);
  const size_t more = std::min(rest.size(), all.size() - count);
  std::copy_n(rest.begin(), more, all.begin() + count);
  all.resize(count + more);
  return all;
}

Hashes in_both(Hashes a, HashSpan b) { return filtered<true>(std::move(a), b); }
Hashes only_in_first(Hashes a, HashSpan b) { return filtered<false>(std::move(a), b); }

}  // namespace sketches::theta
