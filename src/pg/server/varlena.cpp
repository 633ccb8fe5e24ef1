#include "pg/server/varlena.hpp"

namespace sketches::pg {

varlena* unpacked(Datum datum) {
  varlena* value = varlena_of(datum);
  return VARATT_IS_EXTENDED(value) ? guarded([value] { return pg_detoast_datum(value); }) : value;
}

Bytes packed_datum(Datum datum) {
  const varlena* value = varlena_of(datum);
  if (VARATT_IS_EXTERNAL(value) && !VARATT_IS_EXTERNAL_ONDISK(value)) value = unpacked(datum);
  return {reinterpret_cast<const uint8_t*>(value), VARSIZE_ANY(value)};
}

}  // namespace sketches::pg
