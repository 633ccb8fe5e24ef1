#include "pg/aggregates/distinct.hpp"

#include "pg/server/expressions.hpp"
#include "pg/server/extension.hpp"
#include "pg/server/versions.hpp"
#include "pg/value/scalar.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <mb/pg_wchar.h>
#include <utils/fmgroids.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {
namespace {

// Text in another encoding can fail to convert, and two characters can become one. A type such as
// citext has an equality of its own.
bool text_counts_exactly(Oid type, Oid collation) {
  if (type != TEXTOID && type != VARCHAROID && type != BPCHAROID && type != NAMEOID) return false;
  return (GetDatabaseEncoding() == PG_UTF8 || GetDatabaseEncoding() == PG_LATIN1) &&
         OidIsValid(collation) && get_collation_isdeterministic(collation);
}

// False for an enum or a composite type, which ALTER TYPE can change under a stored set, and for
// jsonb, which a set refuses if it is nested very deeply.
bool type_counts_exactly(Oid type, Oid collation) {
  // Arrays nest through domains. One level is left for a row around the value.
  for (int depth = 0; depth < max_nesting; ++depth) {
    type = getBaseType(type);
    if (const ScalarType* scalar = find_scalar(type)) {
      return scalar->kind == KindCode::string ? text_counts_exactly(type, collation)
                                              : scalar->kind != KindCode::jsonb;
    }
    // An oidvector has elements too, but not the equality of arrays.
    const Oid element = get_element_type(type);
    if (!OidIsValid(element) || get_array_type(element) != type) return false;
    type = element;
  }
  return false;
}

bool counts_exactly(Node* value) {
  const bool is_list = IsA(value, RowExpr) && exprType(value) == RECORDOID;
  List* fields = is_list ? castNode(RowExpr, value)->args : list_of(value);
  for (Node* field : Each<Node>(fields)) {
    if (!type_counts_exactly(exprType(field), exprCollation(field))) return false;
  }
  return fields != NIL;
}

}  // namespace

bool is_count_distinct(const Aggref* call) {
  return call->aggfnoid == F_COUNT_ANY && call->aggdistinct != NIL && call->aggorder == NIL;
}

Aggref* set_for(const Aggref* count_distinct) {
  const Oid function = own_function("set_agg", {ANYCOMPATIBLEOID});
  if (function == InvalidOid || !counts_exactly(argument_of(count_distinct))) return nullptr;
  Aggref* call = call_of(function, count_distinct);
  call->aggdistinct = NIL;
  nth<TargetEntry>(call->args, 0)->ressortgroupref = 0;
  forget_presorting(call);
  return call;
}

Node* count_of_sets(Node* sets) {
  if (!IsA(sets, Aggref))
    return call_on(own_function("set_count", {exprType(sets)}), list_of(sets));
  return as_node(call_of(internal_function("sketches_count_distinct", {exprType(sets)}),
                         castNode(Aggref, sets)));
}

}  // namespace sketches::pg
