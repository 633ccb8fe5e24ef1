#include "pg/scan/run/row_columns.hpp"

#include "pg/server/varlena.hpp"

extern "C" {
#include <utils/datum.h>
#include <utils/memutils.h>
}

namespace sketches::pg::scan {

RowColumns::RowColumns(std::span<const int> used, const Scope& scope)
    : overflow_(make_context("SketchAgg row")), bytes_(size_t{32} * 1024) {
  wanted_.reserve(used.size());
  for (const int place : used) {
    const auto* attribute = TupleDescAttr(scope.slot->tts_tupleDescriptor, place);
    wanted_.push_back({place, attribute->attlen, attribute->attbyval, {}});
  }
}

void RowColumns::clear() {
  size_ = bytes_used_ = 0;
  MemoryContextReset(overflow_);
}

void RowColumns::append(TupleTableSlot* slot) {
  Assert(!is_full());
  const size_t row = size_++;
  if (wanted_.empty()) return;
  slot_getsomeattrs(slot, wanted_.back().place + 1);
  for (Wanted& wanted : wanted_) {
    const Datum value = slot->tts_values[wanted.place];
    const bool is_null = wanted.column.nulls[row] = slot->tts_isnull[wanted.place];
    wanted.column.values[row] = wanted.by_value || is_null ? value : copied(value, wanted.length);
  }
}

inline Datum RowColumns::copied(Datum value, int16 length) {
  if (length != -1 || is_readable_in_place(varlena_of(value))) {
    const size_t size = att_addlength_datum(0, length, value);
    if (size <= bytes_.size() - bytes_used_) {
      char* copy = bytes_.data() + std::exchange(bytes_used_, bytes_used_ + MAXALIGN(size));
      return PointerGetDatum(std::memcpy(copy, DatumGetPointer(value), size));
    }
  }
  bytes_used_ = bytes_.size();
  MemoryContext outer = MemoryContextSwitchTo(overflow_);
  value = datumCopy(value, false, length);
  MemoryContextSwitchTo(outer);
  return value;
}

void RowColumns::expose_in(Vector<const Column*>& columns) const {
  for (const Wanted& wanted : wanted_) columns[wanted.place] = &wanted.column;
}

}  // namespace sketches::pg::scan
