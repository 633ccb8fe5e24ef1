// The SQL functions of sketch_hll.
#include "core/hll/estimate.hpp"
#include "core/hll/overlap.hpp"
#include "core/hll/registers.hpp"
#include "pg/families/table.hpp"
#include "pg/generic/fold.hpp"
#include "pg/server/rows.hpp"

extern "C" {
#include <catalog/pg_type.h>
}

namespace sketches::pg {
namespace {

Datum count_datum(Bytes stored) {
  return Int64GetDatum(nearest_count(hll::estimate(Stored<Hll>(stored).body.counts())));
}

template <auto part>
Datum overlap(FunctionCallInfo fcinfo) {
  const Stored<Hll> a = sketch_arg<Hll>(fcinfo, 0);
  const Stored<Hll> b = sketch_arg<Hll>(fcinfo, 1);
  require_compatible_kinds(a.kind, b.kind);
  return call_site<RowResult>(fcinfo).of(part(a.body, b.body, confidence_arg(fcinfo, 2)));
}

}  // namespace

const SqlFamily hll_family{.operations = operations_of<Hll>, .without_part = keep_whole};

SKETCHES_EXPORT(sketches_hll_in, text_input<Hll>)
SKETCHES_EXPORT(sketches_hll_recv, binary_input<Hll>)
SKETCHES_EXPORT(sketches_hll_from_bytea, from_bytea<Hll>)
SKETCHES_EXPORT(sketches_hll_info, info<Hll>)
SKETCHES_EXPORT(sketches_hll_new, new_sketch<Hll>)
SKETCHES_EXPORT(sketches_hll_serialize, build_serialize<Hll>)
SKETCHES_EXPORT(sketches_hll_combine, build_combine<Hll>)
SKETCHES_EXPORT(sketches_hll_final, build_final<Hll>)
SKETCHES_EXPORT(sketches_hll_merge, merge_two<Hll>)
SKETCHES_EXPORT(sketches_hll_merge_step, merge_step<Hll>)
SKETCHES_EXPORT(sketches_hll_merge_final, merge_final<Hll>)
SKETCHES_EXPORT(sketches_hll_frame_push, frame_push<Hll>)
SKETCHES_EXPORT(sketches_hll_frame_pop, frame_pop<Hll>)
SKETCHES_EXPORT(sketches_hll_frame_final, frame_final<Hll>)

SKETCHES_STEP(sketches_hll_step, Row<Hll, Hashed<Hll>>)
SKETCHES_EXPORT(sketches_hll_add, add_row<Row<Hll, Hashed<Hll>>>)
SKETCHES_EXPORT(sketches_hll_fold, fold_sketch<Hll>)
SKETCHES_EXPORT(sketches_hll_intersection, overlap<hll::intersection>)
SKETCHES_EXPORT(sketches_hll_difference, overlap<hll::difference>)

SKETCHES_FUNCTION(sketches_hll_count) { return count_datum(sketch_bytes<Hll>(fcinfo, 0)); }

// Counts from the stored form, so that the result always equals hll_count(hll_agg(...)).
SKETCHES_FUNCTION(sketches_hll_count_final) {
  return PG_ARGISNULL(0) ? Int64GetDatum(0) : count_datum(encoded_state<Hll>(fcinfo).content());
}

SKETCHES_FUNCTION(sketches_hll_bounds) {
  return call_site<RowResult>(fcinfo).of(
      hll::bounds(sketch_arg<Hll>(fcinfo, 0).body.counts(), confidence_arg(fcinfo, 1)));
}

SKETCHES_FUNCTION(sketches_hll_registers) {
  Vector<Datum> registers;
  for (const int16_t value : hll::registers(sketch_arg<Hll>(fcinfo, 0).body)) {
    registers.push_back(Int16GetDatum(value));
  }
  return array_datum({registers, nullptr}, TypeLayout(INT2OID));
}

SKETCHES_FUNCTION(sketches_hll_count_registers) {
  if (PG_ARGISNULL(0)) PG_RETURN_INT64(0);
  const ArrayItems items = array_items(unpacked(PG_GETARG_DATUM(0)), TypeLayout(INT2OID));
  Vector<int16_t> registers(items.values.size());
  for (size_t i = 0; i < registers.size(); ++i) {
    if (items.nulls[i]) hll::register_range.refuse("NULL");
    registers[i] = DatumGetInt16(items.values[i]);
  }
  PG_RETURN_INT64(nearest_count(hll::estimate_from_registers(registers)));
}

}  // namespace sketches::pg
