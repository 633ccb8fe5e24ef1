// The parameters of a Bloom filter, the size that they need, and the bits that a value sets.
#pragma once

#include <optional>

#include "core/base/bits.hpp"
#include "core/base/hash.hpp"
#include "core/stats/range.hpp"

namespace sketches::bloom {

// All of a value's bits fall in one block, which is one cache line.
constexpr size_t block_bytes = 64;
constexpr size_t block_bits = 8 * block_bytes;
constexpr int max_probes = 21;

// A filter knows a value only by the top bits of its hash: its fingerprint.
constexpr int short_fingerprint_bits = 40;
constexpr int long_fingerprint_bits = 64;

constexpr Range capacity_range{"capacity", 1, 5e9, Range::Type::real};
constexpr Range rate_range{"rate", 1e-9, 0.5, Range::Type::real};

// By default a growing filter, which has no capacity and no blocks.
struct Shape {
  uint64_t capacity = 0;
  double rate = 0;
  uint32_t blocks = 0;
  uint8_t probes = 0;
  uint8_t fingerprint_bits = short_fingerprint_bits;

  static constexpr std::array ranges{capacity_range, rate_range};
  // Of a new filter, which must be small enough to dump however it fills.
  static Shape from(double capacity, double rate);
  // Of a stored one, which release 0.1 let be twice as large. Nothing if it is larger still.
  static std::optional<Shape> of_stored(double capacity, double rate);
  bool operator==(const Shape&) const = default;
  void describe(Info& info) const;

  [[nodiscard]] bool is_growing() const { return probes == 0; }
  [[nodiscard]] size_t bitmap_bytes() const { return blocks * block_bytes; }

  // Stays at the top of its 64 bits.
  [[nodiscard]] uint64_t fingerprint(uint64_t hash) const {
    return hash & ~uint64_t{0} << (64 - fingerprint_bits);
  }

  [[nodiscard]] size_t block_offset(uint64_t fingerprint) const {
    return static_cast<size_t>(static_cast<unsigned __int128>(fingerprint) * blocks >> 64) *
           block_bytes;
  }

  // Visits the fingerprint's bits within its block.
  template <class Visit>
  void for_each_bit(uint64_t fingerprint, Visit visit) const {
    constexpr int probes_per_word = 7;
    for (int left = probes, index = 0; left > 0; left -= probes_per_word, ++index) {
      uint64_t word = split_mix(fingerprint, index);
      for (int i = std::min(left, probes_per_word); i > 0; --i, word /= block_bits) {
        visit(word % block_bits);
      }
    }
  }
};

// The strictest rate that short fingerprints can serve for this many values.
double strictest_short_rate(double capacity);

}  // namespace sketches::bloom
