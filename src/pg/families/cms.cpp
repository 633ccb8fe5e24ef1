// The SQL functions of sketch_cms.
#include "core/cms/estimate.hpp"
#include "pg/families/table.hpp"
#include "pg/generic/lookup.hpp"
#include "pg/server/rows.hpp"

namespace sketches::pg {
namespace {

std::pair<Cms::View, Cms::View> two_of_a_kind(FunctionCallInfo fcinfo) {
  const Stored<Cms> a = sketch_arg<Cms>(fcinfo, 0);
  const Stored<Cms> b = sketch_arg<Cms>(fcinfo, 1);
  require_compatible_kinds(a.kind, b.kind);
  return {a.body, b.body};
}

std::optional<Datum> subtract_exactly(Datum whole, Datum part) {
  Sketch<Cms> rest{Stored<Cms>(varlena_bytes(whole))};
  rest.body.subtract(Stored<Cms>(varlena_bytes(part)).body);
  if (!rest.body.has_form_of_its_values()) return std::nullopt;
  return sketch_datum(rest);
}

std::optional<Cms> without(const Cms::View& whole, const Cms::View& part) {
  // A part is never coarser than the whole, though subtraction would take one that is.
  if (whole.params().common(part.params()) != whole.params() || part.form() > whole.form())
    return std::nullopt;
  Cms rest(whole.params());
  rest.merge(whole);
  rest.subtract(part);
  return rest;
}

}  // namespace

const SqlFamily cms_family{.operations = operations_of<Cms>,
                           .subtract_exactly = subtract_exactly,
                           .without_part = take_out_part<Cms, without>};

SKETCHES_EXPORT(sketches_cms_in, text_input<Cms>)
SKETCHES_EXPORT(sketches_cms_recv, binary_input<Cms>)
SKETCHES_EXPORT(sketches_cms_from_bytea, from_bytea<Cms>)
SKETCHES_EXPORT(sketches_cms_info, info<Cms>)
SKETCHES_EXPORT(sketches_cms_new, new_sketch<Cms>)
SKETCHES_EXPORT(sketches_cms_serialize, build_serialize<Cms>)
SKETCHES_EXPORT(sketches_cms_combine, build_combine<Cms>)
SKETCHES_EXPORT(sketches_cms_final, build_final<Cms>)
SKETCHES_EXPORT(sketches_cms_merge, merge_two<Cms>)
SKETCHES_EXPORT(sketches_cms_merge_step, merge_step<Cms>)
SKETCHES_EXPORT(sketches_cms_merge_final, merge_final<Cms>)
SKETCHES_EXPORT(sketches_cms_frame_push, frame_push<Cms>)
SKETCHES_EXPORT(sketches_cms_frame_pop, frame_pop<Cms>)
SKETCHES_EXPORT(sketches_cms_frame_final, frame_final<Cms>)

SKETCHES_STEP(sketches_cms_step, Row<Cms, Hashed<Cms>>)
SKETCHES_STEP(sketches_cms_weighted_step, Row<Cms, Hashed<Cms>, Weight>)
SKETCHES_EXPORT(sketches_cms_add, add_row<Row<Cms, Hashed<Cms>, Weight>>)

SKETCHES_FUNCTION(sketches_cms_count) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  return Int64GetDatum(
      call_site<Lookup>(fcinfo).answer<Cms>(fcinfo, [](const Cms::View& sketch, uint64_t hash) {
        return static_cast<int64_t>(sketch.count(hash));
      }));
}

SKETCHES_FUNCTION(sketches_cms_bounds) {
  const Confidence confidence = confidence_arg(fcinfo, 2);
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  return call_site<BoundsLookup>(fcinfo).answer<Cms>(fcinfo,
                                                     [&](const Cms::View& sketch, uint64_t hash) {
                                                       return cms::bounds(sketch, hash, confidence);
                                                     });
}

SKETCHES_FUNCTION(sketches_cms_total) {
  if (PG_ARGISNULL(0)) PG_RETURN_INT64(0);
  return UInt64GetDatum(
      Stored<Cms>(call_site<ToastCache>(fcinfo).open(PG_GETARG_DATUM(0))).body.total());
}

SKETCHES_FUNCTION(sketches_cms_inner_product) {
  const auto [a, b] = two_of_a_kind(fcinfo);
  PG_RETURN_INT64(cms::inner_product(a, b));
}

SKETCHES_FUNCTION(sketches_cms_inner_product_bounds) {
  const auto [a, b] = two_of_a_kind(fcinfo);
  return call_site<RowResult>(fcinfo).of(
      cms::inner_product_bounds(a, b, confidence_arg(fcinfo, 2)));
}

SKETCHES_FUNCTION(sketches_cms_subtract) {
  if (PG_ARGISNULL(1)) return argument_as_result(fcinfo, 0);
  Sketch<Cms> rest(sketch_arg<Cms>(fcinfo, 0));
  const Stored<Cms> part = sketch_arg<Cms>(fcinfo, 1);
  require_compatible_kinds(rest.kind, part.kind);
  rest.body.subtract(part.body);
  return PG_ARGISNULL(0) ? argument_as_result(fcinfo, 0) : sketch_datum(rest);
}

SKETCHES_FUNCTION(sketches_cms_width) {
  PG_RETURN_INT32(cms::width_for(parameter_arg(fcinfo, 0, cms::epsilon_range)));
}

SKETCHES_FUNCTION(sketches_cms_depth) {
  PG_RETURN_INT32(cms::depth_for(parameter_arg(fcinfo, 0, cms::delta_range)));
}

}  // namespace sketches::pg
