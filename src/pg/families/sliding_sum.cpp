// The SQL functions of sketch_sliding_sum.
#include "core/sliding/sum.hpp"
#include "pg/families/sliding_clock.hpp"
#include "pg/families/table.hpp"
#include "pg/server/rows.hpp"

extern "C" {
#include <utils/fmgrprotos.h>
#include <utils/numeric.h>
}

namespace sketches::pg {
namespace {

using sliding::Span;
using sliding::Sum;

uint64_t summand_of(Datum value) { return sliding::checked_summand(DatumGetInt64(value)); }

template <auto total>
Datum total_estimate(FunctionCallInfo fcinfo, Span span) {
  const Stored<Sum> stored = sketch_arg<Sum>(fcinfo, 0);
  PG_RETURN_INT64(stored.body.within_epsilon((stored.body.*total)(span)));
}

template <auto total>
Datum total_bounds(FunctionCallInfo fcinfo, Span span) {
  return call_site<RowResult>(fcinfo).of((sketch_arg<Sum>(fcinfo, 0).body.*total)(span).bounds);
}

// Divides as avg(bigint) does, so that an exact answer has the same digits.
Datum quotient(int64_t sum, int64_t count) {
  return guarded([=] {
    return DirectFunctionCall2(numeric_div, NumericGetDatum(int64_to_numeric(sum)),
                               NumericGetDatum(int64_to_numeric(count)));
  });
}

Datum average(FunctionCallInfo fcinfo, Span span) {
  const auto average = sketch_arg<Sum>(fcinfo, 0).body.average(span);
  if (!average) PG_RETURN_NULL();
  if (!average->value) sliding::refuse_blurred("the mean");
  return quotient(average->value->sum, average->value->count);
}

Datum average_bounds(FunctionCallInfo fcinfo, Span span) {
  const auto average = sketch_arg<Sum>(fcinfo, 0).body.average(span);
  if (!average) PG_RETURN_NULL();
  return call_site<RowResult>(fcinfo).of({quotient(average->low.sum, average->low.count),
                                          quotient(average->high.sum, average->high.count)});
}

}  // namespace

const SqlFamily sliding_sum_family{.operations = operations_of<Sum>};

SKETCHES_EXPORT(sketches_sliding_sum_in, text_input<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_recv, binary_input<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_from_bytea, from_bytea<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_info, info<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_new, new_sketch<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_serialize, build_serialize<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_combine, build_combine<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_final, build_final<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_merge, merge_two<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_merge_step, merge_step<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_merge_final, merge_final<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_frame_push, frame_push<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_frame_pop, frame_pop<Sum>)
SKETCHES_EXPORT(sketches_sliding_sum_frame_final, frame_final<Sum>)

SKETCHES_STEP(sketches_sliding_count_by_time_step, Row<Sum, ByTime>)
SKETCHES_STEP(sketches_sliding_count_by_position_step, Row<Sum, ByPosition>)
SKETCHES_EXPORT(sketches_sliding_count_by_time_add, add_row<Row<Sum, ByTime>>)
SKETCHES_EXPORT(sketches_sliding_count_by_position_add, add_row<Row<Sum, ByPosition>>)
SKETCHES_EXPORT(sketches_sliding_count_by_text_add, add_row<Row<Sum, ByText>>)

SKETCHES_STEP(sketches_sliding_sum_by_time_step, Row<Sum, Converted<summand_of>, ByTime>)
SKETCHES_STEP(sketches_sliding_sum_by_position_step, Row<Sum, Converted<summand_of>, ByPosition>)
SKETCHES_EXPORT(sketches_sliding_sum_by_time_add, add_row<Row<Sum, Converted<summand_of>, ByTime>>)
SKETCHES_EXPORT(sketches_sliding_sum_by_position_add,
                add_row<Row<Sum, Converted<summand_of>, ByPosition>>)
SKETCHES_EXPORT(sketches_sliding_sum_by_text_add, add_row<Row<Sum, Converted<summand_of>, ByText>>)

SKETCHES_EXPORT(sketches_sliding_sum_trim_by_time, span_by_time<trimmed_unless_future<Sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_trim_by_start, span_by_start<trimmed_if_started<Sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_trim_by_position, span_by_position<trimmed<Sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_trim_by_text, span_by_text<trimmed_unless_future<Sum>>)
SKETCHES_EXPORT(sketches_sliding_count_by_time, span_by_time<total_estimate<&Sum::View::count>>)
SKETCHES_EXPORT(sketches_sliding_count_by_start, span_by_start<total_estimate<&Sum::View::count>>)
SKETCHES_EXPORT(sketches_sliding_count_by_position,
                span_by_position<total_estimate<&Sum::View::count>>)
SKETCHES_EXPORT(sketches_sliding_count_by_text, span_by_text<total_estimate<&Sum::View::count>>)
SKETCHES_EXPORT(sketches_sliding_count_bounds_by_time,
                span_by_time<total_bounds<&Sum::View::count>>)
SKETCHES_EXPORT(sketches_sliding_count_bounds_by_start,
                span_by_start<total_bounds<&Sum::View::count>>)
SKETCHES_EXPORT(sketches_sliding_count_bounds_by_position,
                span_by_position<total_bounds<&Sum::View::count>>)
SKETCHES_EXPORT(sketches_sliding_count_bounds_by_text,
                span_by_text<total_bounds<&Sum::View::count>>)
SKETCHES_EXPORT(sketches_sliding_sum_by_time, span_by_time<total_estimate<&Sum::View::sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_by_start, span_by_start<total_estimate<&Sum::View::sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_by_position, span_by_position<total_estimate<&Sum::View::sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_by_text, span_by_text<total_estimate<&Sum::View::sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_bounds_by_time, span_by_time<total_bounds<&Sum::View::sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_bounds_by_start, span_by_start<total_bounds<&Sum::View::sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_bounds_by_position,
                span_by_position<total_bounds<&Sum::View::sum>>)
SKETCHES_EXPORT(sketches_sliding_sum_bounds_by_text, span_by_text<total_bounds<&Sum::View::sum>>)
SKETCHES_EXPORT(sketches_sliding_avg_by_time, span_by_time<average>)
SKETCHES_EXPORT(sketches_sliding_avg_by_start, span_by_start<average>)
SKETCHES_EXPORT(sketches_sliding_avg_by_position, span_by_position<average>)
SKETCHES_EXPORT(sketches_sliding_avg_by_text, span_by_text<average>)
SKETCHES_EXPORT(sketches_sliding_avg_bounds_by_time, span_by_time<average_bounds>)
SKETCHES_EXPORT(sketches_sliding_avg_bounds_by_start, span_by_start<average_bounds>)
SKETCHES_EXPORT(sketches_sliding_avg_bounds_by_position, span_by_position<average_bounds>)
SKETCHES_EXPORT(sketches_sliding_avg_bounds_by_text, span_by_text<average_bounds>)

}  // namespace sketches::pg
