// A block of the values of any length but 8 and 16 bytes. Each is stored without the prefix that it
// shares with the one before it.
#pragma once

#include "core/set/string_list.hpp"

namespace sketches::set {

class StringBlock {
 public:
  // A value is valid until the block changes.
  using Value = std::string_view;
  static constexpr size_t capacity = 32;

  void clear() { strings_.clear(); }
  void push(Value value) {
    offsets_[size()] = strings_.bytes();
    strings_.push(value);
  }
  [[nodiscard]] size_t size() const { return strings_.size(); }
  [[nodiscard]] Value operator[](size_t i) const {
    return StringList::at(strings_.address(offsets_[i]));
  }
  [[nodiscard]] const StringList& values() const { return strings_; }

  [[nodiscard]] size_t plain_bytes() const { return strings_.bytes(); }
  void encode(Buffer& out) const;
  void decode(Bytes stored, size_t count);

  static Value first(Bytes stored);
  static bool holds(Bytes stored, size_t count, Value value);

 private:
  StringList strings_;
  std::array<uint32_t, capacity> offsets_;
};

}  // namespace sketches::set
