// The ways in for a stored sketch. Each validates it, so that no other function has to.
#pragma once

#include "pg/generic/stored.hpp"
#include "pg/server/info_json.hpp"

namespace sketches::pg {

// Decodes an input function's text as a bytea. Returns nothing after a soft error.
std::optional<Datum> bytes_from_text(FunctionCallInfo fcinfo);
Datum bytes_from_message(Datum message);

template <Summary S>
Datum validated(Datum bytes) {
  const Datum flat = PointerGetDatum(unpacked(bytes));
  validate<S>(varlena_bytes(flat));
  return flat;
}

// Coerces the sketch to the size and the kind that the typmod declares; see families/columns.cpp.
Datum fitted_to_column(Family family, Datum sketch, int32 typmod);

template <Summary S>
Datum text_input(FunctionCallInfo fcinfo) {
  const std::optional<Datum> bytes = bytes_from_text(fcinfo);
  try {
    if (bytes) return fitted_to_column(S::traits.family, validated<S>(*bytes), PG_GETARG_INT32(2));
  } catch (const Error& error) {
    if (!save_soft_error(fcinfo, error)) throw;
  }
  return 0;
}

template <Summary S>
Datum binary_input(FunctionCallInfo fcinfo) {
  return fitted_to_column(S::traits.family, validated<S>(bytes_from_message(PG_GETARG_DATUM(0))),
                          PG_GETARG_INT32(2));
}

template <Summary S>
Datum from_bytea(FunctionCallInfo fcinfo) {
  return validated<S>(PG_GETARG_DATUM(0));
}

template <Summary S>
Datum info(FunctionCallInfo fcinfo) {
  return jsonb_datum(describe<S>(varlena_bytes(PG_GETARG_DATUM(0))));
}

}  // namespace sketches::pg
