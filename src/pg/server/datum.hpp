// Arguments from SQL and results for it.
#pragma once

#include <optional>
#include <tuple>

#include "core/stats/confidence.hpp"
#include "pg/server/boundary.hpp"

namespace sketches::pg {

inline varlena* varlena_of(Datum datum) {
  return reinterpret_cast<varlena*>(DatumGetPointer(datum));
}

inline bool is_readable_in_place(const varlena* value) {
  return !VARATT_IS_EXTERNAL(value) && !VARATT_IS_COMPRESSED(value);
}

inline Bytes bytes_in_place(const varlena* value) {
  return {reinterpret_cast<const uint8_t*>(VARDATA_ANY(value)), VARSIZE_ANY_EXHDR(value)};
}

// With a full, aligned header, as arrays, rows and jsonb need.
varlena* unpacked(Datum datum);

// The content of a variable-length value, copied only if it is compressed or out of line.
inline Bytes varlena_bytes(Datum datum) {
  const varlena* value = varlena_of(datum);
  return bytes_in_place(is_readable_in_place(value) ? value : unpacked(datum));
}

// A variable-length result, written where it will stay.
class VarlenaBuffer : public Buffer {
 public:
  VarlenaBuffer() { extend(VARHDRSZ); }
  [[nodiscard]] Bytes content() const { return bytes().subspan(VARHDRSZ); }
  Datum finish() {
    SET_VARSIZE(data(), size());
    return PointerGetDatum(release());
  }
};

inline Datum varlena_datum(Bytes content) {
  VarlenaBuffer out;
  out.append(content);
  return out.finish();
}

inline Datum argument_as_result(FunctionCallInfo fcinfo, int argument) {
  fcinfo->isnull = PG_ARGISNULL(argument);
  return PG_GETARG_DATUM(argument);
}

// Lets a family look at each sketch that it returns to the user.
template <Summary S>
void inspect_result(Bytes /*stored*/) {}

template <Summary S>
Datum sketch_datum(const Sketch<S>& sketch) {
  VarlenaBuffer out;
  sketch.encode(out);
  inspect_result<S>(out.content());
  return out.finish();
}

// The bytes of a sketch argument. NULL is the empty sketch.
template <Summary S>
Bytes sketch_bytes(FunctionCallInfo fcinfo, int argument) {
  if (!PG_ARGISNULL(argument)) return varlena_bytes(PG_GETARG_DATUM(argument));
  Buffer empty = Sketch<S>().encoded();
  const size_t size = empty.size();
  return {empty.release(), size};
}

template <Summary S>
Stored<S> sketch_arg(FunctionCallInfo fcinfo, int argument) {
  return Stored<S>(sketch_bytes<S>(fcinfo, argument));
}

// An `integer` or a `double precision` argument, as the range says. NULL is not valid.
inline double parameter_arg(FunctionCallInfo fcinfo, int argument, const Range& range) {
  if (PG_ARGISNULL(argument)) range.refuse("NULL");
  return range.checked(range.type == Range::Type::integer ? PG_GETARG_INT32(argument)
                                                          : PG_GETARG_FLOAT8(argument));
}

inline Confidence confidence_arg(FunctionCallInfo fcinfo, int argument) {
  return Confidence(parameter_arg(fcinfo, argument, Confidence::range));
}

// A family's parameters, from argument `first` on. A call that ends before it takes the defaults.
template <Summary S>
typename S::Params params_args(FunctionCallInfo fcinfo, int first) {
  using Params = typename S::Params;
  if (PG_NARGS() <= first) return {};
  std::array<double, Params::ranges.size()> values{};
  for (size_t i = 0; i < values.size(); ++i) {
    values[i] = parameter_arg(fcinfo, first + static_cast<int>(i), Params::ranges[i]);
  }
  return std::apply(Params::from, values);
}

// The elements of an array, in storage order.
struct ArrayItems {
  std::span<const Datum> values;
  const bool* nulls;
};

struct TypeLayout {
  explicit TypeLayout(Oid oid);
  Oid type;
  int16 length = 0;
  bool by_value = false;
  char alignment = 0;
};

ArrayItems array_items(varlena* array, const TypeLayout& element);
// With the dimensions of the array `like`, or else with one. With no `nulls`, no item is.
Datum array_datum(ArrayItems items, const TypeLayout& element, varlena* like = nullptr);

Datum jsonb_datum(const Info& info);

}  // namespace sketches::pg
