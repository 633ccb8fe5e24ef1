// Values of variable length, read in place where they can be.
#pragma once

#include "pg/server/boundary.hpp"

namespace sketches::pg {

inline varlena* varlena_of(Datum datum) {
  return reinterpret_cast<varlena*>(DatumGetPointer(datum));
}

inline bool is_readable_in_place(const varlena* value) {
  return !VARATT_IS_EXTERNAL(value) && !VARATT_IS_COMPRESSED(value);
}

inline Bytes bytes_in_place(const varlena* value) {
  Assert(is_readable_in_place(value));
  return {reinterpret_cast<const uint8_t*>(VARDATA_ANY(value)), VARSIZE_ANY_EXHDR(value)};
}

// Detoasts the value and gives it a full, aligned header, as arrays, rows and jsonb need.
varlena* unpacked(Datum datum);

// The content of a variable-length value, copied only if it is compressed or out of line.
inline Bytes varlena_bytes(Datum datum) {
  const varlena* value = varlena_of(datum);
  return bytes_in_place(is_readable_in_place(value) ? value : unpacked(datum));
}

// A value as a row would hold it, header and all: perhaps compressed, or only a TOAST pointer.
Bytes packed_datum(Datum datum);

// Calls `use` with the content of bytes from packed_datum(), which needn't be aligned.
template <class Use>
void with_content(Bytes packed, Use use) {
  Buffer aligned(packed.size());
  aligned.append(packed);
  const Datum datum = PointerGetDatum(aligned.data());
  varlena* whole = unpacked(datum);
  use(bytes_in_place(whole));
  if (whole != varlena_of(datum)) host::release(whole);
}

// A variable-length result, written where it will stay.
class VarlenaBuffer : public Buffer {
 public:
  VarlenaBuffer() { extend(VARHDRSZ); }
  [[nodiscard]] Bytes content() const { return bytes().subspan(VARHDRSZ); }
  Datum finish() {
    SET_VARSIZE(data(), size());
    return PointerGetDatum(release());
  }
};

inline Datum varlena_datum(Bytes content) {
  VarlenaBuffer out;
  out.append(content);
  return out.finish();
}

}  // namespace sketches::pg
