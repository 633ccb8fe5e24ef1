// Reading and writing stored bytes: little-endian, unaligned, and checked against their end.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/memory.hpp"

namespace sketches {

using Bytes = std::span<const uint8_t>;

inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline bool same_bytes(Bytes a, Bytes b) { return text_of(a) == text_of(b); }

// Converts between the machine's byte order and the stored one.
template <class T>
T little_endian(T value) {
  if constexpr (std::endian::native == std::endian::little) return value;
  auto bytes = std::bit_cast<std::array<uint8_t, sizeof(T)>>(value);
  std::reverse(bytes.begin(), bytes.end());
  return std::bit_cast<T>(bytes);
}

template <class T>
T load(const uint8_t* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return little_endian(value);
}

template <class T>
void store(uint8_t* to, T value) {
  value = little_endian(value);
  std::memcpy(to, &value, sizeof value);
}

class Reader {
 public:
  explicit Reader(Bytes bytes) : rest_(bytes) {}

  [[nodiscard]] Bytes rest() const { return rest_; }

  Bytes take(size_t count) {
    require_intact(count <= rest_.size(), "it is cut short");
    const Bytes taken = rest_.first(count);
    rest_ = rest_.subspan(count);
    return taken;
  }

  template <class T>
  T get() {
    return load<T>(take(sizeof(T)).data());
  }

  // LEB128: seven bits a byte, lowest first.
  uint64_t varint() {
    uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
      require_intact(shift < 64, "a number is too long");
      const uint64_t byte = get<uint8_t>();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

 private:
  Bytes rest_;
};

// Growable bytes. Unlike a Vector it grows in the arena of its first allocation, whichever is
// current, and can hand its memory over.
class Buffer {
 public:
  explicit Buffer(size_t capacity = 240)
      : data_(static_cast<uint8_t*>(host::allocate(capacity))), capacity_(capacity) {}
  Buffer(Buffer&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)),
        size_(other.size_),
        capacity_(other.capacity_) {}
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  Buffer& operator=(Buffer&&) = delete;
  ~Buffer() {
    if (data_ != nullptr) host::release(data_);
  }

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] uint8_t* data() { return data_; }
  [[nodiscard]] Bytes bytes() const { return {data_, size_}; }
  uint8_t* release() { return std::exchange(data_, nullptr); }

  void truncate(size_t size) { size_ = size; }

  void reserve_more(size_t count) {
    if (count > capacity_ - size_) [[unlikely]] {
      grow(count);
    }
  }

  // Returns `count` new bytes for the caller to fill.
  uint8_t* extend(size_t count) {
    reserve_more(count);
    return data_ + std::exchange(size_, size_ + count);
  }

  void append(Bytes bytes) { std::copy(bytes.begin(), bytes.end(), extend(bytes.size())); }
  void append(std::string_view text) { append(bytes_of(text)); }

  template <class T>
  void put(std::type_identity_t<T> value) {
    store<T>(extend(sizeof(T)), value);
  }

  void varint(uint64_t value) {
    for (; value >= 0x80; value >>= 7) put<uint8_t>(static_cast<uint8_t>(value | 0x80));
    put<uint8_t>(static_cast<uint8_t>(value));
  }

 private:
  [[gnu::noinline]] void grow(size_t count) {
    constexpr size_t slack = 16;  // a checksum usually follows a large block
    const size_t capacity = std::max(size_ + count + slack, 2 * capacity_);
    auto* grown = static_cast<uint8_t*>(host::allocate_beside(data_, capacity));
    std::memcpy(grown, data_, size_);
    host::release(std::exchange(data_, grown));
    capacity_ = capacity;
  }

  uint8_t* data_;
  size_t size_ = 0;
  size_t capacity_;
};

}  // namespace sketches
