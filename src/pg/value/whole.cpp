// The casts to sketches_whole and sketches_weight, the bigint that a numeric or a float becomes as
// a weight or as a sliding value. Unlike the server's casts to bigint, they never round.
#include "core/format/number.hpp"
#include "core/stats/counts.hpp"
#include "pg/server/call.hpp"
#include "pg/server/type_io.hpp"
#include "pg/value/scalar.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/builtins.h>
}

namespace sketches::pg {
namespace {

[[noreturn]] void refuse(double about, Oid type, Datum value) {
  const char* hint = std::isfinite(about) && std::abs(about) >= 0x1p63
                         ? "Scale the values to a larger unit."
                         : "Scale the values to a unit in which all are whole, as "
                           "amount::numeric * 100 gives cents.";
  fail_with_hint(Cause::invalid_parameter, hint,
                 "a weight or a sliding value must be a whole number from 0 to %" PRIu64
                 ", not %.100s",
                 max_count, printed(type, value));
}

Datum whole_of_numeric(Datum value) {
  Buffer canonical(64);
  append_numeric(value, canonical);
  if (canonical.size() == sizeof(int64_t)) return Int64GetDatum(load<int64_t>(canonical.data()));
  const Datum about =
      guarded([=] { return DirectFunctionCall1(numeric_float8_no_overflow, value); });
  refuse(DatumGetFloat8(about), NUMERICOID, value);
}

Datum whole_of_float(double number, Oid type, Datum value) {
  const std::optional<int64_t> whole = as_integer(number);
  if (!whole) refuse(number, type, value);
  return Int64GetDatum(*whole);
}

}  // namespace

SKETCHES_FUNCTION(sketches_whole_in) {
  return whole_of_numeric(parse_as(NUMERICOID, PG_GETARG_CSTRING(0)));
}

SKETCHES_FUNCTION(sketches_whole_from_numeric) { return whole_of_numeric(PG_GETARG_DATUM(0)); }

SKETCHES_FUNCTION(sketches_whole_from_float8) {
  return whole_of_float(PG_GETARG_FLOAT8(0), FLOAT8OID, PG_GETARG_DATUM(0));
}

SKETCHES_FUNCTION(sketches_whole_from_float4) {
  return whole_of_float(PG_GETARG_FLOAT4(0), FLOAT4OID, PG_GETARG_DATUM(0));
}

}  // namespace sketches::pg
