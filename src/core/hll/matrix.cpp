#include "core/hll/matrix.hpp"

#include "core/base/cpu.hpp"

namespace sketches::hll {

uint8_t* Matrix::column(int rank) {
  const size_t start = rank * column_bytes();
  if (start >= bits_.size()) {
    constexpr size_t step = 8;  // ranks grow with the logarithm, so doubling would waste memory
    bits_.reserve((rank / step + 1) * step * column_bytes());
    bits_.resize(start + column_bytes());
  }
  return bits_.data() + start;
}

void Matrix::fill_ranks(int count) {
  const size_t end = count * column_bytes();
  if (end <= full_bytes_) return;
  column(count - 1);
  std::memset(bits_.data() + full_bytes_, 0xff, end - full_bytes_);
  full_bytes_ = end;
}

int Matrix::full_ranks() {
  while (full_bytes_ < bits_.size() && bits_[full_bytes_] == 0xff) ++full_bytes_;
  return static_cast<int>(full_bytes_ >> (precision_ - 3));
}

void Matrix::merge_bitmap(int rank, Bytes bitmap) {
  uint8_t* target = column(rank);
  const size_t size = column_bytes();
  vectorised([=] {
    for (size_t at = 0; at < bitmap.size(); at += size) or_bytes(target, &bitmap[at], size);
  });
}

void Matrix::merge(int rank, const Column& stored, int stored_precision) {
  if (stored.ones() == 0) return;
  switch (stored.coding()) {
    case Column::Coding::raw: return merge_bitmap(rank, stored.raw_bits());
    case Column::Coding::listed_ones: {
      uint8_t* target = column(rank);
      const uint32_t mask = low_mask(precision_);
      return vectorised([&stored, target, mask] {
        stored.for_each_listed([=](uint32_t row) { set_bit(target, row & mask); });
      });
    }
    case Column::Coding::listed_zeros: {
      Vector<uint8_t> bitmap(size_t{1} << (stored_precision - 3));
      const uint32_t mask = low_mask(stored_precision);
      vectorised([&stored, zeros = std::span(bitmap), mask] {
        stored.for_each_listed([=](uint32_t row) { set_bit(zeros.data(), row & mask); });
        for (uint8_t& byte : zeros) byte = ~byte;
      });
      return merge_bitmap(rank, bitmap);
    }
  }
}

void Matrix::fold(int precision) {
  Matrix folded(precision);
  for (int rank = columns() - 1; rank >= 0; --rank) folded.merge_bitmap(rank, bits_of(rank));
  *this = std::move(folded);
}

RankCounts Matrix::counts() const {
  RankCounts counts{.precision = precision_, .used_ranks = columns()};
  vectorised([&] {
    for (int rank = 0; rank < counts.used_ranks; ++rank) {
      counts.ones[rank] = count_ones(bits_of(rank));
    }
  });
  return counts;
}

}  // namespace sketches::hll
