// What the library exports once, for all families.
#include "pg/datum.hpp"

extern "C" {
[[gnu::visibility("default")]] const Pg_magic_struct* Pg_magic_func();
PG_MODULE_MAGIC;
}

namespace sketches::pg {

// The combine function merges straight from the stored bytes.
SKETCHES_FUNCTION(deserialize) {
  aggregate_context(fcinfo);
  return varlena_datum(varlena_bytes(PG_GETARG_DATUM(0)));
}

}  // namespace sketches::pg
