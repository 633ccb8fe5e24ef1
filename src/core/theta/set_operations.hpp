// Intersections and differences of Theta sketches. Their union is the merge.
#pragma once

#include <optional>

#include "core/theta/theta.hpp"

namespace sketches::theta {

// The result has the coarser precision. An empty sketch's precision counts only if both are empty.
Sketch<Theta> intersection(const Stored<Theta>& a, const Stored<Theta>& b);
// The result has the precision of `a`, or the coarser one if `b` is sampled more thinly.
Sketch<Theta> difference(const Stored<Theta>& a, const Stored<Theta>& b);

// The intersection of any number of stored sketches, as a Merger is their union.
class Intersector {
 public:
  void add(const Source& bytes);

  // Nothing until a sketch is added.
  [[nodiscard]] const std::optional<Sketch<Theta>>& total() const { return total_; }
  std::optional<Sketch<Theta>>& total() { return total_; }

 private:
  std::optional<Sketch<Theta>> total_;
};

}  // namespace sketches::theta
