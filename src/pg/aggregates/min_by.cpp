// min_by() and max_by(), for values and ranks of any types. The rank is the argument `by`.
#include "pg/server/call.hpp"

extern "C" {
#include <access/detoast.h>
#include <access/htup_details.h>
#include <catalog/pg_type.h>
#include <parser/parse_oper.h>
#include <utils/datum.h>
#include <utils/lsyscache.h>
#include <utils/sortsupport.h>
#include <utils/typcache.h>
}

namespace sketches::pg {
namespace {

enum class Wanted { least, greatest };

struct TypedValue {
  Oid type;
  int16 length;
  bool is_by_value;
  bool is_null;
  Datum datum;

  static TypedValue null_of(Oid type) {
    TypedValue value{type, 0, false, true, 0};
    get_typlenbyval(type, &value.length, &value.is_by_value);
    return value;
  }

  // Frees the old datum, and copies the new one into the current memory context.
  void replace_by(const TypedValue& other) {
    if (!is_by_value && !is_null) pfree(DatumGetPointer(datum));
    *this = other;
    if (!is_by_value && !is_null) datum = datumCopy(datum, false, length);
  }

  [[nodiscard]] std::string_view image() const {
    if (is_by_value) return {reinterpret_cast<const char*>(&datum), static_cast<size_t>(length)};
    if (length != -1) return {DatumGetPointer(datum), datumGetSize(datum, false, length)};
    const varlena* plain = PG_DETOAST_DATUM_PACKED(datum);
    return {VARDATA_ANY(plain), VARSIZE_ANY_EXHDR(plain)};
  }
};

// An aggregate's state is the best row so far.
struct RankedRow {
  TypedValue value;
  TypedValue rank;
};

// The order of rows, for the calls from one place in a query.
class Ranking {
 public:
  static Ranking& of(FunctionCallInfo fcinfo, const RankedRow* model = nullptr) {
    void*& cached = fcinfo->flinfo->fn_extra;
    if (cached != nullptr) return *static_cast<Ranking*>(cached);
    MemoryContext outer = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
    const auto argument = [=](int place) {
      return TypedValue::null_of(get_fn_expr_argtype(fcinfo->flinfo, place));
    };
    cached = new (palloc(sizeof(Ranking))) Ranking(
        model != nullptr ? *model : RankedRow{argument(1), argument(2)}, PG_GET_COLLATION());
    MemoryContextSwitchTo(outer);
    return *static_cast<Ranking*>(cached);
  }

  const RankedRow& row_of(NullableDatum value, Datum rank) {
    row_.value.datum = value.value;
    row_.value.is_null = value.isnull;
    row_.rank.datum = rank;
    row_.rank.is_null = false;
    return row_;
  }

  // Ties go to a value that is not NULL, then by the values' order, and last by their bytes.
  bool prefers(const RankedRow& one, const RankedRow& other, Wanted wanted) {
    int order = ApplySortComparator(one.rank.datum, false, other.rank.datum, false, &by_rank_);
    if (order == 0 && (one.value.is_null || other.value.is_null)) return !one.value.is_null;
    if (order == 0 && can_compare(one.value))
      order = ApplySortComparator(one.value.datum, false, other.value.datum, false, &by_value_);
    if (order == 0) order = one.value.image().compare(other.value.image());
    return wanted == Wanted::least ? order < 0 : order > 0;
  }

 private:
  Ranking(const RankedRow& model, Oid collation) : row_(model) {
    Oid less = InvalidOid;
    get_sort_group_operators(model.rank.type, true, false, false, &less, nullptr, nullptr, nullptr);
    prepare(by_rank_, less, collation);
    less = lookup_type_cache(model.value.type, TYPECACHE_LT_OPR)->lt_opr;
    if (less != InvalidOid) prepare(by_value_, less, collation);
  }

  // For an anonymous record, only the value itself tells whether its fields can be sorted.
  [[nodiscard]] bool can_compare(const TypedValue& value) const {
    if (by_value_.comparator == nullptr || value.type == RECORDARRAYOID) return false;
    if (value.type != RECORDOID) return true;
    HeapTupleHeader row = DatumGetHeapTupleHeader(value.datum);
    TupleDesc fields =
        lookup_rowtype_tupdesc(HeapTupleHeaderGetTypeId(row), HeapTupleHeaderGetTypMod(row));
    bool has_order = true;
    for (int place = 0; place < fields->natts; ++place) {
      const Oid type = TupleDescAttr(fields, place)->atttypid;
      has_order &=
          type == InvalidOid || (type != RECORDOID && type != RECORDARRAYOID &&
                                 lookup_type_cache(type, TYPECACHE_LT_OPR)->lt_opr != InvalidOid);
    }
    ReleaseTupleDesc(fields);
    return has_order;
  }

  static void prepare(SortSupportData& order, Oid less, Oid collation) {
    order.ssup_cxt = CurrentMemoryContext;
    order.ssup_collation = collation;
    PrepareSortSupportFromOrderingOp(less, &order);
  }

  RankedRow row_;
  SortSupportData by_rank_{};
  SortSupportData by_value_{};  // with no comparator if the type has no order
};

RankedRow* state_in(FunctionCallInfo fcinfo, int place) {
  aggregate_context(fcinfo);  // Another caller could pass anything for a state.
  return PG_ARGISNULL(place) ? nullptr : reinterpret_cast<RankedRow*>(PG_GETARG_POINTER(place));
}

Datum state_with(FunctionCallInfo fcinfo, const RankedRow& row, Wanted wanted) {
  RankedRow* best = state_in(fcinfo, 0);
  if (best != nullptr && !Ranking::of(fcinfo, best).prefers(row, *best, wanted))
    return PointerGetDatum(best);
  MemoryContext outer = MemoryContextSwitchTo(aggregate_context(fcinfo));
  if (best == nullptr) {
    best = static_cast<RankedRow*>(palloc0(sizeof(RankedRow)));
    best->value.is_null = best->rank.is_null = true;
  }
  best->value.replace_by(row.value);
  best->rank.replace_by(row.rank);
  MemoryContextSwitchTo(outer);
  return PointerGetDatum(best);
}

template <Wanted wanted>
Datum step(FunctionCallInfo fcinfo) {
  if (PG_ARGISNULL(2)) return argument_as_result(fcinfo, 0);
  return state_with(fcinfo, Ranking::of(fcinfo).row_of(fcinfo->args[1], PG_GETARG_DATUM(2)),
                    wanted);
}

template <Wanted wanted>
Datum combine(FunctionCallInfo fcinfo) {
  const RankedRow* other = state_in(fcinfo, 1);
  return other == nullptr ? argument_as_result(fcinfo, 0) : state_with(fcinfo, *other, wanted);
}

template <TypedValue RankedRow::*part>
Datum finish(FunctionCallInfo fcinfo) {
  const RankedRow* best = state_in(fcinfo, 0);
  if (best == nullptr || (best->*part).is_null) PG_RETURN_NULL();
  return (best->*part).datum;
}

}  // namespace

SKETCHES_EXPORT(sketches_min_by_step, step<Wanted::least>)
SKETCHES_EXPORT(sketches_max_by_step, step<Wanted::greatest>)
SKETCHES_EXPORT(sketches_min_by_combine, combine<Wanted::least>)
SKETCHES_EXPORT(sketches_max_by_combine, combine<Wanted::greatest>)
SKETCHES_EXPORT(sketches_ranked_value, finish<&RankedRow::value>)
SKETCHES_EXPORT(sketches_ranked_rank, finish<&RankedRow::rank>)

// The serialized state never outlives its query, so its format need not be portable.
SKETCHES_FUNCTION(sketches_ranked_serialize) {
  const RankedRow& row = *state_in(fcinfo, 0);
  size_t size = VARHDRSZ + sizeof row;
  for (const TypedValue& part : {row.value, row.rank})
    size += datumEstimateSpace(part.datum, part.is_null, part.is_by_value, part.length);
  auto* bytes = static_cast<bytea*>(palloc(size));
  SET_VARSIZE(bytes, size);
  memcpy(VARDATA(bytes), &row, sizeof row);
  char* next = VARDATA(bytes) + sizeof row;
  for (const TypedValue& part : {row.value, row.rank})
    datumSerialize(part.datum, part.is_null, part.is_by_value, part.length, &next);
  return PointerGetDatum(bytes);
}

SKETCHES_FUNCTION(sketches_ranked_deserialize) {
  aggregate_context(fcinfo);  // Another caller could pass any bytes.
  char* next = VARDATA_ANY(PG_GETARG_BYTEA_PP(0));
  auto* row = static_cast<RankedRow*>(memcpy(palloc(sizeof(RankedRow)), next, sizeof(RankedRow)));
  next += sizeof(RankedRow);
  for (TypedValue* part : {&row->value, &row->rank})
    part->datum = datumRestore(&next, &part->is_null);
  return PointerGetDatum(row);
}

}  // namespace sketches::pg
