// A block of the values whose canonical form has 8 bytes: integers, dates and times. It is stored
// as packed gaps or as a bitmap, whichever is smaller.
#pragma once

#include <optional>

#include "core/set/block.hpp"

namespace sketches::set {

// A value is the integer plus 2^63, which keeps its order as an unsigned number.
constexpr uint64_t integer_bias = uint64_t{1} << 63;

class IntegerBlock : public FixedValues<uint64_t, largest_block> {
 public:
  // Bit i stands for the value `start + i`. Each value of the block but the first has one.
  struct Bitmap {
    Value start;
    Bytes bits;
  };

  // 8 bytes for each nonzero word of a bitmap that would hold the values.
  [[nodiscard]] size_t plain_bytes() const;
  void encode(Buffer& out) const;
  void decode(Bytes stored, size_t count);

  static Value first(Bytes stored);
  static bool holds(Bytes stored, size_t count, Value value);
  // Nothing unless the block is stored as a bitmap, or is a full run of consecutive values.
  static std::optional<Bitmap> bitmap(Bytes stored, size_t count);
};

}  // namespace sketches::set
