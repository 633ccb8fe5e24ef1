#include "pg/generic/build.hpp"

namespace sketches::pg {

// The combine function merges straight from the stored bytes.
SKETCHES_FUNCTION(sketches_deserialize) {
  aggregate_context(fcinfo);
  return varlena_datum(varlena_bytes(PG_GETARG_DATUM(0)));
}

}  // namespace sketches::pg
