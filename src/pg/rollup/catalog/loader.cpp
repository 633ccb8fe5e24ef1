#include "pg/rollup/catalog/loader.hpp"

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/session.hpp"

extern "C" {
#include <catalog/dependency.h>
#include <catalog/pg_authid.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_statistic_ext.h>
#include <commands/defrem.h>
#include <utils/builtins.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr const char* function_name = "sketches_rollup_loader";

PlainArray<Oid> loaders_of(Oid table) {
  PlainArray<Oid> found;
  for_each_catalog_row(StatisticExtRelationId, StatisticExtRelidIndexId,
                       {{Anum_pg_statistic_ext_stxrelid, table}}, [&](HeapTuple row, TupleDesc) {
                         const Oid statistics = form_of<FormData_pg_statistic_ext>(row)->oid;
                         if (is_loader(statistics)) found.push_back(statistics);
                         return true;
                       });
  return found;
}

const char* free_name_for(Oid table) {
  for (int number = 0;; ++number) {
    const char* name =
        makeObjectName(get_namespace_name(get_rel_namespace(table)), get_rel_name(table),
                       number > 0 ? psprintf("loader%d", number) : "loader");
    if (!SearchSysCacheExists2(STATEXTNAMENSP, CStringGetDatum(name),
                               ObjectIdGetDatum(storage_schema())))
      return quote_qualified_identifier(storage_schema_name, name);
  }
}

}  // namespace

bool is_loader(Oid statistics) {
  const PlainArray<Oid> called =
      dependencies_of(StatisticExtRelationId, statistics, ProcedureRelationId);
  return called.size() == 1 && called[0] == own_function(function_name);
}

void add_loader(Oid table, Oid view) {
  const Oid owner = owner_of(table);
  const PlainArray<Oid> found = loaders_of(table);
  const auto has_that_owner = [=](Oid statistics) {
    return GetSysCacheOid1(STATEXTOID, Anum_pg_statistic_ext_stxowner,
                           ObjectIdGetDatum(statistics)) == owner;
  };
  if (found.empty() ? owner_of(view) != owner : has_that_owner(found[0])) return;
  drop_loaders(table);
  const char* name = free_name_for(table);
  // The owner may lack the right to name the table's schema, or the function's.
  as_user(BOOTSTRAP_SUPERUSERID, [&] {
    run_ddl(psprintf(
        "CREATE STATISTICS %1$s ON (%2$s()) FROM %3$s; ALTER STATISTICS %1$s SET STATISTICS 0; "
        "ALTER STATISTICS %1$s OWNER TO %4$s",
        name, sql_name_in_extension(function_name), sql_name(table),
        quote_identifier(GetUserNameFromId(owner, false))));
  });
}

void drop_loaders(Oid table) {
  for (const Oid statistics : loaders_of(table)) {
    const ObjectAddress address{StatisticExtRelationId, statistics, 0};
    performDeletion(&address, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
  }
  CommandCounterIncrement();
}

}  // namespace sketches::pg::rollup
