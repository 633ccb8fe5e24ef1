#include "pg/rollup/history/widening.hpp"

#include "pg/rollup/session.hpp"

extern "C" {
#include <catalog/pg_enum.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <optimizer/optimizer.h>
#include <parser/parse_coerce.h>
#include <utils/builtins.h>
#include <utils/fmgrprotos.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

// An enum label that a row of the history has and `type` lacks, if any.
const char* missing_label(Oid history, AttrNumber column, Oid type) {
  PlainArray<Oid> values;
  for (const Level level : part_levels) {
    scan_level(history, level, [&](TupleTableSlot* row) {
      if (row->tts_isnull[column - 1]) return true;
      const Oid value = DatumGetObjectId(row->tts_values[column - 1]);
      Oid* place = std::ranges::lower_bound(values, value);
      if (place == values.end() || *place != value) values.insert(place, value);
      return true;
    });
  }
  for (const Oid value : values) {
    const Datum label = DirectFunctionCall1(enum_out, ObjectIdGetDatum(value));
    if (!SearchSysCacheExists2(ENUMTYPOIDNAME, ObjectIdGetDatum(type), label))
      return DatumGetCString(label);
  }
  return nullptr;
}

// Whether the labels that both enums have are in the same order.
bool have_same_order(Oid from, Oid to) {
  PlainArray<std::array<float4, 2>> orders;
  for_each_catalog_row(
      EnumRelationId, EnumTypIdSortOrderIndexId, {{Anum_pg_enum_enumtypid, from}},
      [&](HeapTuple row, TupleDesc) {
        const auto* own = form_of<FormData_pg_enum>(row);
        HeapTuple other = SearchSysCacheCopy2(ENUMTYPOIDNAME, ObjectIdGetDatum(to),
                                              CStringGetDatum(NameStr(own->enumlabel)));
        if (other != nullptr)
          orders.push_back({own->enumsortorder, form_of<FormData_pg_enum>(other)->enumsortorder});
        return true;
      });
  std::ranges::sort(orders);
  return std::ranges::is_sorted(orders, {}, [](const auto& both) { return both[1]; });
}

Widened by_label(Oid history, const Label::Column& column, Var* stored, Oid to, bool is_key) {
  if (const char* label = missing_label(history, stored->varattno, to)) {
    return {.obstacle = psprintf("It has %s with the label \"%s\", which %s lacks.", column.meaning,
                                 label, format_type_be(to))};
  }
  if (!is_key && !have_same_order(stored->vartype, to)) {
    return {.obstacle = psprintf("It has %s, and %s has the labels in another order.",
                                 column.meaning, format_type_be(to))};
  }
  CoerceViaIO* cast = makeNode(CoerceViaIO);
  cast->arg = &stored->xpr;
  cast->resulttype = to;
  cast->location = -1;
  return {as_node(cast)};
}

}  // namespace

// A sum of integers is a bigint, and must be able to follow its column to float8.
bool rounds_to_float(Oid from, Oid to, bool identifies) {
  if (to == FLOAT4OID) return from != FLOAT4OID && from != INT2OID;
  return to == FLOAT8OID && (from == NUMERICOID || (from == INT8OID && identifies));
}

Widened Widened::of(Oid history, const Label::Column& column, Node* wanted) {
  const AttrNumber number = get_attnum(history, column.name);
  if (number <= 0)
    return {.obstacle = psprintf("Its table has lost the column of %s.", column.meaning)};
  const Oid from = get_atttype(history, number);
  const Oid to = exprType(wanted);
  const bool is_key = !IsA(wanted, Aggref);
  Var* stored = makeVar(1, number, from, -1, InvalidOid, 0);
  if (from != to && type_is_enum(from) && type_is_enum(to))
    return by_label(history, column, stored, to, is_key);
  Node* value = coerce_to_target_type(nullptr, as_node(stored), from, to, exprTypmod(wanted),
                                      COERCION_IMPLICIT, COERCE_IMPLICIT_CAST, -1);
  if (value != nullptr && !contain_mutable_functions(value) &&
      !rounds_to_float(getBaseType(from), getBaseType(to), is_key))
    return {value};
  return {.obstacle = psprintf("It has %s, as %s, and %s is no wider type.", column.meaning,
                               format_type_be(from), format_type_be(to))};
}

}  // namespace sketches::pg::rollup
