// Strings that lie one after another in memory, each behind its length.
#pragma once

#include "core/set/block.hpp"

namespace sketches::set {

class StringList {
 public:
  [[nodiscard]] size_t size() const { return size_; }
  // The bytes in use, which is also the offset that the next string will have.
  [[nodiscard]] size_t bytes() const { return bytes_; }
  [[nodiscard]] size_t memory_bytes() const { return memory_.size(); }
  [[nodiscard]] bool has_room_for(size_t length) const {
    return length_bytes + length <= memory_.size() - bytes_;
  }

  [[nodiscard]] const uint8_t* address(size_t offset) const { return memory_.data() + offset; }
  static std::string_view at(const uint8_t* address) {
    return text_of({address + length_bytes, load<uint32_t>(address)});
  }

  // Calls `visit` with the address of each string.
  template <class Visit>
  void for_each(Visit visit) const {
    for (size_t offset = 0; offset < bytes_; offset += length_bytes + at(address(offset)).size())
      visit(address(offset));
  }

  void clear() { size_ = bytes_ = 0; }

  // Returns the bytes of a new last string, for the caller to fill.
  uint8_t* extend(size_t length) {
    if (!has_room_for(length)) [[unlikely]] {
      grow(bytes_ + length_bytes + length);
    }
    uint8_t* start = memory_.data() + bytes_;
    ++size_;
    bytes_ += length_bytes + length;
    store<uint32_t>(start, length);
    return start + length_bytes;
  }

  void push(std::string_view value) { std::ranges::copy(bytes_of(value), extend(value.size())); }

 private:
  static constexpr size_t length_bytes = sizeof(uint32_t);

  [[gnu::noinline]] void grow(size_t needed) {
    constexpr size_t least = 128;
    require_within_limit(needed);
    UnsetVector<uint8_t> grown(std::clamp(std::bit_ceil(needed), least, max_dumpable_bytes));
    std::copy_n(memory_.begin(), bytes_, grown.begin());
    memory_ = std::move(grown);
  }

  UnsetVector<uint8_t> memory_;
  uint32_t size_ = 0;
  uint32_t bytes_ = 0;
};

}  // namespace sketches::set
