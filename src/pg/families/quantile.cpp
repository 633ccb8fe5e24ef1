// The SQL functions that build and merge a sketch_quantile.
#include "core/quantile/quantile.hpp"

#include "pg/families/quantile_values.hpp"
#include "pg/families/table.hpp"

namespace sketches::pg {

using Numbers = OfKind<KindCode::number, real_of>;

const SqlFamily quantile_family{.operations = operations_of<Quantile>,
                                .without_part = take_out_part<Quantile, Quantile::without>};

SKETCHES_EXPORT(sketches_quantile_in, text_input<Quantile>)
SKETCHES_EXPORT(sketches_quantile_recv, binary_input<Quantile>)
SKETCHES_EXPORT(sketches_quantile_from_bytea, from_bytea<Quantile>)
SKETCHES_EXPORT(sketches_quantile_info, info<Quantile>)
SKETCHES_EXPORT(sketches_quantile_new, new_sketch<Quantile>)
SKETCHES_EXPORT(sketches_quantile_serialize, build_serialize<Quantile>)
SKETCHES_EXPORT(sketches_quantile_combine, build_combine<Quantile>)
SKETCHES_EXPORT(sketches_quantile_final, build_final<Quantile>)
SKETCHES_EXPORT(sketches_quantile_merge, merge_two<Quantile>)
SKETCHES_EXPORT(sketches_quantile_merge_step, merge_step<Quantile>)
SKETCHES_EXPORT(sketches_quantile_merge_final, merge_final<Quantile>)
SKETCHES_EXPORT(sketches_quantile_frame_push, frame_push<Quantile>)
SKETCHES_EXPORT(sketches_quantile_frame_pop, frame_pop<Quantile>)
SKETCHES_EXPORT(sketches_quantile_frame_final, frame_final<Quantile>)

SKETCHES_STEP(sketches_quantile_step, Row<Quantile, Numbers>)
SKETCHES_STEP(sketches_quantile_weighted_step, Row<Quantile, Numbers, Weight>)
SKETCHES_EXPORT(sketches_quantile_add, add_row<Row<Quantile, Numbers, Weight>>)

SKETCHES_STEP(sketches_quantile_interval_step, Row<Quantile, OfKind<KindCode::interval>>)
SKETCHES_STEP(sketches_quantile_interval_weighted_step,
              Row<Quantile, OfKind<KindCode::interval>, Weight>)
SKETCHES_EXPORT(sketches_quantile_interval_add,
                add_row<Row<Quantile, OfKind<KindCode::interval>, Weight>>)

SKETCHES_STEP(sketches_quantile_timestamptz_step, Row<Quantile, OfKind<KindCode::timestamptz>>)
SKETCHES_STEP(sketches_quantile_timestamptz_weighted_step,
              Row<Quantile, OfKind<KindCode::timestamptz>, Weight>)
SKETCHES_EXPORT(sketches_quantile_timestamptz_add,
                add_row<Row<Quantile, OfKind<KindCode::timestamptz>, Weight>>)

SKETCHES_STEP(sketches_quantile_timestamp_step, Row<Quantile, OfKind<KindCode::timestamp>>)
SKETCHES_STEP(sketches_quantile_timestamp_weighted_step,
              Row<Quantile, OfKind<KindCode::timestamp>, Weight>)
SKETCHES_EXPORT(sketches_quantile_timestamp_add,
                add_row<Row<Quantile, OfKind<KindCode::timestamp>, Weight>>)

SKETCHES_STEP(sketches_quantile_date_step, Row<Quantile, OfKind<KindCode::date>>)
SKETCHES_STEP(sketches_quantile_date_weighted_step, Row<Quantile, OfKind<KindCode::date>, Weight>)
SKETCHES_EXPORT(sketches_quantile_date_add, add_row<Row<Quantile, OfKind<KindCode::date>, Weight>>)

}  // namespace sketches::pg
