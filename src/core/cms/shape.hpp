// The grid of a Count-Min sketch, and the cell of each row that a hash falls in.
#pragma once

#include "core/base/hash.hpp"
#include "core/stats/range.hpp"

namespace sketches::cms {

constexpr int max_width_bits = 24;
constexpr int max_depth = 32;
constexpr size_t max_cells = size_t{1} << 26;  // 512 MB at 8 bytes each

constexpr Range width_range{"width", 1, 1 << max_width_bits};
constexpr Range depth_range{"depth", 1, max_depth};

// Each row scrambles the hash with a multiplier of its own, so that two values which meet in one
// row are no likelier to meet in the next.
constexpr std::array<uint64_t, max_depth> row_multipliers = [] {
  std::array<uint64_t, max_depth> multipliers{};
  for (size_t row = 0; row < multipliers.size(); ++row) multipliers[row] = split_mix(0, row) | 1;
  return multipliers;
}();

struct Shape {
  int width_bits = 11;
  int depth = 5;

  static constexpr std::array ranges{width_range, depth_range};
  // Rounds the width up to a power of two.
  static Shape from(double width, double depth);
  bool operator==(const Shape&) const = default;
  void describe(Info& info) const {
    info.add("width", width());
    info.add("depth", depth);
  }

  [[nodiscard]] bool is_valid() const {
    return width_bits <= max_width_bits && depth_range.holds(depth) && cells() <= max_cells;
  }
  [[nodiscard]] size_t width() const { return size_t{1} << width_bits; }
  [[nodiscard]] size_t cells() const { return width() * depth; }

  // The top bits, so that adding neighbouring columns halves the width.
  [[nodiscard]] size_t column(uint64_t hash, int row) const {
    return hash * row_multipliers[row] >> 1 >> (63 - width_bits);
  }
  [[nodiscard]] size_t cell(uint64_t hash, int row) const {
    return row * width() + column(hash, row);
  }

  [[nodiscard]] Shape common(Shape other) const {
    return {std::min(width_bits, other.width_bits), std::min(depth, other.depth)};
  }
};

// The width at which a count is over by at most `epsilon` of the total...
int width_for(double epsilon);
// ...for all but `delta` of the values.
int depth_for(double delta);

constexpr Range epsilon_range{"epsilon", 2e-7, 1, Range::Type::real};
constexpr Range delta_range{"delta", 1e-13, 1, Range::Type::open_real};

}  // namespace sketches::cms
