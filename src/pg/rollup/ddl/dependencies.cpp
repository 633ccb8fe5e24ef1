#include "pg/rollup/ddl/dependencies.hpp"

#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/define/definition.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/dependency.h>
#include <catalog/pg_depend.h>
#include <catalog/pg_operator.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_type.h>
#include <rewrite/rewriteSupport.h>
}

namespace sketches::pg::rollup {
namespace {

bool leads_to(Oid catalog, Oid object, Oid function, List*& seen) {
  for (const Oid next_catalog : {ProcedureRelationId, OperatorRelationId}) {
    for (const Oid next : dependencies_of(catalog, object, next_catalog)) {
      if (next_catalog == ProcedureRelationId) {
        if (next == function) return true;
        if (list_member_oid(seen, next)) continue;
        seen = lappend_oid(seen, next);
      }
      if (leads_to(next_catalog, next, function, seen)) return true;
    }
  }
  return false;
}

bool is_made_of(Oid type, Oid part) {
  type = getBaseType(type);
  if (type == part) return true;
  if (type < FirstNormalObjectId) return false;
  if (get_element_type(type) != InvalidOid) return is_made_of(get_element_type(type), part);
  const Oid fields = get_typ_typrelid(type);
  for (AttrNumber field = 1; fields != InvalidOid && get_attname(fields, field, true) != nullptr;
       ++field) {
    const Oid inner = get_atttype(fields, field);
    if (inner != InvalidOid && is_made_of(inner, part)) return true;
  }
  return false;
}

}  // namespace

bool is_used(Oid catalog, Oid object) {
  bool has_user = false;
  for_each_catalog_row(DependRelationId, DependReferenceIndexId,
                       {{Anum_pg_depend_refclassid, catalog}, {Anum_pg_depend_refobjid, object}},
                       [&](HeapTuple row, TupleDesc) {
                         has_user = form_of<FormData_pg_depend>(row)->deptype == DEPENDENCY_NORMAL;
                         return !has_user;
                       });
  return has_user;
}

bool is_type_used(Oid type) {
  return is_used(TypeRelationId, type) || is_used(TypeRelationId, get_array_type(type));
}

bool calls(const Objects& objects, Oid function) {
  List* seen = NIL;
  return leads_to(RewriteRelationId, get_rewrite_oid(objects.view, ViewSelectRuleName, true),
                  function, seen);
}

bool reads_type(const Objects& objects, Oid type) {
  const auto marker = Marker::of(objects.view);
  if (!marker) return false;
  Query* query = marker->query;
  return any_node(
      list_of(query->jointree->quals, Outputs::of(query).columns, Outputs::of(query).having),
      [=](Node* node) {
        return (IsA(node, Var) || IsA(node, Const) || IsA(node, FuncExpr) || IsA(node, RowExpr)) &&
               is_made_of(exprType(node), type);
      });
}

}  // namespace sketches::pg::rollup
