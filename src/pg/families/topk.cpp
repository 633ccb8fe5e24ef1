// The SQL functions of sketch_topk.
#include "core/topk/topk.hpp"

#include "pg/generic/family.hpp"
#include "pg/server/rows.hpp"
#include "pg/value/value_text.hpp"

extern "C" {
#include <utils/memutils.h>
}

namespace sketches::pg {
namespace {

constexpr Range items_range{"n", 0, INT32_MAX};

// The first k items, or as many as the argument says if the call has it.
template <class ValueDatum>
void add_items(FunctionCallInfo fcinfo, const TopK::View& sketch, int count_argument,
               SetResult& rows, ValueDatum value_datum) {
  const auto count = static_cast<size_t>(PG_NARGS() > count_argument
                                             ? parameter_arg(fcinfo, count_argument, items_range)
                                             : sketch.params().k);
  // A value's text can be far longer than its stored bytes, so none outlives its row.
  MemoryContext scratch = guarded([] {
    return AllocSetContextCreate(CurrentMemoryContext, "top-k value", ALLOCSET_DEFAULT_SIZES);
  });
  sketch.for_each_item(count, [&](const TopK::Item& item) {
    MemoryContextReset(scratch);
    const MemoryScope scope(scratch);
    rows.add({value_datum(item.value), UInt64GetDatum(item.low), UInt64GetDatum(item.low),
              UInt64GetDatum(item.high)});
  });
  MemoryContextDelete(scratch);
}

}  // namespace

SKETCHES_FAMILY(topk, TopK)
SKETCHES_STEP(topk, TopK, Canonical)
SKETCHES_STEP(topk_weighted, TopK, Canonical, Weight)
SKETCHES_ADD(topk, TopK, Canonical, Weight)

SKETCHES_FUNCTION(topk_items) {
  const Stored<TopK> sketch = sketch_arg<TopK>(fcinfo, 0);
  SetResult rows(fcinfo);
  add_items(fcinfo, sketch.body, 1, rows,
            [&](Bytes value) { return varlena_datum(bytes_of(value_text(sketch.kind, value))); });
  return 0;
}

SKETCHES_FUNCTION(topk_values) {
  const Stored<TopK> sketch = sketch_arg<TopK>(fcinfo, 0);
  SetResult rows(fcinfo);
  const Oid type = rows.column_type(0);
  require_compatible_kinds(sketch.kind, ValueType(type, InvalidOid).kind_of_null(sketch.kind));
  add_items(fcinfo, sketch.body, 2, rows,
            [&](Bytes value) { return value_as(type, sketch.kind, value); });
  return 0;
}

SKETCHES_FUNCTION(topk_total) { return UInt64GetDatum(sketch_arg<TopK>(fcinfo, 0).body.total()); }

}  // namespace sketches::pg
