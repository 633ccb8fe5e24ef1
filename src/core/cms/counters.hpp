// An array of counts, stored at the narrowest width that holds the largest.
#pragma once

#include "core/format/source.hpp"

namespace sketches::cms {

template <class Use>
auto with_counter_type(int width, Use use) {
  switch (width) {
    case 1: return use(uint8_t{});
    case 2: return use(uint16_t{});
    case 4: return use(uint32_t{});
    default: return use(uint64_t{});
  }
}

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

  [[nodiscard]] uint64_t at(size_t index) const {
    return least_of(1, [index](int /*only*/) { return index; });
  }

  // The least of the counts at index(0) up to index(count - 1).
  template <class Index>
  [[nodiscard]] uint64_t least_of(int count, Index index) const {
    return with_counter_type(width_, [&]<class Counter>(Counter) {
      uint64_t least = UINT64_MAX;
      for (int i = 0; i < count; ++i)
        least = std::min<uint64_t>(least, bytes_.element<Counter>(index(i)));
      return least;
    });
  }

  // Adds the counts from `first` on to the targets, 2^fold_bits neighbours to each.
  void add_to(std::span<uint64_t> targets, size_t first, int fold_bits) const;

 private:
  Source bytes_;
  int width_ = 1;
};

}  // namespace sketches::cms
