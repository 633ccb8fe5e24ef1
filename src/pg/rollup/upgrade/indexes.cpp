#include "pg/rollup/upgrade/indexes.hpp"

#include "pg/rollup/catalog/relations.hpp"
#include "pg/rollup/session.hpp"
#include "pg/server/plain_array.hpp"

extern "C" {
#include <executor/spi.h>
}

namespace sketches::pg::rollup {
namespace {

// The server doesn't know what a quoted body calls, so its text and its arguments must tell.
constexpr const char* affected_indexes = R"(
  WITH RECURSIVE own AS (
    SELECT classid, objid FROM pg_depend
    WHERE refclassid = 'pg_extension'::regclass AND deptype = 'e'
      AND refobjid = (SELECT oid FROM pg_extension WHERE extname = 'sketches')),
  changed (catalog, object) AS (
    SELECT tableoid, oid FROM pg_proc,
      (VALUES ('\m(quantile_(at|rank|count|histogram)|hll_(intersection|difference)'
               '|bloom_(intersect|count|bounds|contains)|cms_(count|bounds|subtract)|sliding_'
               '|theta_import|\w+_merge\M)')) AS names (pattern)
    WHERE CASE WHEN (tableoid, oid) IN (TABLE own) THEN proname ~ pattern
               ELSE oid >= 16384 AND (prosrc ~* pattern OR proargtypes::oid[] && ARRAY(
                 SELECT objid FROM own WHERE classid = 'pg_type'::regclass)) END
    UNION
    SELECT classid, objid FROM pg_depend JOIN changed ON (refclassid, refobjid) = (catalog, object)
    WHERE classid IN ('pg_proc'::regclass, 'pg_operator'::regclass))
  SELECT DISTINCT i.oid
  FROM changed JOIN pg_depend ON (refclassid, refobjid) = (catalog, object)
    JOIN pg_class AS i ON (i.tableoid, i.oid) = (classid, objid)
  WHERE relkind = 'i' AND relpersistence <> 't' ORDER BY 1)";

}  // namespace

void rebuild_indexes_on_changed_calls() {
  const int settings = NewGUCNestLevel();
  set_local_guc("search_path", "pg_catalog, pg_temp");
  set_local_guc("standard_conforming_strings", "on");
  SPI_connect();
  SPI_execute(affected_indexes, false, 0);
  PlainArray<Oid> indexes;
  for (HeapTuple row : std::span(SPI_tuptable->vals, SPI_processed)) {
    bool is_null = false;
    indexes.push_back(DatumGetObjectId(SPI_getbinval(row, SPI_tuptable->tupdesc, 1, &is_null)));
  }
  for (const Oid index : indexes) {
    const char* name = sql_name(index);
    const ErrorData* error =
        data_error_of([=] { SPI_execute(psprintf("REINDEX INDEX %s", name), false, 0); });
    if (error == nullptr) continue;
    ereport(WARNING, errmsg("could not rebuild index %s: %s", name, error->message),
            errhint("It may give wrong results until you run REINDEX."));
  }
  SPI_finish();
  AtEOXact_GUC(false, settings);
}

}  // namespace sketches::pg::rollup
