// The registers of a textbook HyperLogLog, and how a hash reaches one, as in postgresql-hll.
#pragma once

#include "core/base/bits.hpp"
#include "core/stats/range.hpp"

namespace sketches::classic {

constexpr int min_log2m = 4;
constexpr int max_log2m = 17;  // as far as postgresql-hll goes
constexpr int default_regwidth = 5;
constexpr int max_rank_bits = 6;
constexpr int max_rank = (1 << max_rank_bits) - 1;

// A register with its value. In order of their `key`, the highest of one register comes last.
struct Entry {
  uint32_t index;
  uint32_t rank;

  [[nodiscard]] uint32_t key() const { return index << 8 | rank; }
  static Entry of_key(uint32_t key) { return {key >> 8, key & 0xff}; }
};

struct Shape {
  int log2m = 11;
  int regwidth = default_regwidth;

  static constexpr std::array ranges{
      Range{"log2m", min_log2m, max_log2m},
      Range{"regwidth", 1, 8, Range::Type::integer, /*if_omitted=*/default_regwidth}};
  static Shape from(double log2m, double regwidth) {
    return {static_cast<int>(log2m), static_cast<int>(regwidth)};
  }
  bool operator==(const Shape&) const = default;
  void describe(Info& info) const {
    info.add("log2m", log2m);
    info.add("regwidth", regwidth);
  }

  [[nodiscard]] uint32_t registers() const { return 1U << log2m; }
  // A register at this rank stands for all higher ones too.
  [[nodiscard]] uint32_t top_rank() const { return std::min((1 << regwidth) - 1, 64 - log2m); }

  // The low bits choose the register, and the rank is the place of the lowest 1 in the others. With
  // none it is 0, so the hash of the empty string leaves no trace.
  [[nodiscard]] Entry entry_of(uint64_t hash) const {
    const uint64_t rest = hash >> log2m;
    const int rank = rest == 0 ? 0 : std::countr_zero(rest) + 1;
    return {static_cast<uint32_t>(hash) & (registers() - 1),
            static_cast<uint32_t>(std::min(rank, (1 << regwidth) - 1))};
  }

  // Converts a nonzero register of a shape that is at least as fine to this shape. The bits that
  // leave its index become the first of those that give the rank.
  [[nodiscard]] Entry folded(Entry entry, const Shape& finer) const {
    const uint32_t moved = entry.index >> log2m;
    const uint32_t rank =
        moved != 0 ? std::countr_zero(moved) + 1 : entry.rank + (finer.log2m - log2m);
    return {entry.index & (registers() - 1), std::min(rank, top_rank())};
  }
};

// How many registers have each rank: all that an estimate needs.
struct Census {
  Shape shape;
  std::array<uint32_t, max_rank + 1> at_rank{};
};

}  // namespace sketches::classic
