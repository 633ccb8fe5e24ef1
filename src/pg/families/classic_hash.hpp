// The hash that postgresql-hll's hll_hash_any() gives a value. It is taken of the bytes that the
// server holds, not of canonical ones, so it depends on the value's type.
#pragma once

#include "core/classic/classic_hll.hpp"
#include "pg/value/value_reader.hpp"

namespace sketches::pg {

class ClassicHasher {
 public:
  // Refuses a type whose bytes don't follow from its value.
  explicit ClassicHasher(Oid type);

  // Whether the type is postgresql-hll's type for a hash, or ours.
  [[nodiscard]] bool is_hash_already() const { return is_hash_already_; }

  // For the common types as they mostly arrive. Neither allocates nor fails.
  [[gnu::always_inline]] bool try_hash(Datum value, uint32_t seed, uint64_t& hash) const {
    switch (layout_) {
      case Layout::eight_bytes: hash = of_word<uint64_t>(value, seed); return true;
      case Layout::four_bytes: hash = of_word<uint32_t>(value, seed); return true;
      case Layout::two_bytes: hash = of_word<uint16_t>(value, seed); return true;
      case Layout::one_byte: hash = of_word<uint8_t>(value, seed); return true;
      case Layout::uuid:
        hash = murmur3({reinterpret_cast<const uint8_t*>(DatumGetPointer(value)), 16}, seed);
        return true;
      case Layout::varlena:
        if (!is_readable_in_place(varlena_of(value))) return false;
        hash = murmur3(bytes_in_place(varlena_of(value)), seed);
        return true;
      case Layout::terminated:
      case Layout::sent: break;
    }
    return false;
  }

  uint64_t hash(Datum value, uint32_t seed);

 private:
  enum class Layout : uint8_t {
    eight_bytes,
    four_bytes,
    two_bytes,
    one_byte,
    uuid,
    varlena,
    terminated,  // by a zero byte
    sent         // other types of a fixed length are hashed as the binary protocol sends them
  };

  template <class Word>
  [[gnu::always_inline]] static uint64_t of_word(Datum value, uint32_t seed) {
    std::array<uint8_t, sizeof(Word)> bytes{};
    store<Word>(bytes.data(), static_cast<Word>(value));
    return murmur3(bytes, seed);
  }

  Layout layout_ = Layout::sent;
  bool is_hash_already_ = false;
  FmgrInfo send_{};
};

}  // namespace sketches::pg
