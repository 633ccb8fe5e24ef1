// Stored Bloom filters for tests.
#pragma once

#include "core/bloom/estimate.hpp"
#include "support.hpp"

namespace sketches::test {

inline Blob filter_of_range(uint64_t first, uint64_t count, const Bloom::Params& params = {}) {
  Sketch<Bloom> filter = sketch_of_numbers<Bloom>(params);
  for (uint64_t key = first; key < first + count; ++key) filter.body.add(hash_integer(key));
  return blob_of(filter);
}

inline Blob intersected(const Blob& a, const Blob& b) {
  return blob_of(Sketch<Bloom>(Bloom::intersection(open<Bloom>(a).body, open<Bloom>(b).body),
                               open<Bloom>(a).kind));
}

}  // namespace sketches::test
