// The arguments that feed one row to a sketch. An aggregate's step and F_add() both have the sketch
// first and these after it, and pass them on to the summary's add().
#pragma once

#include <tuple>

#include "core/stats/counts.hpp"
#include "pg/generic/operations.hpp"

namespace sketches::pg {

// A column is made once for a call site. A function that gives the type of the first argument comes
// with it, for a column that takes any type. It has:
//   read(datum, wanted)     the value for add()
//   try_read(datum, value)  the same if that takes no allocation and no check of kind, else false
//   skips(datum)            whether the row adds nothing
//   kind()                  of the last value, in the first column of a family with no fixed kind

class AnyValue {
 public:
  explicit AnyValue(const auto& type_of_first) : reader_(type_of_first()) {}
  static bool skips(Datum /*datum*/) { return false; }
  [[nodiscard]] KindView kind() const { return reader_.kind(); }

 protected:
  ValueReader reader_;
};

template <Summary S>
struct Hashed : AnyValue {
  using AnyValue::AnyValue;
  using Value = uint64_t;
  Value read(Datum datum, KindView wanted) { return reader_.hash<typename S::Hash>(datum, wanted); }
  [[gnu::always_inline]] bool try_read(Datum datum, Value& hash) const {
    return reader_.try_hash_in_place<typename S::Hash>(datum, hash);
  }
};

struct Canonical : AnyValue {
  using AnyValue::AnyValue;
  using Value = Bytes;
  Value read(Datum datum, KindView wanted) { return reader_.bytes(datum, wanted); }
  bool try_read(Datum datum, Value& bytes) const {
    if (!reader_.has_bytes_in_place(datum)) return false;
    bytes = bytes_in_place(varlena_of(datum));
    return true;
  }
};

// A column of one fixed SQL type. `convert` may refuse a value.
template <auto convert, bool skips_zero = false>
struct Converted {
  using Value = decltype(convert(Datum{}));
  explicit Converted(const auto& /*type_of_first*/) {}
  static bool skips(Datum datum) { return skips_zero && datum == 0; }
  static Value read(Datum datum, KindView /*wanted*/) { return convert(datum); }
  static bool try_read(Datum datum, Value& value) {
    value = convert(datum);
    return true;
  }
};

inline double real_of(Datum datum) { return DatumGetFloat8(datum); }
inline uint64_t weight_of(Datum datum) { return checked_weight(DatumGetInt64(datum)); }

using Real = Converted<real_of>;
using Weight = Converted<weight_of, /*skips_zero=*/true>;

template <Summary S, class Indexes, class... Column>
class IndexedRow;

template <Summary Summarised, size_t... index, class... Column>
class IndexedRow<Summarised, std::index_sequence<index...>, Column...> {
 public:
  using S = Summarised;
  using Values = std::tuple<typename Column::Value...>;
  static constexpr size_t width = sizeof...(Column);

  explicit IndexedRow(const auto& type_of_first) : columns_(Column(type_of_first)...) {}
  explicit IndexedRow(FunctionCallInfo fcinfo)
      : IndexedRow([fcinfo] { return argument_type(fcinfo, 1); }) {}

  static bool skips(Arguments row) {
    return ((row[index].isnull || Column::skips(row[index].value)) || ...);
  }

  [[gnu::always_inline]] bool try_read(Arguments row, Values& values) const {
    return (std::get<index>(columns_).try_read(row[index].value, std::get<index>(values)) && ...);
  }

  Values read(Arguments row, KindView wanted) {
    return {std::get<index>(columns_).read(row[index].value, wanted)...};
  }

  [[gnu::always_inline]] static void add(const Values& values, S& summary) {
    summary.add(std::get<index>(values)...);
  }

  [[gnu::always_inline]] static bool try_add(const Values& values, S& summary) {
    if constexpr (S::traits.has_try_add) return summary.try_add(std::get<index>(values)...);
    return false;
  }

  // For the values just read.
  void note_kind(Kind& kind) const {
    if constexpr (!FixedKind<S>) absorb_kind(kind, std::get<0>(columns_).kind());
  }

 private:
  std::tuple<Column...> columns_;
};

// The columns with which a row goes into a sketch of this family.
template <Summary S, class... Column>
using Row = IndexedRow<S, std::index_sequence_for<Column...>, Column...>;

}  // namespace sketches::pg
