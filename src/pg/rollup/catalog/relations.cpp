#include "pg/rollup/catalog/relations.hpp"

extern "C" {
#include <catalog/pg_depend.h>
#include <catalog/pg_inherits.h>
#include <catalog/pg_namespace.h>
#include <miscadmin.h>
#include <storage/lmgr.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {

PlainArray<Oid> dependents_of(Oid catalog, Oid object, Oid of_catalog) {
  PlainArray<Oid> found;
  for_each_catalog_row(DependRelationId, DependReferenceIndexId,
                       {{Anum_pg_depend_refclassid, catalog}, {Anum_pg_depend_refobjid, object}},
                       [&](HeapTuple row, TupleDesc) {
                         const auto* link = form_of<FormData_pg_depend>(row);
                         if (link->classid == of_catalog) found.push_back(link->objid);
                         return true;
                       });
  found.sort_distinct();
  return found;
}

PlainArray<Oid> dependencies_of(Oid catalog, Oid object, Oid of_catalog) {
  PlainArray<Oid> found;
  for_each_catalog_row(DependRelationId, DependDependerIndexId,
                       {{Anum_pg_depend_classid, catalog}, {Anum_pg_depend_objid, object}},
                       [&](HeapTuple row, TupleDesc) {
                         const auto* link = form_of<FormData_pg_depend>(row);
                         if (link->refclassid == of_catalog) found.push_back(link->refobjid);
                         return true;
                       });
  found.sort_distinct();
  return found;
}

Oid owner_of(Oid relation) {
  return GetSysCacheOid1(RELOID, Anum_pg_class_relowner, ObjectIdGetDatum(relation));
}

bool is_owned_by_user(Oid relation) {
  return exists(relation) && has_privs_of_role(GetUserId(), owner_of(relation));
}

bool owns_schema_of(Oid relation) {
  return has_privs_of_role(GetUserId(),
                           GetSysCacheOid1(NAMESPACEOID, Anum_pg_namespace_nspowner,
                                           ObjectIdGetDatum(get_rel_namespace(relation))));
}

const char* sql_name(const char* schema, const char* name) {
  // Labels store such names and compare them, so no setting may change them.
  const bool quotes_all = std::exchange(quote_all_identifiers, false);
  const char* text = quote_qualified_identifier(schema, name);
  quote_all_identifiers = quotes_all;
  return text;
}

const char* sql_name(Oid relation) {
  return sql_name(get_namespace_name(get_rel_namespace(relation)), get_rel_name(relation));
}

const char* sql_name_in_extension(const char* name) {
  return quote_qualified_identifier(get_namespace_name(extension_schema()), name);
}

Oid root_of(Oid table) {
  Oid parent = InvalidOid;
  for_each_catalog_row(InheritsRelationId, InheritsRelidSeqnoIndexId,
                       {{Anum_pg_inherits_inhrelid, table}}, [&](HeapTuple row, TupleDesc) {
                         parent = form_of<FormData_pg_inherits>(row)->inhparent;
                         return false;
                       });
  return parent == InvalidOid ? table : root_of(parent);
}

PlainArray<Oid> tree_of(Oid table, LOCKMODE mode) {
  if (mode != NoLock) LockRelationOid(table, mode);
  const List* tables = find_all_inheritors(table, mode, nullptr);
  PlainArray<Oid> tree;
  for (int i = 0; i < list_length(tables); ++i) tree.push_back(list_nth_oid(tables, i));
  return tree;
}

PlainArray<Oid> relatives_of(Oid table) {
  PlainArray<Oid> relatives;
  relatives.push_back(table);
  for (size_t i = 0; i < relatives.size(); ++i) {
    for_each_catalog_row(InheritsRelationId, InheritsRelidSeqnoIndexId,
                         {{Anum_pg_inherits_inhrelid, relatives[i]}},
                         [&](HeapTuple row, TupleDesc) {
                           relatives.push_back(form_of<FormData_pg_inherits>(row)->inhparent);
                           return true;
                         });
  }
  if (exists(table)) {
    for (const Oid member : tree_of(table, NoLock)) relatives.push_back(member);
  }
  relatives.sort_distinct();
  return relatives;
}

}  // namespace sketches::pg::rollup
