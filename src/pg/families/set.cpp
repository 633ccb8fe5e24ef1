// The SQL functions of sketch_set.
#include "core/set/set.hpp"
#include "pg/families/table.hpp"
#include "pg/server/toast_cache.hpp"

namespace sketches::pg {
namespace {

// The column of set_agg() and set_add(). The common types reach the set with no copy.
struct Member : AnyValue {
  using AnyValue::AnyValue;
  using Value = Set::Value;

  Value read(Datum datum, KindView wanted) { return Value(reader_.bytes(datum, wanted)); }
  [[gnu::always_inline]] bool try_read(Datum datum, Value& value) const {
    return reader_.try_read_in_place(datum, [&](auto in_place) { value = Value(in_place); });
  }
};

using SetRow = Row<Set, Member>;

}  // namespace

// A value may point into its row, so its bytes are what is set aside. Each record is one value.
template <>
class PackedRows<SetRow> {
 public:
  static size_t size_of(const SetRow::Values& values) { return std::get<0>(values).size(); }
  static void write(const SetRow::Values& values, uint8_t* to) { std::get<0>(values).write(to); }
  static void add_all(Bytes record, Sketch<Set>& sketch) { sketch.body.add(Set::Value(record)); }
};

namespace {

// The call site of set_contains(). It tries only the value as it is given, and none of the other
// readings that a lookup in a sketch tries, since those would find values that are not in the set.
class Membership {
 public:
  explicit Membership(FunctionCallInfo fcinfo) : value_(argument_type(fcinfo, 1)) {}

  bool test(FunctionCallInfo fcinfo) {
    if (PG_ARGISNULL(0)) return false;
    const Stored<Set> stored(sets_.open(PG_GETARG_DATUM(0)));
    const Bytes value = value_.bytes(PG_GETARG_DATUM(1), stored.kind);
    require_compatible_kinds(stored.kind, value_.kind());
    return stored.body.contains(Set::Value(value));
  }

 private:
  ValueReader value_;
  ToastCache sets_;
};

template <Set (*operation)(const Set::View&, const Set::View&)>
Datum set_operation(FunctionCallInfo fcinfo) {
  const Stored<Set> a = sketch_arg<Set>(fcinfo, 0);
  const Stored<Set> b = sketch_arg<Set>(fcinfo, 1);
  const Kind kind = unify_kinds(a.kind, b.kind);
  return sketch_datum(Sketch<Set>(operation(a.body, b.body), kind));
}

}  // namespace

const SqlFamily set_family{.operations = operations_of<Set>, .without_part = keep_whole};

SKETCHES_EXPORT(sketches_set_in, text_input<Set>)
SKETCHES_EXPORT(sketches_set_recv, binary_input<Set>)
SKETCHES_EXPORT(sketches_set_from_bytea, from_bytea<Set>)
SKETCHES_EXPORT(sketches_set_info, info<Set>)
SKETCHES_EXPORT(sketches_set_new, new_sketch<Set>)
SKETCHES_EXPORT(sketches_set_serialize, build_serialize<Set>)
SKETCHES_EXPORT(sketches_set_combine, build_combine<Set>)
SKETCHES_EXPORT(sketches_set_final, build_final<Set>)
SKETCHES_EXPORT(sketches_set_merge_step, merge_step<Set>)
SKETCHES_EXPORT(sketches_set_merge_final, merge_final<Set>)
SKETCHES_EXPORT(sketches_set_frame_push, frame_push<Set>)
SKETCHES_EXPORT(sketches_set_frame_pop, frame_pop<Set>)
SKETCHES_EXPORT(sketches_set_frame_final, frame_final<Set>)

SKETCHES_STEP(sketches_set_step, SetRow)
SKETCHES_EXPORT(sketches_set_add, add_row<SetRow>)

SKETCHES_EXPORT(sketches_set_intersect, set_operation<Set::intersection>)
SKETCHES_EXPORT(sketches_set_subtract, set_operation<Set::difference>)

// Two sets merge in one pass, where merge_two() would sort one of them again.
SKETCHES_FUNCTION(sketches_set_merge) {
  if (PG_ARGISNULL(0) || PG_ARGISNULL(1)) return merge_two<Set>(fcinfo);
  return set_operation<Set::union_of>(fcinfo);
}

SKETCHES_FUNCTION(sketches_set_count) {
  if (PG_ARGISNULL(0)) PG_RETURN_INT64(0);
  return UInt64GetDatum(Stored<Set>(SlicedValue(PG_GETARG_DATUM(0)).source()).body.size());
}

SKETCHES_FUNCTION(sketches_set_contains) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  PG_RETURN_BOOL(call_site<Membership>(fcinfo).test(fcinfo));
}

}  // namespace sketches::pg
