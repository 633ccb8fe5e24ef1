// What the library exports once, for all families.
#include "core/base/hash.hpp"
#include "pg/server/datum.hpp"

extern "C" {
[[gnu::visibility("default")]] const Pg_magic_struct* Pg_magic_func();
PG_MODULE_MAGIC;

[[gnu::visibility("default")]] void _PG_init() {
  if (!pg_strong_random(&sketches::table_salt, sizeof sketches::table_salt)) {
    elog(ERROR, "could not generate a random number");
  }
}
}

namespace sketches::pg {

// The combine function merges straight from the stored bytes.
SKETCHES_FUNCTION(deserialize) {
  aggregate_context(fcinfo);
  return varlena_datum(varlena_bytes(PG_GETARG_DATUM(0)));
}

}  // namespace sketches::pg
