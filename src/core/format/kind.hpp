// The kind of value that a sketch holds. Values of different kinds never meet in one sketch.
//
// A kind is a string of codes, stored as it is: one code for a scalar; `array` and the kind of its
// elements; `row`, a 16-bit count and the kind of each field.
#pragma once

#include <string_view>

#include "core/base/bytes.hpp"

namespace sketches {

enum class KindCode : uint8_t {
  none,  // not known yet: an empty sketch, or a NULL where a row could stand
  number,
  string,
  boolean,
  uuid,
  bytea,
  date,
  time,
  timetz,
  timestamp,
  timestamptz,
  interval,
  inet,
  macaddr,
  jsonb,
  array,
  row,
};

using Kind = Text;
using KindView = std::string_view;

constexpr int max_nesting = 16;  // of arrays and rows
// Room for the widest row of scalars that PostgreSQL allows.
constexpr size_t max_kind_bytes = 1800;

inline KindCode code_of(KindView kind) { return static_cast<KindCode>(kind[0]); }

inline KindView scalar_kind(KindCode code) {
  static constexpr std::array<char, 15> codes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
  static_assert(codes.size() == static_cast<size_t>(KindCode::array));
  return {&codes[static_cast<size_t>(code)], 1};
}

inline KindView element_kind(KindView array) { return array.substr(1); }

// The start of a row's kind, to which the kind of each field is appended.
Kind row_kind(size_t fields);

class FieldKinds {
 public:
  explicit FieldKinds(KindView row)
      : reader_(bytes_of(row.substr(1))), count_(reader_.get<uint16_t>()) {}
  [[nodiscard]] size_t count() const { return count_; }
  KindView next();

 private:
  Reader reader_;
  size_t count_;
};

// The kind of a row of two fields. Fails if a stored sketch could not have it.
Kind pair_kind(KindView first, KindView second);
// The reverse. Of no kind, both are none.
std::array<KindView, 2> kinds_of_pair(KindView pair);

KindView read_nested_kind(Reader& reader);

inline KindView read_kind(Reader& reader) {
  const Bytes rest = reader.rest();
  const bool scalar = !rest.empty() && rest[0] < static_cast<uint8_t>(KindCode::array);
  return scalar ? text_of(reader.take(1)) : read_nested_kind(reader);
}

// "number", "uuid[]", "(number, string)".
Text kind_name(KindView kind);

void require_kind_fits(KindView kind);

// The kind that covers both. Fails, naming both, if there is none.
Kind unify_kinds(KindView a, KindView b);

inline bool same_kind(KindView a, KindView b) { return a[0] == b[0] && (a.size() == 1 || a == b); }

inline void absorb_kind(Kind& kind, KindView other) {
  if (!same_kind(kind, other)) kind = unify_kinds(kind, other);
}

inline void require_compatible_kinds(KindView a, KindView b) {
  if (!same_kind(a, b)) unify_kinds(a, b);
}

}  // namespace sketches
