// The two ways in which a family provides SqlFamily::without_part.
#pragma once

#include "pg/generic/stored.hpp"

namespace sketches::pg {

// For a family in which a row that is merged twice counts once.
inline std::optional<Datum> keep_whole(Datum whole, Datum /*part*/) { return whole; }

// For a family that counts rows. `without(whole, part)` returns the summary of the other rows, if
// it can.
template <Summary S, auto without>
std::optional<Datum> take_out_part(Datum whole, Datum part) {
  const Stored<S> all(varlena_bytes(whole));
  const Stored<S> some(varlena_bytes(part));
  if (some.body.empty()) return whole;
  std::optional<S> rest;
  try {
    require_compatible_kinds(all.kind, some.kind);
    rest = without(all.body, some.body);
  } catch (const Error& error) {
    if (error.cause != Cause::mixed_kinds && error.cause != Cause::invalid_parameter) throw;
  }
  if (!rest) return std::nullopt;
  return sketch_datum(Sketch<S>(std::move(*rest), all.kind));
}

}  // namespace sketches::pg
