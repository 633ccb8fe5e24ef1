#include "pg/server/varlena.hpp"

namespace sketches::pg {

varlena* unpacked(Datum datum) {
  varlena* value = varlena_of(datum);
  return VARATT_IS_EXTENDED(value) ? guarded([value] { return pg_detoast_datum(value); }) : value;
}

}  // namespace sketches::pg
