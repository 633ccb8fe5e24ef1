#include "pg/server/extension.hpp"

#include "pg/server/catalog_rows.hpp"

extern "C" {
#include <catalog/dependency.h>
#include <catalog/pg_extension.h>
#include <catalog/pg_language.h>
#include <catalog/pg_namespace.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_type.h>
#include <commands/extension.h>
#include <miscadmin.h>
#include <utils/builtins.h>
#include <utils/lsyscache.h>
#include <utils/syscache.h>
}

namespace sketches::pg {
namespace {

Oid function_in(Oid schema, const char* name, std::initializer_list<Oid> arguments) {
  const oidvector* types = buildoidvector(arguments.begin(), static_cast<int>(arguments.size()));
  return GetSysCacheOid3(PROCNAMEARGSNSP, Anum_pg_proc_oid, CStringGetDatum(name),
                         PointerGetDatum(types), ObjectIdGetDatum(schema));
}

Oid type_in(Oid schema, const char* name) {
  return GetSysCacheOid2(TYPENAMENSP, Anum_pg_type_oid, CStringGetDatum(name),
                         ObjectIdGetDatum(schema));
}

}  // namespace

// The server caches types, but not extensions. So one of our types stands in for the extension: it
// moves with it, and is gone with it.
Oid extension_schema() {
  static Oid known_type = InvalidOid;
  Oid schema = GetSysCacheOid1(TYPEOID, Anum_pg_type_typnamespace, ObjectIdGetDatum(known_type));
  if (schema != InvalidOid) return schema;
  for_each_catalog_row(ExtensionRelationId, ExtensionOidIndexId,
                       {{Anum_pg_extension_oid, get_extension_oid(extension_name, true)}},
                       [&](HeapTuple row, TupleDesc) {
                         schema = form_of<FormData_pg_extension>(row)->extnamespace;
                         return false;
                       });
  known_type = type_in(schema, type_name(Family::hll));
  return schema;
}

Oid own_function(const char* name, std::initializer_list<Oid> arguments) {
  return function_in(extension_schema(), name, arguments);
}

// Until an older release is updated, anyone could make a schema of this name.
Oid internal_schema() {
  const Datum name = CStringGetDatum("sketches_internal");
  const Oid owner = GetSysCacheOid1(NAMESPACENAME, Anum_pg_namespace_nspowner, name);
  return superuser_arg(owner) ? GetSysCacheOid1(NAMESPACENAME, Anum_pg_namespace_oid, name)
                              : InvalidOid;
}

Oid internal_function(const char* name, std::initializer_list<Oid> arguments) {
  return function_in(internal_schema(), name, arguments);
}

Oid own_type(const char* name) { return type_in(extension_schema(), name); }

bool is_own_function(Oid function) {
  const Oid language = GetSysCacheOid1(PROCOID, Anum_pg_proc_prolang, ObjectIdGetDatum(function));
  return (language == ClanguageId || language == INTERNALlanguageId) &&
         get_func_prokind(function) == PROKIND_FUNCTION &&
         getExtensionOfObject(ProcedureRelationId, function) ==
             get_extension_oid(extension_name, false);
}

}  // namespace sketches::pg
