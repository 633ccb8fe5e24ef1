// The SQL functions of sketch_topk.
#include "core/topk/topk.hpp"

#include "pg/families/table.hpp"
#include "pg/families/topk_lookup.hpp"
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

const SqlFamily topk_family{.operations = operations_of<TopK>,
                            .without_part = take_out_part<TopK, TopK::without>};

SKETCHES_EXPORT(sketches_topk_in, text_input<TopK>)
SKETCHES_EXPORT(sketches_topk_recv, binary_input<TopK>)
SKETCHES_EXPORT(sketches_topk_from_bytea, from_bytea<TopK>)
SKETCHES_EXPORT(sketches_topk_info, info<TopK>)
SKETCHES_EXPORT(sketches_topk_new, new_sketch<TopK>)
SKETCHES_EXPORT(sketches_topk_serialize, build_serialize<TopK>)
SKETCHES_EXPORT(sketches_topk_combine, build_combine<TopK>)
SKETCHES_EXPORT(sketches_topk_final, build_final<TopK>)
SKETCHES_EXPORT(sketches_topk_merge, merge_two<TopK>)
SKETCHES_EXPORT(sketches_topk_merge_step, merge_step<TopK>)
SKETCHES_EXPORT(sketches_topk_merge_final, merge_final<TopK>)
SKETCHES_EXPORT(sketches_topk_frame_push, frame_push<TopK>)
SKETCHES_EXPORT(sketches_topk_frame_pop, frame_pop<TopK>)
SKETCHES_EXPORT(sketches_topk_frame_final, frame_final<TopK>)

SKETCHES_STEP(sketches_topk_step, Row<TopK, Canonical>)
SKETCHES_STEP(sketches_topk_weighted_step, Row<TopK, Canonical, Weight>)
SKETCHES_EXPORT(sketches_topk_add, add_row<Row<TopK, Canonical, Weight>>)

SKETCHES_FUNCTION(sketches_topk_items) {
  const Stored<TopK> sketch = sketch_arg<TopK>(fcinfo, 0);
  SetResult rows(fcinfo);
  add_items(fcinfo, sketch.body, 1, rows,
            [&](Bytes value) { return varlena_datum(bytes_of(value_text(sketch.kind, value))); });
  return 0;
}

SKETCHES_FUNCTION(sketches_topk_values) {
  const Stored<TopK> sketch = sketch_arg<TopK>(fcinfo, 0);
  SetResult rows(fcinfo);
  const Oid type = rows.column_type(0);
  require_compatible_kinds(sketch.kind, ValueType(type, InvalidOid).kind_of_null(sketch.kind));
  add_items(fcinfo, sketch.body, 2, rows,
            [&](Bytes value) { return value_as(type, sketch.kind, value); });
  return 0;
}

SKETCHES_FUNCTION(sketches_topk_count) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  PG_RETURN_INT64(call_site<TopKLookup>(fcinfo).count(fcinfo).value);
}

SKETCHES_FUNCTION(sketches_topk_bounds) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  return call_site<TopKBoundsLookup>(fcinfo).bounds(fcinfo);
}

SKETCHES_FUNCTION(sketches_topk_total) {
  return UInt64GetDatum(sketch_arg<TopK>(fcinfo, 0).body.total());
}

}  // namespace sketches::pg
