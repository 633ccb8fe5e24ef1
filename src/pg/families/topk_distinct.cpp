// The SQL functions of sketch_topk_distinct.
#include "core/topk_distinct/estimate.hpp"
#include "pg/families/table.hpp"
#include "pg/families/topk_distinct_row.hpp"
#include "pg/families/topk_lookup.hpp"
#include "pg/families/topk_rows.hpp"

namespace sketches::pg {
namespace {

constexpr double usual_confidence = 0.95;

Confidence confidence_if_given(FunctionCallInfo fcinfo, int argument) {
  return PG_NARGS() > argument ? confidence_arg(fcinfo, argument) : Confidence(usual_confidence);
}

template <TopKRows::Form form>
Datum top_rows(FunctionCallInfo fcinfo) {
  const Stored<TopKDistinct> sketch = sketch_arg<TopKDistinct>(fcinfo, 0);
  const Confidence confidence = confidence_if_given(fcinfo, TopKRows::place_of_n(form) + 1);
  TopKRows rows(fcinfo, form, kinds_of_pair(sketch.kind)[0], sketch.body.params().k);
  for (const auto& [value, count] : top_items(sketch.body, rows.wanted(), confidence))
    rows.add(value, count);
  return rows.finish();
}

auto count_at(Confidence confidence) {
  return [confidence](const TopKDistinct::View& sketch, const auto& item) {
    return topk_distinct::count_of(sketch, item, confidence);
  };
}

}  // namespace

// Rows that are merged twice count once, and only widen the bounds.
const SqlFamily topk_distinct_family{.operations = operations_of<TopKDistinct>,
                                     .without_part = keep_whole};

SKETCHES_EXPORT(sketches_topk_distinct_in, text_input<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_recv, binary_input<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_from_bytea, from_bytea<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_info, info<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_new, new_sketch<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_serialize, build_serialize<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_combine, build_combine<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_final, build_final<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_merge, merge_two<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_merge_step, merge_step<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_merge_final, merge_final<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_frame_push, frame_push<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_frame_pop, frame_pop<TopKDistinct>)
SKETCHES_EXPORT(sketches_topk_distinct_frame_final, frame_final<TopKDistinct>)

SKETCHES_STEP(sketches_topk_distinct_step, TopKDistinctRow)
SKETCHES_EXPORT(sketches_topk_distinct_add, add_row<TopKDistinctRow>)
SKETCHES_EXPORT(sketches_topk_distinct_items, top_rows<TopKRows::Form::text>)
SKETCHES_EXPORT(sketches_topk_distinct_values, top_rows<TopKRows::Form::typed>)

SKETCHES_FUNCTION(sketches_topk_distinct_count) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  const auto ask = count_at(Confidence(usual_confidence));
  PG_RETURN_INT64(call_site<TopKLookup<TopKDistinct>>(fcinfo).count(fcinfo, ask).value);
}

SKETCHES_FUNCTION(sketches_topk_distinct_bounds) {
  const auto ask = count_at(confidence_arg(fcinfo, 2));
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  return call_site<TopKBoundsLookup<TopKDistinct>>(fcinfo).bounds(fcinfo, ask);
}

}  // namespace sketches::pg
