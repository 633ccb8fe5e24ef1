// A hash table of the fingerprints of a list, for a query that looks up very many values. A lookup
// reads one cache line, where the list takes three reads that each wait for the last.
#pragma once

#include "core/bloom/filter.hpp"

namespace sketches::bloom {

class LookupTable {
 public:
  static bool suits(const Filter::View& filter) {
    return filter.listed() >= fewest && filter.listed() <= most &&
           filter.params().fingerprint_bits == short_fingerprint_bits;
  }

  explicit LookupTable(const Filter::View& filter);

  // Always the answer of `filter`, which must be the one that the table was made from.
  [[nodiscard]] bool contains(const Filter::View& filter, uint64_t hash) const {
    const uint64_t fingerprint = filter.params().fingerprint(hash);
    const uint32_t tag = tag_of(fingerprint);
    const uint32_t* row = &tags_[start_of_row(fingerprint)];
    uint32_t found = 0;
#pragma GCC unroll 1  // or else it is unrolled before it can become one vector instruction
    for (size_t i = 0; i < row_size; ++i) found |= row[i] == tag ? ~0U : 0;
    // A full row may have left some out, and a tag of 0 looks like a free place.
    if (row[row_size - 1] != 0 || tag == 0) [[unlikely]] {
      return (found != 0 && tag != 0) || filter.contains(hash);
    }
    return found != 0;
  }

 private:
  static constexpr size_t row_size = 8;
  static constexpr size_t mean_in_row = 4;
  // With over 256 rows, the fingerprints of a row differ in their low 32 bits.
  static constexpr uint64_t fewest = 512 * mean_in_row;
  static constexpr uint64_t most = uint64_t{1} << 22;  // takes 32 MB

  static uint32_t tag_of(uint64_t fingerprint) {
    return static_cast<uint32_t>(fingerprint >> (64 - short_fingerprint_bits));
  }

  [[nodiscard]] size_t start_of_row(uint64_t fingerprint) const {
    return first_ + static_cast<size_t>(static_cast<unsigned __int128>(fingerprint) * rows_ >> 64) *
                        row_size;
  }

  size_t rows_;
  Vector<uint32_t> tags_;
  size_t first_;  // so that no row lies across two cache lines
};

}  // namespace sketches::bloom
