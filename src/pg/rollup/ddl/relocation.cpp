#include "pg/rollup/ddl/relocation.hpp"

#include "pg/server/catalog_rows.hpp"
#include "pg/server/extension.hpp"

extern "C" {
#include <access/xact.h>
#include <catalog/dependency.h>
#include <catalog/pg_depend.h>
#include <catalog/pg_namespace.h>
#include <catalog/pg_proc.h>
#include <commands/alter.h>
#include <miscadmin.h>
}

namespace sketches::pg::rollup {
namespace {

void move_to(Oid schema, std::span<const Oid> routines) {
  ObjectAddresses* moved = new_object_addresses();
  for (const Oid routine : routines)
    AlterObjectNamespace_oid(ProcedureRelationId, routine, schema, moved);
  CommandCounterIncrement();
}

}  // namespace

PlainArray<Oid> before_relocation(Node* statement) {
  PlainArray<Oid> routines;
  if (!IsA(statement, AlterObjectSchemaStmt)) return routines;
  const auto* move = castNode(AlterObjectSchemaStmt, statement);
  // The server refuses any user but a superuser, since others don't own the extension's objects.
  if (move->objectType != OBJECT_EXTENSION ||
      std::string_view(strVal(move->object)) != extension_name || !superuser())
    return routines;
  for_each_catalog_row(DependRelationId, DependReferenceIndexId,
                       {{Anum_pg_depend_refclassid, NamespaceRelationId},
                        {Anum_pg_depend_refobjid, internal_schema()}},
                       [&](HeapTuple row, TupleDesc) {
                         const auto* member = form_of<FormData_pg_depend>(row);
                         if (member->classid == ProcedureRelationId)
                           routines.push_back(member->objid);
                         return true;
                       });
  move_to(extension_schema(), routines);
  return routines;
}

void after_relocation(std::span<const Oid> routines) {
  if (!routines.empty()) move_to(internal_schema(), routines);
}

}  // namespace sketches::pg::rollup
