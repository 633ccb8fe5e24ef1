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

Buffer unpacked_content(Bytes packed) {
  Buffer aligned(packed.size());
  aligned.append(packed);
  const Datum datum = PointerGetDatum(aligned.data());
  varlena* whole = unpacked(datum);
  Buffer content(VARSIZE(whole));
  content.append(bytes_in_place(whole));
  if (whole != varlena_of(datum)) pfree(whole);
  return content;
}

}  // namespace sketches::pg
