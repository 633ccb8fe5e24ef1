// Converts between a value's canonical bytes and the form that its section of a set has.
#pragma once

#include "core/set/integer_block.hpp"
#include "core/set/uuid_block.hpp"

namespace sketches::set {

// Canonical bytes, or the integer whose 8 bytes they would be.
class Value {
 public:
  Value() = default;
  explicit Value(int64_t integer) : size_or_integer_(integer) {}
  explicit Value(Bytes canonical)
      : data_(canonical.empty() ? &no_bytes : canonical.data()),
        size_or_integer_(canonical.size()) {}

  // Calls the function for this value's section.
  template <class OfInteger, class OfUuid, class OfString>
  [[gnu::always_inline]] auto visit(OfInteger of_integer, OfUuid of_uuid,
                                    OfString of_string) const {
    if (data_ == nullptr) return of_integer(size_or_integer_ + integer_bias);
    if (size_or_integer_ == Uuid::bytes) return of_uuid(Uuid::of(data_));
    if (size_or_integer_ != sizeof(int64_t)) return of_string(text_of({data_, size_or_integer_}));
    return of_integer(load<uint64_t>(data_) + integer_bias);
  }

  [[nodiscard]] size_t size() const {
    return data_ == nullptr ? sizeof(int64_t) : size_or_integer_;
  }
  void write(uint8_t* canonical) const {
    if (data_ == nullptr) return store<uint64_t>(canonical, size_or_integer_);
    std::memcpy(canonical, data_, size_or_integer_);
  }

 private:
  static constexpr uint8_t no_bytes = 0;

  const uint8_t* data_ = nullptr;
  uint64_t size_or_integer_ = 0;
};

// The canonical bytes of a section's value. They last until the next call.
class CanonicalBytes {
 public:
  Bytes of(uint64_t integer) {
    store<uint64_t>(fixed_.data(), integer - integer_bias);
    return Bytes(fixed_).first(sizeof integer);
  }
  Bytes of(Uuid uuid) {
    uuid.write(fixed_.data());
    return fixed_;
  }
  static Bytes of(std::string_view string) { return bytes_of(string); }

 private:
  std::array<uint8_t, Uuid::bytes> fixed_{};
};

}  // namespace sketches::set
