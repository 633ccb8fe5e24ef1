#include "core/cms/shape.hpp"

#include <cmath>
#include <numbers>

namespace sketches::cms {

Shape Shape::from(double width, double depth) {
  const Shape shape{static_cast<int>(std::bit_width(static_cast<uint32_t>(width) - 1)),
                    static_cast<int>(depth)};
  if (!shape.is_valid()) {
    fail(Cause::invalid_parameter, "width times depth must be at most %zu, not %zu times %d",
         max_cells, shape.width(), shape.depth);
  }
  return shape;
}

int width_for(double epsilon) {
  return static_cast<int>(
      std::bit_ceil(static_cast<uint32_t>(std::ceil(std::numbers::e / epsilon))));
}

int depth_for(double delta) { return static_cast<int>(std::ceil(-std::log(delta))); }

}  // namespace sketches::cms
