// The stored form of one rank's column of bits.
//
// It starts with its number of ones. An empty or full column needs no more, and one near half full
// is stored raw. Otherwise the gaps between the rarer bits are Rice-coded, with all remainders
// before all unary quotients, so that decoding one gap needn't wait for the one before.
#pragma once

#include "core/base/bits.hpp"

namespace sketches::hll {

class Column {
 public:
  enum class Coding { listed_ones, raw, listed_zeros };

  static Coding coding_for(uint32_t rows, uint32_t ones) {
    if (ones <= rows / 4) return Coding::listed_ones;
    return rows - ones <= rows / 4 ? Coding::listed_zeros : Coding::raw;
  }

  // The number of bits in each gap's remainder: about the logarithm of the mean gap.
  static int remainder_bits(uint32_t rows, uint32_t listed) {
    return static_cast<int>(std::bit_width((rows - listed) / listed)) - 1;
  }

  static void write(Bytes bitmap, uint32_t ones, Buffer& out);
  // For a column that is at most a quarter full, from the rows of its ones in rising order,
  // which it overwrites.
  static void write_rows(uint32_t rows, std::span<uint32_t> tokens, Buffer& out);

  Column(Reader& reader, int precision) : rows_(uint32_t{1} << precision) {
    const uint64_t ones = reader.varint();
    require_intact(ones <= rows_, "a column has more ones than rows");
    ones_ = ones;
    if (ones_ == 0 || ones_ == rows_) return;
    size_ = coding() == Coding::raw ? rows_ / 8 : reader.varint();
    onwards_ = reader.rest();
    reader.take(size_);
  }

  [[nodiscard]] uint32_t ones() const { return ones_; }
  [[nodiscard]] Coding coding() const { return coding_for(rows_, ones_); }
  [[nodiscard]] Bytes raw_bits() const { return onwards_.first(size_); }

  // Visits the listed rows. Damaged bytes can give any number, so the visitor must mask it.
  template <class Visit>
  void for_each_listed(Visit visit) const {
    const uint32_t listed = std::min(ones_, rows_ - ones_);
    if (listed == 0) return;
    const Bytes bytes = onwards_;
    const int bits = remainder_bits(rows_, listed);
    const uint64_t unary_start = uint64_t{listed} * bits;
    uint64_t remainder_at = 0;
    uint64_t remainders = 0;  // their sum, plus one for each row passed
    uint32_t done = 0;
    for (uint64_t passed = 0; done < listed; passed += peek_width) {
      require_intact(unary_start + passed < size_ * 8, "a column is cut short");
      uint64_t stops = peek_bits(bytes, unary_start + passed, peek_width);
      const uint32_t end = std::min<uint32_t>(listed, done + std::popcount(stops));
      for (; done < end; ++done, remainder_at += bits, stops &= stops - 1) {
        const uint64_t quotients = passed + std::countr_zero(stops) - done;
        remainders += peek_bits(bytes, remainder_at, bits) + 1;
        visit(static_cast<uint32_t>((quotients << bits) + remainders - 1));
      }
    }
  }

 private:
  uint32_t rows_;
  uint32_t ones_ = 0;
  size_t size_ = 0;
  Bytes onwards_;  // runs past this column, so that whole words can be loaded near its end
};

}  // namespace sketches::hll
