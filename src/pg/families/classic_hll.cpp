// The SQL functions of sketch_classic_hll.
#include "core/classic/estimate.hpp"
#include "core/classic/storage_spec.hpp"
#include "pg/families/classic_hash.hpp"
#include "pg/families/table.hpp"
#include "pg/server/rows.hpp"

namespace sketches::pg {
namespace {

// A column, as generic/columns.hpp describes them.
class ClassicValue {
 public:
  using Value = uint64_t;

  explicit ClassicValue(const auto& type_of_own) : hasher_(type_of_own().type) {}
  static bool skips(Datum /*datum*/) { return false; }

  Value read(Datum datum, KindView /*wanted*/) {
    return hasher_.is_hash_already() ? datum : hasher_.hash(datum, ClassicHll::Hash::seed);
  }
  [[gnu::always_inline]] bool try_read(Datum datum, Value& hash) const {
    hash = datum;
    return hasher_.is_hash_already() || hasher_.try_hash(datum, ClassicHll::Hash::seed, hash);
  }

 private:
  ClassicHasher hasher_;
};

struct HashSite : ClassicHasher {
  explicit HashSite(FunctionCallInfo fcinfo) : ClassicHasher(argument_type(fcinfo, 0).type) {}
};

}  // namespace

const SqlFamily classic_hll_family{.operations = operations_of<ClassicHll>,
                                   .without_part = keep_whole};

SKETCHES_EXPORT(sketches_classic_hll_in, text_input<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_recv, binary_input<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_from_bytea, from_bytea<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_info, info<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_new, new_sketch<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_serialize, build_serialize<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_combine, build_combine<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_final, build_final<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_merge, merge_two<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_merge_step, merge_step<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_merge_final, merge_final<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_frame_push, frame_push<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_frame_pop, frame_pop<ClassicHll>)
SKETCHES_EXPORT(sketches_classic_hll_frame_final, frame_final<ClassicHll>)

SKETCHES_STEP(sketches_classic_hll_step, Row<ClassicHll, ClassicValue>)
SKETCHES_EXPORT(sketches_classic_hll_add, add_row<Row<ClassicHll, ClassicValue>>)

SKETCHES_FUNCTION(sketches_classic_hll_hash) {
  return call_site<HashSite>(fcinfo).hash(PG_GETARG_DATUM(0), PG_GETARG_UINT32(1));
}

SKETCHES_FUNCTION(sketches_classic_hll_count) {
  PG_RETURN_INT64(sketch_arg<ClassicHll>(fcinfo, 0).body.count());
}

SKETCHES_FUNCTION(sketches_classic_hll_bounds) {
  return call_site<RowResult>(fcinfo).of(
      classic::bounds(sketch_arg<ClassicHll>(fcinfo, 0).body.census(), confidence_arg(fcinfo, 1)));
}

SKETCHES_FUNCTION(sketches_classic_hll_import) {
  return sketch_datum(Sketch<ClassicHll>(classic::import_spec(varlena_bytes(PG_GETARG_DATUM(0))),
                                         scalar_kind(KindCode::none)));
}

SKETCHES_FUNCTION(sketches_classic_hll_export) {
  if (PG_ARGISNULL(1)) fail(Cause::invalid_parameter, "expthresh must not be NULL");
  const classic::Cutoffs cutoffs{PG_GETARG_INT64(1),
                                 parameter_arg(fcinfo, 2, {"sparseon", 0, 1}) != 0};
  VarlenaBuffer out;
  classic::export_spec(sketch_arg<ClassicHll>(fcinfo, 0).body, cutoffs, out);
  fcinfo->isnull = PG_ARGISNULL(0);
  return out.finish();
}

}  // namespace sketches::pg
