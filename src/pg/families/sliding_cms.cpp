// The SQL functions of sketch_sliding_cms.
#include "core/sliding/frequency.hpp"
#include "pg/families/sliding_clock.hpp"
#include "pg/families/table.hpp"
#include "pg/generic/lookup.hpp"
#include "pg/server/rows.hpp"

namespace sketches::pg {
namespace {

using sliding::Frequency;
using sliding::Span;

// The server always fills in a default argument, so the default of `epsilon` is NaN, for "not
// given".
Datum new_frequencies(FunctionCallInfo fcinfo) {
  const bool has_epsilon = PG_ARGISNULL(2) || !std::isnan(PG_GETARG_FLOAT8(2));
  const Arguments given = arguments_from(fcinfo, 0).first(has_epsilon ? 3 : 2);
  return sketch_datum(Sketch<Frequency>(params_of<Frequency>(given)));
}

Datum frequency_estimate(FunctionCallInfo fcinfo, Span span) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  PG_RETURN_INT64(call_site<Lookup>(fcinfo).answer<Frequency>(
      fcinfo,
      [&](const Frequency::View& sketch, uint64_t hash) { return sketch.count(hash, span); }));
}

Datum frequency_bounds(FunctionCallInfo fcinfo, Span span) {
  const Confidence confidence = confidence_arg(fcinfo, 4);
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  return call_site<BoundsLookup>(fcinfo).answer<Frequency>(
      fcinfo, [&](const Frequency::View& sketch, uint64_t hash) {
        return sketch.bounds(hash, span, confidence);
      });
}

}  // namespace

const SqlFamily sliding_cms_family{.operations = operations_of<Frequency>};

SKETCHES_EXPORT(sketches_sliding_cms_in, text_input<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_recv, binary_input<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_from_bytea, from_bytea<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_info, info<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_new, new_frequencies)
SKETCHES_EXPORT(sketches_sliding_cms_serialize, build_serialize<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_combine, build_combine<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_final, build_final<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_merge, merge_two<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_merge_step, merge_step<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_merge_final, merge_final<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_frame_push, frame_push<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_frame_pop, frame_pop<Frequency>)
SKETCHES_EXPORT(sketches_sliding_cms_frame_final, frame_final<Frequency>)

SKETCHES_STEP(sketches_sliding_cms_by_time_step, Row<Frequency, Hashed<Frequency>, ByTime>)
SKETCHES_STEP(sketches_sliding_cms_by_position_step, Row<Frequency, Hashed<Frequency>, ByPosition>)
SKETCHES_EXPORT(sketches_sliding_cms_by_time_add,
                add_row<Row<Frequency, Hashed<Frequency>, ByTime>>)
SKETCHES_EXPORT(sketches_sliding_cms_by_position_add,
                add_row<Row<Frequency, Hashed<Frequency>, ByPosition>>)
SKETCHES_EXPORT(sketches_sliding_cms_by_text_add,
                add_row<Row<Frequency, Hashed<Frequency>, ByText>>)

SKETCHES_EXPORT(sketches_sliding_cms_trim_by_time, span_by_time<trimmed_unless_future<Frequency>>)
SKETCHES_EXPORT(sketches_sliding_cms_trim_by_start, span_by_start<trimmed_if_started<Frequency>>)
SKETCHES_EXPORT(sketches_sliding_cms_trim_by_position, span_by_position<trimmed<Frequency>>)
SKETCHES_EXPORT(sketches_sliding_cms_trim_by_text, span_by_text<trimmed_unless_future<Frequency>>)
SKETCHES_EXPORT(sketches_sliding_frequency_by_time, span_by_time<frequency_estimate, 2>)
SKETCHES_EXPORT(sketches_sliding_frequency_by_start, span_by_start<frequency_estimate, 2>)
SKETCHES_EXPORT(sketches_sliding_frequency_by_position, span_by_position<frequency_estimate, 2>)
SKETCHES_EXPORT(sketches_sliding_frequency_by_text, span_by_text<frequency_estimate, 2>)
SKETCHES_EXPORT(sketches_sliding_frequency_bounds_by_time, span_by_time<frequency_bounds, 2>)
SKETCHES_EXPORT(sketches_sliding_frequency_bounds_by_start, span_by_start<frequency_bounds, 2>)
SKETCHES_EXPORT(sketches_sliding_frequency_bounds_by_position,
                span_by_position<frequency_bounds, 2>)
SKETCHES_EXPORT(sketches_sliding_frequency_bounds_by_text, span_by_text<frequency_bounds, 2>)

}  // namespace sketches::pg
