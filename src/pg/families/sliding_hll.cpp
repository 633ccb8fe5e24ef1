// The SQL functions of sketch_sliding_hll.
#include "core/sliding/distinct.hpp"
#include "pg/families/sliding_clock.hpp"
#include "pg/families/table.hpp"
#include "pg/server/rows.hpp"

namespace sketches::pg {
namespace {

using sliding::Distinct;
using sliding::Span;

Datum hll_of_span(FunctionCallInfo fcinfo, Span span) {
  const Stored<Distinct> stored = sketch_arg<Distinct>(fcinfo, 0);
  std::optional<Hll> within = stored.body.within(span);
  if (!within) PG_RETURN_NULL();
  return sketch_datum(Sketch<Hll>(std::move(*within), stored.kind));
}

Datum distinct_estimate(FunctionCallInfo fcinfo, Span span) {
  PG_RETURN_INT64(sketch_arg<Distinct>(fcinfo, 0).body.count(span));
}

Datum distinct_bounds(FunctionCallInfo fcinfo, Span span) {
  return call_site<RowResult>(fcinfo).of(
      sketch_arg<Distinct>(fcinfo, 0).body.bounds(span, confidence_arg(fcinfo, 3)));
}

}  // namespace

const SqlFamily sliding_hll_family{.operations = operations_of<Distinct>,
                                   .without_part = keep_whole};

SKETCHES_EXPORT(sketches_sliding_hll_in, text_input<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_recv, binary_input<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_from_bytea, from_bytea<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_info, info<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_new, new_sketch<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_serialize, build_serialize<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_combine, build_combine<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_final, build_final<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_merge, merge_two<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_merge_step, merge_step<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_merge_final, merge_final<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_frame_push, frame_push<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_frame_pop, frame_pop<Distinct>)
SKETCHES_EXPORT(sketches_sliding_hll_frame_final, frame_final<Distinct>)

SKETCHES_STEP(sketches_sliding_hll_by_time_step, Row<Distinct, Hashed<Distinct>, ByTime>)
SKETCHES_STEP(sketches_sliding_hll_by_position_step, Row<Distinct, Hashed<Distinct>, ByPosition>)
SKETCHES_EXPORT(sketches_sliding_hll_by_time_add, add_row<Row<Distinct, Hashed<Distinct>, ByTime>>)
SKETCHES_EXPORT(sketches_sliding_hll_by_position_add,
                add_row<Row<Distinct, Hashed<Distinct>, ByPosition>>)
SKETCHES_EXPORT(sketches_sliding_hll_by_text_add, add_row<Row<Distinct, Hashed<Distinct>, ByText>>)

SKETCHES_EXPORT(sketches_sliding_hll_trim_by_time, span_by_time<trimmed_unless_future<Distinct>>)
SKETCHES_EXPORT(sketches_sliding_hll_trim_by_start, span_by_start<trimmed_if_started<Distinct>>)
SKETCHES_EXPORT(sketches_sliding_hll_trim_by_position, span_by_position<trimmed<Distinct>>)
SKETCHES_EXPORT(sketches_sliding_hll_trim_by_text, span_by_text<trimmed_unless_future<Distinct>>)
SKETCHES_EXPORT(sketches_sliding_hll_by_time, span_by_time<hll_of_span>)
SKETCHES_EXPORT(sketches_sliding_hll_by_start, span_by_start<hll_of_span>)
SKETCHES_EXPORT(sketches_sliding_hll_by_position, span_by_position<hll_of_span>)
SKETCHES_EXPORT(sketches_sliding_hll_by_text, span_by_text<hll_of_span>)
SKETCHES_EXPORT(sketches_sliding_distinct_by_time, span_by_time<distinct_estimate>)
SKETCHES_EXPORT(sketches_sliding_distinct_by_start, span_by_start<distinct_estimate>)
SKETCHES_EXPORT(sketches_sliding_distinct_by_position, span_by_position<distinct_estimate>)
SKETCHES_EXPORT(sketches_sliding_distinct_by_text, span_by_text<distinct_estimate>)
SKETCHES_EXPORT(sketches_sliding_distinct_bounds_by_time, span_by_time<distinct_bounds>)
SKETCHES_EXPORT(sketches_sliding_distinct_bounds_by_start, span_by_start<distinct_bounds>)
SKETCHES_EXPORT(sketches_sliding_distinct_bounds_by_position, span_by_position<distinct_bounds>)
SKETCHES_EXPORT(sketches_sliding_distinct_bounds_by_text, span_by_text<distinct_bounds>)

}  // namespace sketches::pg
