// How a hash maps to a cell of the rank matrix, and to the token that stands for it in a small set.
#pragma once

#include <array>

#include "core/base/bits.hpp"

namespace sketches::hll {

constexpr int min_precision = 4;
constexpr int max_precision = 18;

// The rank is the number of leading zeros in the bits that no precision uses for the row.
constexpr int max_rank = 64 - max_precision;
constexpr int ranks = max_rank + 1;

inline int rank_of(uint64_t hash) {
  return std::countl_zero(hash | uint64_t{1} << (max_precision - 1));
}

// The row is the low bits, so halving a column by OR gives the next lower precision.
inline uint32_t row_of(uint64_t hash_or_token, int precision) {
  return hash_or_token & low_mask(precision);
}

// A token is the cell in a matrix of this precision: fine enough to count small sets exactly, and
// it folds to any other.
constexpr int token_precision = 26;

inline uint32_t make_token(int rank, uint32_t row) {
  return static_cast<uint32_t>(rank) << token_precision | row;
}
inline uint32_t token_of(uint64_t hash) {
  return make_token(rank_of(hash), row_of(hash, token_precision));
}
inline int token_rank(uint32_t token) { return static_cast<int>(token >> token_precision); }

// More distinct tokens than this are stored as a matrix, which is about as large by then.
constexpr size_t token_limit(int precision) {
  return std::max<size_t>(8, size_t{1} << (precision - 3));
}

// How many cells of each rank are set: all that an estimate needs.
struct RankCounts {
  int precision = 0;
  int used_ranks = 0;  // none is set from this rank on
  std::array<uint32_t, ranks> ones{};
};

}  // namespace sketches::hll
