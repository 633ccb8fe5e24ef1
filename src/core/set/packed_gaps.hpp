// The gaps between rising numbers, each in as many bits as the largest needs.
#pragma once

#include "core/base/bits.hpp"

namespace sketches::set {

constexpr int max_gap_width = 64;

// `gap(i)` gives each of the `count` gaps, none of which has more than `width` bits.
template <class Gap>
void pack_gaps(size_t count, int width, Gap gap, Buffer& out) {
  if (width == 0) return;
  BitWriter bits(out, count * width);
  if (width <= peek_width) {
    for (size_t i = 0; i < count; ++i) bits.put(gap(i), width);
    return;
  }
  for (size_t i = 0; i < count; ++i) {
    bits.put(gap(i) & low_mask(32), 32);
    bits.put(gap(i) >> 32, width - 32);
  }
}

class PackedGaps {
 public:
  PackedGaps(Reader& reader, size_t count, int width)
      : bits_(reader.rest()), count_(count), width_(width) {
    require_intact(width <= max_gap_width, "a gap is too wide");
    reader.take(bytes_for_bits(count * width));
  }

  [[nodiscard]] uint64_t operator[](size_t i) const {
    if (width_ <= peek_width) return peek_bits(bits_, i * width_, width_);
    return peek_bits(bits_, i * width_, 32) | peek_bits(bits_, i * width_ + 32, width_ - 32) << 32;
  }

  // Calls `visit(i, gap)` for each in turn.
  template <class Visit>
  void for_each(Visit visit) const {
    const size_t width = width_;
    const uint8_t* bits = bits_.data();
    size_t i = 0;
    if (width > 0 && width <= peek_width && bits_.size() >= sizeof(uint64_t)) {
      // These lie far enough from the end that a whole word can be loaded with no check.
      const size_t unchecked = std::min(count_, (bits_.size() - sizeof(uint64_t)) * 8 / width + 1);
      const uint64_t mask = low_mask(width_);
#pragma GCC unroll 4
      for (; i < unchecked; ++i)
        visit(i, load<uint64_t>(bits + i * width / 8) >> i * width % 8 & mask);
    }
    for (; i < count_; ++i) visit(i, (*this)[i]);
  }

 private:
  Bytes bits_;  // and whatever follows them
  size_t count_;
  int width_;
};

}  // namespace sketches::set
