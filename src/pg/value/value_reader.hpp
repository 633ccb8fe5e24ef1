// Turns the values of one type into canonical bytes and hashes, without copying where it can.
#pragma once

#include <functional>

#include "core/base/hash.hpp"
#include "pg/value/value_type.hpp"

namespace sketches::pg {

struct ArgumentType {
  Oid type;
  Oid collation;
  bool follows_settings = false;  // not in an IMMUTABLE function
};

ArgumentType argument_type(FunctionCallInfo fcinfo, int argument);

class ValueReader {
 public:
  using HashFunction = uint64_t (*)(Bytes);
  using VisitProbe = std::function<void(Bytes canonical, bool is_fallback)>;

  struct Probe {
    uint64_t hash;
    bool is_fallback;  // as Readings defines it
  };

  explicit ValueReader(ArgumentType argument);

  // Text is read as the `wanted` kind. The result is valid until the next call.
  Bytes bytes(Datum value, KindView wanted);

  template <class Hash>
  uint64_t hash(Datum value, KindView wanted) {
    uint64_t hash = 0;
    if (type_.is_read_as(wanted) || !try_hash_in_place<Hash>(value, hash)) {
      return Hash::of(bytes(value, wanted));
    }
    kind_ = scalar_kind(type_.scalar()->kind);
    return hash;
  }

  // For the common types as they mostly arrive. Neither allocates nor fails.
  template <class Hash>
  [[gnu::always_inline]] bool try_hash_in_place(Datum value, uint64_t& hash) const {
    if (shortcut_ == Shortcut::integer) [[likely]] {
      hash = hash_integer<Hash>(integer_of(value));
    } else if (shortcut_ == Shortcut::uuid) {
      hash = Hash::template of_fixed<16>(reinterpret_cast<const uint8_t*>(DatumGetPointer(value)));
    } else if (has_bytes_in_place(value)) {
      hash = Hash::of(bytes_in_place(varlena_of(value)));
    } else {
      return false;
    }
    return true;
  }

  // For the same values as try_hash_in_place(). Calls `take` with the integer, or with the
  // canonical bytes where they lie.
  template <class Take>
  [[gnu::always_inline]] bool try_read_in_place(Datum value, Take take) const {
    if (shortcut_ == Shortcut::integer) {
      take(integer_of(value));
    } else if (shortcut_ == Shortcut::uuid) {
      take(Bytes(reinterpret_cast<const uint8_t*>(DatumGetPointer(value)), 16));
    } else if (has_bytes_in_place(value)) {
      take(bytes_in_place(varlena_of(value)));
    } else {
      return false;
    }
    return true;
  }

  [[nodiscard]] bool has_bytes_in_place(Datum value) const {
    return shortcut_ == Shortcut::bytes && is_readable_in_place(varlena_of(value));
  }

  // One probe for each of the value's Readings, the exact one first, valid until the next call.
  // Fails unless the value is of the sketch's kind, or can be read as it. `visit` is shown each in
  // turn.
  std::span<const Probe> probes(Datum value, KindView sketch_kind, HashFunction hash_of,
                                const VisitProbe& visit = nullptr);

  // Whether the value is plainly of the sketch's kind, so that bytes() is its only probe.
  [[nodiscard]] bool has_one_reading(Datum value, KindView sketch_kind) const {
    return (shortcut_ == Shortcut::integer || shortcut_ == Shortcut::uuid ||
            (has_bytes_in_place(value) && !may_be_padded(value))) &&
           code_of(sketch_kind) == type_.scalar()->kind;
  }

  // The one probe, where the value is plainly of the sketch's kind.
  template <class Hash>
  bool try_hash_as(Datum value, KindView sketch_kind, uint64_t& hash) const {
    return try_hash_in_place<Hash>(value, hash) && code_of(sketch_kind) == type_.scalar()->kind &&
           !(shortcut_ == Shortcut::bytes && may_be_padded(value));
  }

  // The kind of the last value read.
  [[nodiscard]] KindView kind() const { return kind_; }

 private:
  using Shortcut = ScalarType::Shortcut;

  [[nodiscard]] int64_t integer_of(Datum value) const {
    return static_cast<int64_t>(value << unused_bits_) >> unused_bits_;
  }

  static bool may_be_padded(Datum in_place) {
    return text_of(bytes_in_place(varlena_of(in_place))).ends_with(' ');
  }

  Bytes copied_bytes(Datum value, KindView wanted, Readings* readings);
  [[nodiscard]] std::span<const Probe> last_probes() const;

  Shortcut shortcut_ = Shortcut::none;
  uint8_t unused_bits_ = 0;
  bool follows_settings_;
  KindView kind_;
  ValueType type_;
  Buffer bytes_;
  Buffer kind_bytes_;
  Buffer probes_{sizeof(Probe)};
};

}  // namespace sketches::pg
