// Stored Theta sketches for tests.
#pragma once

#include "core/theta/estimate.hpp"
#include "core/theta/set_operations.hpp"
#include "support.hpp"

namespace sketches::test {

inline uint64_t theta_hash(uint64_t key) { return hash_integer<Theta::Hash>(key); }

inline Blob theta_of_range(uint64_t first, uint64_t count, int precision = 14) {
  Sketch<Theta> sketch = sketch_of_numbers<Theta>({precision});
  for (uint64_t key = first; key < first + count; ++key) sketch.body.add(theta_hash(key));
  return blob_of(sketch);
}

inline Blob theta_of_sample(const theta::Sample& sample, int precision = 14) {
  return blob_of(Sketch<Theta>(Theta({precision}, sample), scalar_kind(KindCode::number)));
}

inline Theta::View theta_view(const Blob& blob) { return open<Theta>(blob).body; }

inline Blob theta_both(const Blob& a, const Blob& b) {
  return blob_of(theta::intersection(open<Theta>(a), open<Theta>(b)));
}

inline Blob theta_less(const Blob& a, const Blob& b) {
  return blob_of(theta::difference(open<Theta>(a), open<Theta>(b)));
}

}  // namespace sketches::test
