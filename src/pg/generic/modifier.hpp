// The modifier of a column's type, as in sketch_hll(12, uuid): a size, a kind of value, or both.
#pragma once

#include "pg/generic/stored.hpp"

namespace sketches::pg {

// Its bits are stored in users' catalogs, so they never change.
class Modifier {
 public:
  static constexpr int size_bits = 24;

  explicit Modifier(int32 typmod) : bits_(typmod < 0 ? 0 : typmod) {}

  // What the list in a type's parentheses can hold.
  struct Syntax {
    Family family;
    std::span<const Range> ranges;
    bool takes_kind;
    bool takes_second_kind;
  };

  // `pack` takes one number for each of the ranges.
  static Modifier parse(Datum list, const Syntax& syntax,
                        uint32_t (*pack)(std::span<const double>));

  // This modifier as a family of pairs reads it: the top bits of the size hold the second kind.
  [[nodiscard]] Modifier of_pairs() const;

  [[nodiscard]] int32 typmod() const { return static_cast<int32>(bits_); }
  // 0 if the modifier declares no size.
  [[nodiscard]] uint32_t size() const { return bits_ & ((1U << size_bits) - 1); }
  [[nodiscard]] KindCode code() const { return static_cast<KindCode>(bits_ >> size_bits & 0x1f); }
  [[nodiscard]] bool is_array() const { return (bits_ & array_flag) != 0; }

  // The kind that a sketch of the `given` kind takes in this column. Fails if the column refuses
  // it.
  [[nodiscard]] Kind admitted(KindView given) const;

  [[nodiscard]] Datum text(std::span<const double> sizes) const;

 private:
  static constexpr uint32_t array_flag = 1U << (size_bits + 5);

  static constexpr int second_kind_shift = 8;  // how far below the first it lies
  static constexpr uint32_t second_kind_mask = 0x3fU << (size_bits - second_kind_shift);

  static uint32_t bits_of_kind(const char* name);
  [[nodiscard]] Kind kind() const;
  [[nodiscard]] Text kind_text() const;

  uint32_t bits_;
  std::optional<int32> second_kind_;  // as the typmod of a column that names only that
};

// A family describes its modifiers with a `Column` struct, which has:
//
//   S        the family's summary. If its traits fix the kind of value, a column can name none.
//   ranges   the range of each number that gives the size; empty if a column names only its kind.
//   pack     packs those numbers into `size_bits` bits, never as 0; `unpack` gives them back.
//   resized  the stored body with other parameters, or nothing if it is too coarse for them.
template <class Column>
Datum modifier_input(FunctionCallInfo fcinfo) {
  using S = typename Column::S;
  const Modifier::Syntax syntax{.family = S::traits.family,
                                .ranges = Column::ranges,
                                .takes_kind = !FixedKind<S>,
                                .takes_second_kind = S::traits.holds_pairs};
  return Int32GetDatum(Modifier::parse(PG_GETARG_DATUM(0), syntax, Column::pack).typmod());
}

template <class Column>
std::array<double, Column::ranges.size()> sizes_in(Modifier modifier) {
  auto sizes = Column::unpack(modifier.size());
  // Anyone can call the cast with any number.
  for (size_t i = 0; i < sizes.size(); ++i) sizes[i] = Column::ranges[i].checked(sizes[i]);
  return sizes;
}

template <class Column>
Datum modifier_output(FunctionCallInfo fcinfo) {
  Modifier modifier(PG_GETARG_INT32(0));
  if constexpr (Column::S::traits.holds_pairs) modifier = modifier.of_pairs();
  return modifier.size() == 0 ? modifier.text({}) : modifier.text(sizes_in<Column>(modifier));
}

template <class Column>
Datum fitted(Datum sketch, Modifier modifier) {
  using S = typename Column::S;
  if constexpr (S::traits.holds_pairs) modifier = modifier.of_pairs();
  const Stored<S> stored(varlena_bytes(sketch));
  Kind kind = modifier.admitted(stored.kind);
  // These families don't take a kind from their column, even while they are empty.
  if constexpr (S::traits.has_kind_in_body || FixedKind<S>) kind = stored.kind;
  if constexpr (!Column::ranges.empty()) {
    const typename S::Params own = stored.body.params();
    const auto wanted =
        modifier.size() == 0 ? own : std::apply(S::Params::from, sizes_in<Column>(modifier));
    if (wanted != own) {
      std::optional<S> body = Column::resized(stored.body, wanted);
      if (body) return sketch_datum(Sketch<S>(std::move(*body), kind));
      fail_with_hint(Cause::invalid_parameter, "Build the sketch at the column's size.",
                     "a %s of %s cannot be refined to %s", type_name(S::traits.family),
                     params_text(own).c_str(), params_text(wanted).c_str());
    }
  }
  if (kind == stored.kind) return sketch;
  Sketch<S> of_kind(stored);
  of_kind.kind = kind;
  return sketch_datum(of_kind);
}

}  // namespace sketches::pg
