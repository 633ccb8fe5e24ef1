// A block of the values whose canonical form has 16 bytes, which are mostly UUIDs. Their first
// halves are stored as packed gaps, and their second halves as they are.
#pragma once

#include "core/set/block.hpp"

namespace sketches::set {

// The halves are read with their first byte highest, so that UUIDs keep their order.
struct Uuid {
  static constexpr size_t bytes = 16;

  uint64_t high;
  uint64_t low;

  static Uuid of(const uint8_t* canonical) {
    return {__builtin_bswap64(load<uint64_t>(canonical)),
            __builtin_bswap64(load<uint64_t>(canonical + 8))};
  }
  void write(uint8_t* canonical) const {
    store<uint64_t>(canonical, __builtin_bswap64(high));
    store<uint64_t>(canonical + 8, __builtin_bswap64(low));
  }

  bool operator==(const Uuid&) const = default;
  bool operator<(Uuid other) const {
    return high != other.high ? high < other.high : low < other.low;
  }
};

class UuidBlock : public FixedValues<Uuid, 256> {
 public:
  [[nodiscard]] size_t plain_bytes() const { return size() * Uuid::bytes; }
  void encode(Buffer& out) const;
  void decode(Bytes stored, size_t count);

  static Value first(Bytes stored);
  static bool holds(Bytes stored, size_t count, Value value);
};

}  // namespace sketches::set
