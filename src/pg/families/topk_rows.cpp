#include "pg/families/topk_rows.hpp"

#include "pg/server/varlena.hpp"
#include "pg/value/value_text.hpp"

extern "C" {
#include <utils/memutils.h>
}

namespace sketches::pg {

TopKRows::TopKRows(FunctionCallInfo fcinfo, Form form, KindView kind, int k)
    : rows_(fcinfo), form_(form), kind_(kind), wanted_(k), scratch_(guarded([] {
        return AllocSetContextCreate(CurrentMemoryContext, "top-k value", ALLOCSET_DEFAULT_SIZES);
      })) {
  if (form == Form::typed)
    require_compatible_kinds(kind, ValueType(rows_.column_type(0), InvalidOid).kind_of_null(kind));
  constexpr Range n_range{"n", 0, INT32_MAX};
  if (PG_NARGS() > place_of_n(form))
    wanted_ = static_cast<size_t>(parameter_arg(fcinfo, place_of_n(form), n_range));
}

void TopKRows::add(Bytes value, Estimate count) {
  MemoryContextReset(scratch_);
  const MemoryScope scope(scratch_);
  const Datum shown = form_ == Form::text ? varlena_datum(bytes_of(value_text(kind_, value)))
                                          : value_as(rows_.column_type(0), kind_, value);
  rows_.add({shown, Int64GetDatum(count.value), Int64GetDatum(count.bounds.low),
             Int64GetDatum(count.bounds.high)});
}

Datum TopKRows::finish() {
  MemoryContextDelete(scratch_);
  return 0;
}

}  // namespace sketches::pg
