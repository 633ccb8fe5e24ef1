// Registers as they are stored. Those that are set are listed while they are few. Later each takes
// four bits, counted from the lowest register, and only the rare ones that don't fit are listed.
#pragma once

#include <tuple>

#include "core/classic/shape.hpp"
#include "core/format/source.hpp"

namespace sketches::classic {

class StoredRegisters {
 public:
  explicit StoredRegisters(const Source& body);

  static void write(Shape shape, Bytes registers, Buffer& out);
  // `keys` are those of the entries that are set, in order. They must be few enough for a list.
  static void write_list(Shape shape, std::span<const uint32_t> keys, Buffer& out);

  [[nodiscard]] Shape params() const { return shape_; }
  [[nodiscard]] bool is_dense() const { return !nibbles_.empty(); }
  [[nodiscard]] bool empty() const { return !is_dense() && listed_ == 0; }
  [[nodiscard]] size_t listed() const { return listed_; }

  // Copies the members to locals, since the compiler must assume that a store to a register aliases
  // them. Eight entries are loaded before any is visited, so no load waits for a store.
  template <class Visit>
  [[gnu::always_inline]] void for_each_listed(Visit visit) const {
    const Shape shape = shape_;
    const size_t bits = shape.log2m + rank_bits_;
    const uint64_t mask = low_mask(static_cast<int>(bits));
    const auto visit_word = [&](uint64_t word) {
      visit(Entry{static_cast<uint32_t>(word) & (shape.registers() - 1),
                  static_cast<uint32_t>((word & mask) >> shape.log2m)});
    };
    Bytes rest = list_;
    size_t left = listed_;
    for (; rest.size() >= bits + sizeof(uint64_t); left -= 8, rest = rest.subspan(bits)) {
      std::array<uint64_t, 4> pairs{};
      for (size_t i = 0; i < pairs.size(); ++i)
        pairs[i] = load<uint64_t>(rest.data() + 2 * i * bits / 8) >> 2 * i * bits % 8;
      for (const uint64_t pair : pairs) {
        visit_word(pair);
        visit_word(pair >> bits);
      }
    }
    for (size_t i = 0; i < left; ++i) visit_word(peek_bits(rest, i * bits, peek_width));
  }

  // Raises each of the registers, which must be as many as these, to at least its value here.
  void raise(std::span<uint8_t> registers) const;
  [[nodiscard]] Vector<uint8_t> unpacked() const;
  // Fails if a register is out of range.
  [[nodiscard]] Census census() const;
  // Equals estimate(census()), but skips the census for a small set.
  [[nodiscard]] int64_t count() const;

  void verify() const { std::ignore = census(); }
  void describe(Info& info) const;

 private:
  Shape shape_;
  uint8_t floor_ = 0;
  Bytes nibbles_;
  size_t listed_ = 0;
  int rank_bits_ = 0;
  Bytes list_;
};

}  // namespace sketches::classic
