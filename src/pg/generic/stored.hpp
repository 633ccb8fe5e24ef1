// Stored sketches as arguments and as results.
#pragma once

#include "pg/generic/operations.hpp"
#include "pg/server/call.hpp"
#include "pg/server/varlena.hpp"

namespace sketches::pg {

// The sketch must be valid, but may be of any type.
inline Family family_of(Bytes stored) { return static_cast<Family>(Reader(stored).get<uint8_t>()); }

// Makes the Datum of a sketch that is returned to the user, after its family has inspected it.
inline Datum finish_result(Family family, VarlenaBuffer& encoded) {
  if (const auto inspect = sql_family(family).inspect_result) inspect(encoded.content());
  return encoded.finish();
}

// The same for a sketch that is stored already, which is fetched only if it must be inspected.
inline Datum unchanged_result(Family family, Datum sketch) {
  const auto inspect = sql_family(family).inspect_result;
  if (inspect == nullptr) return sketch;
  if (!is_readable_in_place(varlena_of(sketch))) sketch = PointerGetDatum(unpacked(sketch));
  inspect(varlena_bytes(sketch));
  return sketch;
}

template <Summary S>
Datum sketch_datum(const Sketch<S>& sketch) {
  VarlenaBuffer out;
  sketch.encode(out);
  return finish_result(S::traits.family, out);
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

}  // namespace sketches::pg
