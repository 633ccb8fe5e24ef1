// The arguments that feed one row to a sketch. An aggregate's step and F_add() both have the sketch
// first and these after it, and pass them on to the summary's add().
#pragma once

#include <tuple>

#include "core/stats/counts.hpp"
#include "pg/value/value_reader.hpp"

namespace sketches::pg {

// A column is made once for a call site, from (fcinfo, argument), and has:
//   read(datum, wanted)     the value for add()
//   try_read(datum, value)  the same if that takes no allocation and no check of kind, else false
//   kind()                  optional, in the first column: the kind of the last value
//   skips(datum)            optional: whether the row adds nothing

class Hashed {
 public:
  using Value = uint64_t;
  Hashed(FunctionCallInfo fcinfo, int argument) : reader_(fcinfo, argument) {}
  Value read(Datum datum, KindView wanted) { return reader_.hash(datum, wanted); }
  [[gnu::always_inline]] bool try_read(Datum datum, Value& hash) const {
    return reader_.try_hash_in_place(datum, hash);
  }
  [[nodiscard]] KindView kind() const { return reader_.kind(); }

 private:
  ValueReader reader_;
};

class Canonical {
 public:
  using Value = Bytes;
  Canonical(FunctionCallInfo fcinfo, int argument) : reader_(fcinfo, argument) {}
  Value read(Datum datum, KindView wanted) { return reader_.bytes(datum, wanted); }
  bool try_read(Datum datum, Value& bytes) const {
    if (!reader_.has_bytes_in_place(datum)) return false;
    bytes = bytes_in_place(varlena_of(datum));
    return true;
  }
  [[nodiscard]] KindView kind() const { return reader_.kind(); }

 private:
  ValueReader reader_;
};

// A column of one fixed SQL type. `convert` may refuse a value.
template <auto convert>
struct Converted {
  using Value = decltype(convert(Datum{}));
  Converted(FunctionCallInfo /*fcinfo*/, int /*argument*/) {}
  static Value read(Datum datum, KindView /*wanted*/) { return convert(datum); }
  static bool try_read(Datum datum, Value& value) {
    value = convert(datum);
    return true;
  }
};

inline double real_of(Datum datum) { return DatumGetFloat8(datum); }
inline uint64_t weight_of(Datum datum) { return checked_weight(DatumGetInt64(datum)); }

using Real = Converted<real_of>;

struct Weight : Converted<weight_of> {
  using Converted::Converted;
  static bool skips(Datum datum) { return DatumGetInt64(datum) == 0; }
};

template <class Indexes, class... Column>
class IndexedColumns;

template <size_t... index, class... Column>
class IndexedColumns<std::index_sequence<index...>, Column...> {
 public:
  using Values = std::tuple<typename Column::Value...>;
  static constexpr int next_argument = 1 + sizeof...(Column);

  explicit IndexedColumns(FunctionCallInfo fcinfo) : columns_(Column(fcinfo, 1 + index)...) {}

  static bool skips(FunctionCallInfo fcinfo) {
    return (skips<Column>(fcinfo->args[1 + index]) || ...);
  }

  [[gnu::always_inline]] bool try_read(FunctionCallInfo fcinfo, Values& values) const {
    return (
        std::get<index>(columns_).try_read(PG_GETARG_DATUM(1 + index), std::get<index>(values)) &&
        ...);
  }

  Values read(FunctionCallInfo fcinfo, KindView wanted) {
    return {std::get<index>(columns_).read(PG_GETARG_DATUM(1 + index), wanted)...};
  }

  template <Summary S>
  [[gnu::always_inline]] static void add(const Values& values, S& summary) {
    summary.add(std::get<index>(values)...);
  }

  template <Summary S>
  [[gnu::always_inline]] static bool try_add(const Values& values, S& summary) {
    if constexpr (requires { summary.try_add(std::get<index>(values)...); }) {
      return summary.try_add(std::get<index>(values)...);
    }
    return false;
  }

  // For the values just read.
  template <Summary S>
  void add_with_kind(const Values& values, Sketch<S>& sketch) const {
    if constexpr (!FixedKind<S>) absorb_kind(sketch.kind, std::get<0>(columns_).kind());
    add(values, sketch.body);
  }

 private:
  template <class One>
  static bool skips(const NullableDatum& argument) {
    if (argument.isnull) return true;
    if constexpr (requires { One::skips(argument.value); }) return One::skips(argument.value);
    return false;
  }

  std::tuple<Column...> columns_;
};

template <class... Column>
using Columns = IndexedColumns<std::index_sequence_for<Column...>, Column...>;

}  // namespace sketches::pg
