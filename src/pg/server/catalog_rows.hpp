// Scans a system catalog by its index. Raises the server's errors.
#pragma once

#include "pg/server/postgres.hpp"

extern "C" {
#include <access/genam.h>
#include <access/htup_details.h>
#include <access/table.h>
#include <utils/fmgroids.h>
#include <utils/rel.h>
}

namespace sketches::pg {

// A column of a catalog, and the OID that it must have.
struct Match {
  AttrNumber column;
  Oid value;
};

// Visits the rows that match, until `visit` returns false. The default is the catalog snapshot.
template <class Visit>
void for_each_catalog_row(Oid catalog, Oid index, std::initializer_list<Match> matches,
                          const Visit& visit, Snapshot snapshot = nullptr) {
  std::array<ScanKeyData, 2> keys;
  int count = 0;
  for (const Match& match : matches) {
    ScanKeyInit(&keys[count++], match.column, BTEqualStrategyNumber, F_OIDEQ,
                ObjectIdGetDatum(match.value));
  }
  Relation table = table_open(catalog, AccessShareLock);
  SysScanDesc scan = systable_beginscan(table, index, true, snapshot, count, keys.data());
  for (HeapTuple row; (row = systable_getnext(scan)) != nullptr;) {
    if (!visit(row, RelationGetDescr(table))) break;
  }
  systable_endscan(scan);
  table_close(table, AccessShareLock);
}

template <class Form>
Form* form_of(HeapTuple row) {
  return reinterpret_cast<Form*>(GETSTRUCT(row));
}

}  // namespace sketches::pg
