// An array of counts, stored at the narrowest width that holds the largest.
#pragma once

#include "core/source.hpp"

namespace sketches::cms {

class Counters {
 public:
  static int width_for(std::span<const uint64_t> counts);
  static void write(std::span<const uint64_t> counts, int width, Buffer& out);

  Counters() = default;
  Counters(const Source& stored, int width, size_t count)
      : bytes_(stored.part(0, count * width)), width_(width) {
    require_intact(width == 1 || width == 2 || width == 4 || width == 8,
                   "the width of its counters is unknown");
  }

  [[nodiscard]] int width() const { return width_; }

  [[nodiscard]] uint64_t at(size_t index) const {
    switch (width_) {
      case 1: return bytes_.element<uint8_t>(index);
      case 2: return bytes_.element<uint16_t>(index);
      case 4: return bytes_.element<uint32_t>(index);
      default: return bytes_.element<uint64_t>(index);
    }
  }

  // Adds the counts from `first` on to the targets, 2^fold_bits neighbours to each.
  void add_to(std::span<uint64_t> targets, size_t first, int fold_bits) const;

 private:
  Source bytes_;
  int width_ = 1;
};

}  // namespace sketches::cms
