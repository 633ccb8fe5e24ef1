#include "pg/server/slices.hpp"

#include "pg/server/memory.hpp"

extern "C" {
#include <access/detoast.h>
#include <access/heaptoast.h>
}

namespace sketches::pg {

bool can_be_sliced(const varlena* value) {
  if (!VARATT_IS_EXTERNAL_ONDISK(value)) return false;
  varatt_external pointer{};
  std::memcpy(&pointer, VARDATA_EXTERNAL(value), sizeof pointer);
  return !VARATT_EXTERNAL_IS_COMPRESSED(pointer);
}

Bytes fetch_slice(Datum datum, size_t offset, size_t count) {
  Assert(can_be_sliced(varlena_of(datum)));
  if (count == 0) return {};
  const Bytes slice = bytes_in_place(guarded([&] {
    return detoast_attr_slice(varlena_of(datum), static_cast<int32>(offset),
                              static_cast<int32>(count));
  }));
  require_intact(slice.size() == count, "it is cut short");
  return slice;
}

SlicedValue::SlicedValue(Datum datum) : datum_(datum) {
  if (!can_be_sliced(varlena_of(datum))) {
    head_ = varlena_bytes(datum);
    size_ = head_.size();
    return;
  }
  // A TOAST index lookup costs more than copying this much, which often spares a second lookup.
  constexpr size_t head_bytes = 2 * TOAST_MAX_CHUNK_SIZE;
  size_ = toast_raw_datum_size(datum) - VARHDRSZ;
  head_ = fetch_slice(datum, 0, std::min(size_, head_bytes));
}

Bytes SlicedValue::fetch(size_t offset, size_t count) const {
  if (offset + count <= head_.size()) return head_.subspan(offset, count);
  const MemoryScope scope(context_);
  return fetch_slice(datum_, offset, count);
}

}  // namespace sketches::pg
