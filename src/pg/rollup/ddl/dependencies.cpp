#include "pg/rollup/ddl/dependencies.hpp"

#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/define/definition.hpp"
#include "pg/server/extension.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/dependency.h>
#include <catalog/pg_depend.h>
#include <catalog/pg_language.h>
#include <catalog/pg_operator.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_type.h>
#include <rewrite/rewriteSupport.h>
#include <utils/builtins.h>
#include <utils/catcache.h>
#include <utils/memutils.h>
}

namespace sketches::pg::rollup {
namespace {

// What could be identifiers in a text of any language, spelt as the catalogs have them.
struct Names {
  List* all = NIL;
  List* called = NIL;  // those before a parenthesis

  void add_those_in(const char* text) {
    const auto is_letter = [](char c) {
      return IS_HIGHBIT_SET(c) || c == '_' || c == '$' || isalnum(c) != 0;
    };
    for (const char* start = text; *start != '\0'; ++start) {
      if (const char* end = *start == '"' ? strchr(start + 1, '"') : nullptr)
        add(pnstrdup(start + 1, end - start - 1), end + 1);
      if (!is_letter(*start) || (start > text && is_letter(start[-1]))) continue;
      const char* end = start;
      while (is_letter(*end)) ++end;
      add(downcase_identifier(start, static_cast<int>(end - start), false, false), end);
    }
  }

  void add(char* name, const char* rest) {
    truncate_identifier(name, static_cast<int>(strlen(name)), false);
    all = lappend(all, makeString(name));
    if (rest[strspn(rest, " \t\r\n")] == '(') called = lappend(called, name);
  }
};

// The server doesn't know what a quoted body calls, so any function that it names may be called. A
// rollup runs with no schema of the user's in its path, so the body or its settings must name the
// function's schema too.
void add_functions_named_by(Oid caller, PlainArray<Oid>& functions) {
  HeapTuple row = SearchSysCacheCopy1(PROCOID, ObjectIdGetDatum(caller));
  if (row == nullptr || form_of<FormData_pg_proc>(row)->prolang == ClanguageId) return;
  Names names;
  bool is_null = false;
  names.add_those_in(
      TextDatumGetCString(SysCacheGetAttr(PROCOID, row, Anum_pg_proc_prosrc, &is_null)));
  const Datum settings = SysCacheGetAttr(PROCOID, row, Anum_pg_proc_proconfig, &is_null);
  if (!is_null) {
    names.add_those_in(TextDatumGetCString(
        OidFunctionCall2(F_ARRAY_TO_STRING_ANYARRAY_TEXT, settings, CStringGetTextDatum(" "))));
  }
  for (const char* name : Each<char>(names.called)) {
    CatCList* overloads = SearchSysCacheList1(PROCNAMEARGSNSP, CStringGetDatum(name));
    for (CatCTup* overload : std::span(overloads->members, overloads->n_members)) {
      const auto* function = form_of<FormData_pg_proc>(&overload->tuple);
      char* schema = get_namespace_name(function->pronamespace);
      if (schema != nullptr && list_member(names.all, makeString(schema)))
        functions.push_back(function->oid);
    }
    ReleaseSysCacheList(overloads);
  }
}

bool leads_to(Oid catalog, Oid object, Oid function, List*& seen) {
  for (const Oid next_catalog : {ProcedureRelationId, OperatorRelationId}) {
    PlainArray<Oid> used = dependencies_of(catalog, object, next_catalog);
    if (catalog == ProcedureRelationId && next_catalog == ProcedureRelationId)
      add_functions_named_by(object, used);
    for (const Oid next : used) {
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
  for (const Oid inner :
       {get_element_type(type), get_range_subtype(type), get_multirange_range(type)}) {
    if (inner != InvalidOid) return is_made_of(inner, part);
  }
  const Oid fields = get_typ_typrelid(type);
  for (AttrNumber field = 1; fields != InvalidOid && get_attname(fields, field, true) != nullptr;
       ++field) {
    const Oid inner = get_atttype(fields, field);
    if (inner != InvalidOid && is_made_of(inner, part)) return true;
  }
  return false;
}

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

}  // namespace

bool is_type_used(Oid type) {
  return is_used(TypeRelationId, type) || is_used(TypeRelationId, get_array_type(type));
}

bool holds_rows_of(Oid table, Oid relation) {
  const Oid type = get_rel_type_id(table);
  return type != InvalidOid && is_made_of(type, get_rel_type_id(relation));
}

bool calls(const Objects& objects, Oid function) {
  // Most rollups call no function of a user's. Remembering which saves a search at each DDL on a
  // function.
  static List* calling_none = NIL;
  static uint64 known_version = 0;
  if (const uint64 version = registry_version(); std::exchange(known_version, version) != version)
    list_free(std::exchange(calling_none, NIL));
  if (list_member_oid(calling_none, objects.view)) return false;

  List* seen = NIL;
  if (leads_to(RewriteRelationId, get_rewrite_oid(objects.view, ViewSelectRuleName, true), function,
               seen))
    return true;
  for (int place = 0; place < list_length(seen); ++place) {
    if (!is_own_function(list_nth_oid(seen, place))) return false;
  }
  MemoryContext outer = MemoryContextSwitchTo(CacheMemoryContext);
  calling_none = lappend_oid(calling_none, objects.view);
  MemoryContextSwitchTo(outer);
  return false;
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
