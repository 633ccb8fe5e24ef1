// The SQL functions of sketch_topk.
#include "core/topk/topk.hpp"

#include "pg/families/table.hpp"
#include "pg/families/topk_lookup.hpp"
#include "pg/families/topk_rows.hpp"

namespace sketches::pg {
namespace {

template <TopKRows::Form form>
Datum top_rows(FunctionCallInfo fcinfo) {
  const Stored<TopK> sketch = sketch_arg<TopK>(fcinfo, 0);
  TopKRows rows(fcinfo, form, sketch.kind, sketch.body.params().k);
  sketch.body.for_each_item(rows.wanted(), [&](const TopK::Item& item) {
    rows.add(item.value, sketch.body.count_of(item));
  });
  return rows.finish();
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
SKETCHES_EXPORT(sketches_topk_items, top_rows<TopKRows::Form::text>)
SKETCHES_EXPORT(sketches_topk_values, top_rows<TopKRows::Form::typed>)

SKETCHES_FUNCTION(sketches_topk_count) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  PG_RETURN_INT64(call_site<TopKLookup<TopK>>(fcinfo).count(fcinfo, &TopK::View::count_of).value);
}

SKETCHES_FUNCTION(sketches_topk_bounds) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  return call_site<TopKBoundsLookup<TopK>>(fcinfo).bounds(fcinfo, &TopK::View::count_of);
}

SKETCHES_FUNCTION(sketches_topk_total) {
  return UInt64GetDatum(sketch_arg<TopK>(fcinfo, 0).body.total());
}

}  // namespace sketches::pg
