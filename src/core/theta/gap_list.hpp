// Rising hashes, stored as the gaps between them, all of one width.
//
// The smallest come first, so an operation with a lower theta fetches only the start of the list.
#pragma once

#include "core/format/source.hpp"
#include "core/theta/sample.hpp"

namespace sketches::theta {

class GapList {
 public:
  GapList() = default;
  // `stored` must be just the list, and its hashes below `theta`.
  GapList(const Source& stored, uint64_t theta);

  static void write(HashSpan hashes, Buffer& out);

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] Hashes below(uint64_t limit) const;

 private:
  void append_up_to(size_t end, Hashes& hashes) const;

  Source gaps_;
  uint64_t theta_ = max_theta;
  size_t size_ = 0;
  int gap_bits_ = 0;
};

}  // namespace sketches::theta
