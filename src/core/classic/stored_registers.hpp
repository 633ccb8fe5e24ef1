// Registers as they are stored. Those that are set are listed while they are few. Later each takes
// four bits, counted from the lowest register, and only the rare ones that don't fit are listed.
#pragma once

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

  template <class Visit>
  void for_each_listed(Visit visit) const {
    const int bits = shape_.log2m + rank_bits_;
    const uint32_t top = shape_.top_rank();
    for (size_t i = 0; i < listed_; ++i) {
      const auto word = static_cast<uint32_t>(peek_bits(list_, i * bits, bits));
      const Entry entry{word & (shape_.registers() - 1), word >> shape_.log2m};
      require_intact(entry.rank - 1 < top, "a register is out of range");
      visit(entry);
    }
  }

  // Raises each of the registers, which must be as many as these, to at least its value here.
  void raise(std::span<uint8_t> registers) const;
  [[nodiscard]] Vector<uint8_t> unpacked() const;
  [[nodiscard]] Census census() const;

  void verify() const {}  // encoding it again checks everything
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
