// The SQL functions of sketch_theta.
#include "core/theta/datasketches.hpp"
#include "core/theta/estimate.hpp"
#include "core/theta/set_operations.hpp"
#include "pg/families/table.hpp"
#include "pg/generic/fold.hpp"
#include "pg/server/rows.hpp"
#include "pg/server/slices.hpp"

namespace sketches::pg {
namespace {

// A sketch argument, of which only the hashes that are used get fetched. NULL is the empty sketch.
class SlicedSketch {
 public:
  SlicedSketch(FunctionCallInfo fcinfo, int argument)
      : value_(PG_ARGISNULL(argument) ? sketch_datum(Sketch<Theta>()) : PG_GETARG_DATUM(argument)),
        stored_(value_.source()) {}

  const Stored<Theta>& operator*() const { return stored_; }
  const Stored<Theta>* operator->() const { return &stored_; }

 private:
  SlicedValue value_;
  Stored<Theta> stored_;
};

// Never returns NULL, which theta_intersect_agg() would skip instead of taking it for the empty
// set.
template <auto operation>
Datum set_operation(FunctionCallInfo fcinfo) {
  const SlicedSketch a(fcinfo, 0);
  const SlicedSketch b(fcinfo, 1);
  return sketch_datum(operation(*a, *b));
}

Kind kind_of_type(ArgumentType argument) {
  return ValueType(argument.type, argument.collation).kind_of_null(scalar_kind(KindCode::none));
}

}  // namespace

const SqlFamily theta_family{.operations = operations_of<Theta>, .without_part = keep_whole};

SKETCHES_EXPORT(sketches_theta_in, text_input<Theta>)
SKETCHES_EXPORT(sketches_theta_recv, binary_input<Theta>)
SKETCHES_EXPORT(sketches_theta_from_bytea, from_bytea<Theta>)
SKETCHES_EXPORT(sketches_theta_info, info<Theta>)
SKETCHES_EXPORT(sketches_theta_new, new_sketch<Theta>)
SKETCHES_EXPORT(sketches_theta_serialize, build_serialize<Theta>)
SKETCHES_EXPORT(sketches_theta_combine, build_combine<Theta>)
SKETCHES_EXPORT(sketches_theta_final, build_final<Theta>)
SKETCHES_EXPORT(sketches_theta_merge, merge_two<Theta>)
SKETCHES_EXPORT(sketches_theta_merge_step, merge_step<Theta>)
SKETCHES_EXPORT(sketches_theta_merge_final, merge_final<Theta>)
SKETCHES_EXPORT(sketches_theta_frame_push, frame_push<Theta>)
SKETCHES_EXPORT(sketches_theta_frame_pop, frame_pop<Theta>)
SKETCHES_EXPORT(sketches_theta_frame_final, frame_final<Theta>)

SKETCHES_STEP(sketches_theta_step, Row<Theta, Hashed<Theta>>)
SKETCHES_EXPORT(sketches_theta_add, add_row<Row<Theta, Hashed<Theta>>>)
SKETCHES_EXPORT(sketches_theta_fold, fold_sketch<Theta>)

SKETCHES_EXPORT(sketches_theta_subtract, set_operation<theta::difference>)
SKETCHES_EXPORT(sketches_theta_intersect, set_operation<theta::intersection>)
SKETCHES_EXPORT(sketches_theta_intersect_step, merge_step<Theta, theta::Intersector>)
SKETCHES_EXPORT(sketches_theta_intersect_final, merge_final<Theta, theta::Intersector>)
SKETCHES_EXPORT(sketches_theta_intersect_frame_push, frame_push<Theta, theta::Intersector>)
SKETCHES_EXPORT(sketches_theta_intersect_frame_pop, frame_pop<Theta, theta::Intersector>)
SKETCHES_EXPORT(sketches_theta_intersect_frame_final, frame_final<Theta, theta::Intersector>)

SKETCHES_FUNCTION(sketches_theta_count) {
  PG_RETURN_INT64(theta::count(SlicedSketch(fcinfo, 0)->body));
}

SKETCHES_FUNCTION(sketches_theta_bounds) {
  return call_site<RowResult>(fcinfo).of(
      theta::bounds(SlicedSketch(fcinfo, 0)->body, confidence_arg(fcinfo, 1)));
}

SKETCHES_FUNCTION(sketches_theta_jaccard) {
  const SlicedSketch a(fcinfo, 0);
  const SlicedSketch b(fcinfo, 1);
  require_compatible_kinds(a->kind, b->kind);
  const auto [estimate, low, high] = theta::jaccard(a->body, b->body, confidence_arg(fcinfo, 2));
  return call_site<RowResult>(fcinfo).of(
      {Float8GetDatum(estimate), Float8GetDatum(low), Float8GetDatum(high)});
}

SKETCHES_FUNCTION(sketches_theta_import) {
  if (PG_ARGISNULL(0)) PG_RETURN_NULL();
  Sketch<Theta> sketch(theta::import_compact(varlena_bytes(PG_GETARG_DATUM(0))),
                       scalar_kind(KindCode::none));
  if (PG_NARGS() > 1) sketch.kind = kind_of_type(argument_type(fcinfo, 1));
  return sketch_datum(sketch);
}

SKETCHES_FUNCTION(sketches_theta_export) {
  VarlenaBuffer out;
  theta::export_compact(sketch_arg<Theta>(fcinfo, 0).body, out);
  return out.finish();
}

}  // namespace sketches::pg
