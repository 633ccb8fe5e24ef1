// The Flajolet-Martin bit matrix: one column of 2^precision bits for each rank in use.
#pragma once

#include "core/hll/cell.hpp"
#include "core/hll/column.hpp"

namespace sketches::hll {

class Matrix {
 public:
  explicit Matrix(int precision) : precision_(precision) {}

  [[nodiscard]] int precision() const { return precision_; }
  [[nodiscard]] bool empty() const { return bits_.empty(); }
  [[nodiscard]] size_t memory_bytes() const { return bits_.size(); }

  // False if that rank has no column yet. One comparison covers that and the small-set form.
  bool try_set(int rank, uint64_t hash_or_token) {
    const uint64_t cell =
        static_cast<uint64_t>(rank) << precision_ | row_of(hash_or_token, precision_);
    if (cell / 8 >= bits_.size()) return false;
    set_bit(bits_.data(), cell);
    return true;
  }

  void set(int rank, uint64_t hash_or_token) {
    set_bit(column(rank), row_of(hash_or_token, precision_));
  }

  // Sets every cell of the ranks below `count`.
  void fill_ranks(int count);
  // How many of the lowest ranks are full, and so can't change.
  int full_ranks();

  // ORs in a stored column of this precision or a finer one.
  void merge(int rank, const Column& stored, int stored_precision);
  void fold(int precision);

  [[nodiscard]] RankCounts counts() const;
  [[nodiscard]] Bytes bits_of(int rank) const {
    return Bytes(bits_).subspan(rank * column_bytes(), column_bytes());
  }

 private:
  [[nodiscard]] size_t column_bytes() const { return size_t{1} << (precision_ - 3); }
  [[nodiscard]] int columns() const { return static_cast<int>(bits_.size() / column_bytes()); }
  uint8_t* column(int rank);
  void merge_bitmap(int rank, Bytes bitmap);

  Vector<uint8_t> bits_;
  int precision_;
  uint32_t full_bytes_ = 0;  // this many leading bytes are known to be all ones
};

}  // namespace sketches::hll
