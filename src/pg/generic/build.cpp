#include "pg/generic/build.hpp"

namespace sketches::pg {

// The combine function merges straight from the stored bytes, while their row is still there.
SKETCHES_FUNCTION(sketches_deserialize) {
  aggregate_context(fcinfo);
  return PG_GETARG_DATUM(0);
}

}  // namespace sketches::pg
