// The arguments that feed one row to a sketch. An aggregate's step and F_add() both have the sketch
// first and these after it, and pass them on to the summary's add().
#pragma once

#include <tuple>

#include "core/stats/counts.hpp"
#include "pg/generic/operations.hpp"

namespace sketches::pg {

// A column is made once for a call site. Its constructor gets a function that returns the
// argument's type, in case the column takes any type. A column has:
//   read(datum, wanted)     the value for add()
//   try_read(datum, value)  the same if that takes no allocation and no check of kind, else false
//   skips(datum)            whether the row adds nothing
//   kind()                  of the last value, in the first column of a family with no fixed kind

class AnyValue {
 public:
  explicit AnyValue(const auto& type_of_own) : reader_(type_of_own()) {}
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

// Like Canonical, with a quick path for integers too. An integer Datum has no bytes to point to, so
// the value carries them.
struct CanonicalOrInteger : AnyValue {
  using AnyValue::AnyValue;

  class Value {
   public:
    Value() = default;
    explicit Value(Bytes bytes) : bytes_(bytes) {}
    explicit Value(int64_t integer) : is_integer_(true) { store(integer_.data(), integer); }
    operator Bytes() const { return is_integer_ ? integer_ : bytes_; }  // NOLINT(google-explicit-*)

   private:
    Bytes bytes_;
    std::array<uint8_t, sizeof(int64_t)> integer_{};
    bool is_integer_ = false;
  };

  Value read(Datum datum, KindView wanted) { return Value(reader_.bytes(datum, wanted)); }
  [[gnu::always_inline]] bool try_read(Datum datum, Value& value) const {
    return reader_.try_read_in_place(datum, [&value](auto read) { value = Value(read); });
  }
};

// A column of one fixed SQL type. `convert` may refuse a value.
template <auto convert, bool skips_zero = false>
struct Converted {
  using Value = decltype(convert(Datum{}));
  explicit Converted(const auto& /*type_of_own*/) {}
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

// The types of a call's arguments after the sketch or the state.
inline auto types_in_call(FunctionCallInfo fcinfo) {
  return [fcinfo](size_t column) { return argument_type(fcinfo, static_cast<int>(1 + column)); };
}

template <Summary S, class Indexes, class... Column>
class IndexedRow;

template <Summary Summarised, size_t... index, class... Column>
class IndexedRow<Summarised, std::index_sequence<index...>, Column...> {
 public:
  using S = Summarised;
  using Values = std::tuple<typename Column::Value...>;
  static constexpr size_t width = sizeof...(Column);

  // `type_of(i)` returns the argument type of column i, counted from 0.
  explicit IndexedRow(const auto& type_of)
      : columns_(Column([&type_of] { return type_of(index); })...) {}
  explicit IndexedRow(FunctionCallInfo fcinfo) : IndexedRow(types_in_call(fcinfo)) {}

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

  // Merges the kind of the values just read into the sketch's `kind`.
  void note_kind(Kind& kind) const {
    if constexpr (!FixedKind<S>) absorb_kind(kind, std::get<0>(columns_).kind());
  }

 protected:
  std::tuple<Column...> columns_;
};

// The columns with which a row goes into a sketch of this family.
template <Summary S, class... Column>
using Row = IndexedRow<S, std::index_sequence_for<Column...>, Column...>;

}  // namespace sketches::pg
