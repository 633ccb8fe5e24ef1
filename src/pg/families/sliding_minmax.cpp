// The SQL functions of sketch_sliding_minmax.
#include "core/sliding/minmax.hpp"
#include "pg/families/sliding_clock.hpp"
#include "pg/families/table.hpp"
#include "pg/server/rows.hpp"

namespace sketches::pg {
namespace {

using sliding::MinMax;
using sliding::Span;

template <auto side>
Datum extreme_estimate(FunctionCallInfo fcinfo, Span span) {
  const auto extreme = (sketch_arg<MinMax>(fcinfo, 0).body.*side)(span);
  if (!extreme) PG_RETURN_NULL();
  if (!extreme->value) sliding::refuse_blurred("the extreme");
  PG_RETURN_FLOAT8(*extreme->value);
}

template <auto side>
Datum extreme_bounds(FunctionCallInfo fcinfo, Span span) {
  const auto extreme = (sketch_arg<MinMax>(fcinfo, 0).body.*side)(span);
  if (!extreme) PG_RETURN_NULL();
  return call_site<RowResult>(fcinfo).of(
      {Float8GetDatum(extreme->low), Float8GetDatum(extreme->high)});
}

}  // namespace

const SqlFamily sliding_minmax_family{.operations = operations_of<MinMax>,
                                      .without_part = keep_whole};

SKETCHES_EXPORT(sketches_sliding_minmax_in, text_input<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_recv, binary_input<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_from_bytea, from_bytea<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_info, info<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_new, new_sketch<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_serialize, build_serialize<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_combine, build_combine<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_final, build_final<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_merge, merge_two<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_merge_step, merge_step<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_merge_final, merge_final<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_frame_push, frame_push<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_frame_pop, frame_pop<MinMax>)
SKETCHES_EXPORT(sketches_sliding_minmax_frame_final, frame_final<MinMax>)

SKETCHES_STEP(sketches_sliding_minmax_by_time_step, Row<MinMax, Real, ByTime>)
SKETCHES_STEP(sketches_sliding_minmax_by_position_step, Row<MinMax, Real, ByPosition>)
SKETCHES_EXPORT(sketches_sliding_minmax_by_time_add, add_row<Row<MinMax, Real, ByTime>>)
SKETCHES_EXPORT(sketches_sliding_minmax_by_position_add, add_row<Row<MinMax, Real, ByPosition>>)
SKETCHES_EXPORT(sketches_sliding_minmax_by_text_add, add_row<Row<MinMax, Real, ByText>>)

SKETCHES_EXPORT(sketches_sliding_minmax_trim_by_time, span_by_time<trimmed_unless_future<MinMax>>)
SKETCHES_EXPORT(sketches_sliding_minmax_trim_by_start, span_by_start<trimmed_if_started<MinMax>>)
SKETCHES_EXPORT(sketches_sliding_minmax_trim_by_position, span_by_position<trimmed<MinMax>>)
SKETCHES_EXPORT(sketches_sliding_minmax_trim_by_text, span_by_text<trimmed_unless_future<MinMax>>)
SKETCHES_EXPORT(sketches_sliding_min_by_time, span_by_time<extreme_estimate<&MinMax::View::min>>)
SKETCHES_EXPORT(sketches_sliding_min_by_start, span_by_start<extreme_estimate<&MinMax::View::min>>)
SKETCHES_EXPORT(sketches_sliding_min_by_position,
                span_by_position<extreme_estimate<&MinMax::View::min>>)
SKETCHES_EXPORT(sketches_sliding_min_by_text, span_by_text<extreme_estimate<&MinMax::View::min>>)
SKETCHES_EXPORT(sketches_sliding_min_bounds_by_time,
                span_by_time<extreme_bounds<&MinMax::View::min>>)
SKETCHES_EXPORT(sketches_sliding_min_bounds_by_start,
                span_by_start<extreme_bounds<&MinMax::View::min>>)
SKETCHES_EXPORT(sketches_sliding_min_bounds_by_position,
                span_by_position<extreme_bounds<&MinMax::View::min>>)
SKETCHES_EXPORT(sketches_sliding_min_bounds_by_text,
                span_by_text<extreme_bounds<&MinMax::View::min>>)
SKETCHES_EXPORT(sketches_sliding_max_by_time, span_by_time<extreme_estimate<&MinMax::View::max>>)
SKETCHES_EXPORT(sketches_sliding_max_by_start, span_by_start<extreme_estimate<&MinMax::View::max>>)
SKETCHES_EXPORT(sketches_sliding_max_by_position,
                span_by_position<extreme_estimate<&MinMax::View::max>>)
SKETCHES_EXPORT(sketches_sliding_max_by_text, span_by_text<extreme_estimate<&MinMax::View::max>>)
SKETCHES_EXPORT(sketches_sliding_max_bounds_by_time,
                span_by_time<extreme_bounds<&MinMax::View::max>>)
SKETCHES_EXPORT(sketches_sliding_max_bounds_by_start,
                span_by_start<extreme_bounds<&MinMax::View::max>>)
SKETCHES_EXPORT(sketches_sliding_max_bounds_by_position,
                span_by_position<extreme_bounds<&MinMax::View::max>>)
SKETCHES_EXPORT(sketches_sliding_max_bounds_by_text,
                span_by_text<extreme_bounds<&MinMax::View::max>>)

}  // namespace sketches::pg
