#include "pg/rollup/define/source.hpp"

#include "pg/rollup/define/refusal.hpp"

extern "C" {
#include <catalog/catalog.h>
#include <catalog/dependency.h>
#include <catalog/namespace.h>
#include <catalog/pg_am.h>
#include <catalog/pg_inherits.h>
#include <catalog/pg_namespace.h>
#include <catalog/pg_type.h>
#include <commands/extension.h>
#include <miscadmin.h>
#include <utils/acl.h>
#include <utils/rls.h>
#include <utils/snapmgr.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

// A Citus table's rows lie on other servers.
bool is_citus_table(Oid table) {
  const Oid catalog = get_relname_relid("pg_dist_partition", PG_CATALOG_NAMESPACE);
  if (catalog == InvalidOid) return false;
  bool is_listed = false;
  for_each_catalog_row(
      catalog, get_relname_relid("pg_dist_partition_logical_relid_index", PG_CATALOG_NAMESPACE),
      {{get_attnum(catalog, "logicalrelid"), table}}, [&](HeapTuple, TupleDesc) {
        is_listed = true;
        return false;
      });
  return is_listed;
}

// An empty hypertable has no chunks yet, and looks like any other table.
bool is_hypertable(Oid table) {
  const Oid extension = get_extension_oid("timescaledb", true);
  if (extension == InvalidOid) return false;
  const Oid catalog =
      get_relname_relid("hypertable", get_namespace_oid("_timescaledb_catalog", true));
  if (getExtensionOfObject(RelationRelationId, catalog) != extension) return false;
  const std::array<std::pair<AttrNumber, const char*>, 2> names{{
      {get_attnum(catalog, "schema_name"), get_namespace_name(get_rel_namespace(table))},
      {get_attnum(catalog, "table_name"), get_rel_name(table)},
  }};
  std::array<ScanKeyData, 2> keys;
  for (size_t i = 0; i < keys.size(); ++i) {
    if (get_atttype(catalog, names[i].first) != NAMEOID) return false;
    ScanKeyInit(&keys[i], names[i].first, BTEqualStrategyNumber, F_NAMEEQ,
                CStringGetDatum(names[i].second));
  }
  Relation hypertables = table_open(catalog, AccessShareLock);
  SysScanDesc scan =
      systable_beginscan(hypertables, InvalidOid, false, SnapshotSelf, keys.size(), keys.data());
  const bool is_listed = systable_getnext(scan) != nullptr;
  systable_endscan(scan);
  table_close(hypertables, AccessShareLock);
  return is_listed;
}

bool has_select(const Definition& definition, Oid owner) {
  const Oid source = definition.source;
  if (pg_class_aclcheck(source, owner, ACL_SELECT) == ACLCHECK_OK) return true;
  const Bitmapset* columns = definition.columns_read();
  for (int column = -1; (column = bms_next_member(columns, column)) >= 0;) {
    if (pg_attribute_aclcheck(source, column, owner, ACL_SELECT) != ACLCHECK_OK) return false;
  }
  return pg_attribute_aclcheck_all(source, owner, ACL_SELECT, ACLMASK_ANY) == ACLCHECK_OK;
}

// Row security doesn't count for the table's owner, who could turn it off. That owner's rollup
// stores all rows, and the policies apply to each read.
bool has_row_security(Oid source, Oid owner) {
  return check_enable_rls(source, owner, true) == RLS_ENABLED &&
         !has_privs_of_role(owner, owner_of(source));
}

}  // namespace

const char* obstacle_in(Oid table) {
  const char kind = get_rel_relkind(table);
  if (kind == '\0') return nullptr;  // another session has just dropped it
  if (kind == RELKIND_FOREIGN_TABLE) return "is a foreign table, whose changes cannot be seen";
  if (kind != RELKIND_RELATION && kind != RELKIND_PARTITIONED_TABLE) return "is not a table";
  if (IsCatalogRelationOid(table)) return "is a system catalog";
  if (get_rel_persistence(table) == RELPERSISTENCE_TEMP) return "is temporary";
  if (is_citus_table(table)) return "is a Citus table, whose changes cannot be seen";
  if (is_hypertable(table)) return "is a TimescaleDB hypertable, whose chunks are dropped unseen";
  if (kind == RELKIND_PARTITIONED_TABLE) return nullptr;
  if (get_rel_persistence(table) == RELPERSISTENCE_UNLOGGED)
    return "is unlogged, so a crash would empty it unseen";
  if (GetSysCacheOid1(RELOID, Anum_pg_class_relam, ObjectIdGetDatum(table)) != HEAP_TABLE_AM_OID)
    return "is not a heap table";
  if (find_inheritance_children(table, NoLock) != NIL) return "has inheritance children";
  return nullptr;
}

void refuse_table(Oid view, Oid table, const char* obstacle) {
  refuse(view, psprintf("\"%s\" %s", get_rel_name(table), obstacle));
}

void require_trackable(Oid table, Oid source, Oid view) {
  if (root_of(source) != source) {
    refuse(
        view,
        psprintf("\"%s\" is part of \"%s\"", get_rel_name(source), get_rel_name(root_of(source))),
        "Roll up the whole table. To give a rollup's table a parent, first replace the view with "
        "one of the parent.");
  }
  for (const Oid member : tree_of(table, NoLock)) {
    if (const char* obstacle = obstacle_in(member)) refuse_table(view, member, obstacle);
  }
}

bool may_read(const Definition& definition, Oid owner) {
  return has_select(definition, owner) && !has_row_security(definition.source, owner);
}

void require_no_row_security(Oid source, Oid owner, Oid view) {
  if (!has_row_security(source, owner)) return;
  refuse(view,
         psprintf("row security on \"%s\" applies to its owner, \"%s\"", get_rel_name(source),
                  GetUserNameFromId(owner, false)),
         "Give the view to the table's owner.");
}

void require_may_read(const Definition& definition, Oid owner, Oid view) {
  if (!has_select(definition, owner))
    aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_TABLE, get_rel_name(definition.source));
  require_no_row_security(definition.source, owner, view);
}

}  // namespace sketches::pg::rollup
