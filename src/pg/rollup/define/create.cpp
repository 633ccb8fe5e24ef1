#include "pg/rollup/define/create.hpp"

#include "pg/rollup/catalog/columns.hpp"
#include "pg/rollup/catalog/indexes.hpp"
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/define/stability.hpp"
#include "pg/rollup/plan/report.hpp"
#include "pg/rollup/session.hpp"

extern "C" {
#include <catalog/dependency.h>
#include <catalog/pg_type.h>
#include <catalog/toasting.h>
#include <commands/defrem.h>
#include <commands/matview.h>
#include <commands/tablecmds.h>
#include <commands/view.h>
#include <nodes/makefuncs.h>
#include <storage/lmgr.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

Oid create_relation(const Objects& objects, const char* suffix, char kind, List* columns) {
  CreateForeignTableStmt* statement = makeNode(CreateForeignTableStmt);
  CreateStmt* base = &statement->base;
  base->relation = makeRangeVar(pstrdup(storage_schema_name), pstrdup(objects.name_of(suffix)), -1);
  base->tableElts = copy_of(columns);
  const bool has_rows = kind == RELKIND_RELATION || kind == RELKIND_MATVIEW;
  if (has_rows) base->accessMethod = pstrdup("heap");
  const Oid relation =
      DefineRelation(base, kind, owner_of(objects.view), nullptr, nullptr).objectId;
  CommandCounterIncrement();
  if (has_rows) NewRelationCreateToastTable(relation, 0);
  if (kind == RELKIND_FOREIGN_TABLE) {
    statement->servername = pstrdup("sketches_rollup");
    statement->options = list_of(
        makeDefElem(pstrdup("layout"), as_node(makeString(psprintf("%d", current_layout))), -1));
    CreateForeignTable(statement, relation);
  }
  CommandCounterIncrement();
  revoke_from_others(relation);
  return relation;
}

void store_query(Oid view, Query* query, bool replace) {
  StoreViewQuery(view, query, replace);
  CommandCounterIncrement();
}

// Renaming a view's column does not change its query.
void name_columns_like(Oid view, Query* query) {
  for (TargetEntry* column : Each<TargetEntry>(query->targetList)) {
    if (!column->resjunk) column->resname = get_attname(view, column->resno, false);
  }
}

// Writers would spend more time on the default compression than on building a sketch.
List* with_fast_compression(List* columns) {
#ifdef USE_LZ4
  for (ColumnDef* column : Each<ColumnDef>(columns)) {
    if (TypeIsToastable(column->typeName->typeOid)) column->compression = pstrdup("lz4");
  }
#endif
  return columns;
}

// A materialized view, because pg_dump and logical replication leave its rows alone and no user can
// write to it. Its query returns nothing.
Oid create_cache(const Objects& objects, const char* suffix, List* columns) {
  const Oid cache =
      create_relation(objects, suffix, RELKIND_MATVIEW, with_fast_compression(columns));
  Query* query = makeNode(Query);
  query->commandType = CMD_SELECT;
  query->canSetTag = true;
  query->jointree = makeFromExpr(NIL, nullptr);
  for (const ColumnDef* column : Each<ColumnDef>(columns)) {
    Const* nothing =
        makeNullConst(column->typeName->typeOid, column->typeName->typemod, column->collOid);
    const auto number = static_cast<AttrNumber>(list_length(query->targetList) + 1);
    query->targetList =
        lappend(query->targetList, makeTargetEntry(&nothing->xpr, number, column->colname, false));
  }
  set_limit(query, 0);
  store_query(cache, query, false);
  return cache;
}

// ANALYZE would keep some of the values of rows that are long erased.
void keep_no_statistics(Oid relation, List* columns) {
  const char* steps = nullptr;
  for (const ColumnDef* column : Each<ColumnDef>(columns)) {
    const char* step = psprintf("ALTER %s SET STATISTICS 0", quote_identifier(column->colname));
    steps = steps == nullptr ? step : psprintf("%s, %s", steps, step);
  }
  run_ddl(psprintf("ALTER TABLE %s %s", sql_name(relation), steps));
}

// The log is never marked populated, so SQL can't read it, and a restore doesn't refresh it.
Oid create_log(const Objects& objects, const Definition& definition) {
  List* columns = log_columns(definition.with_virtual_columns_expanded().columns_described());
  const Oid log = create_cache(objects, "log", columns);
  keep_no_statistics(log, columns);
  return log;
}

Oid create_history(const Objects& objects, const Definition& definition) {
  List* columns = with_fast_compression(history_columns(definition));
  const Oid history = create_relation(objects, "history", RELKIND_RELATION, columns);
  keep_no_statistics(history, columns);
  add_guards(history);
  return history;
}

void refuse_join(const Query* query, Oid view) {
  const List* from = query->jointree->fromlist;
  if (from == NIL || (list_length(from) == 1 && IsA(linitial(from), RangeTblRef))) return;
  const char* sql = rollup_for_join(view);
  refuse(view, "it has a join",
         sql != nullptr
             ? psprintf("Leave this view as it is. A rollup of one table serves its query: %s", sql)
             : "Roll up one table by the columns that it is joined on, which serves such queries.");
}

}  // namespace

Definition checked_definition(Oid view) {
  Query* query = users_query_of(view);
  refuse_join(query, view);
  const Definition definition = Definition::of(query, view);
  LockRelationOid(definition.source, AccessShareLock);
  require_trackable(definition.source, definition.source, view);
  if (get_rel_persistence(view) == RELPERSISTENCE_TEMP) refuse(view, "it is temporary");
  require_may_read(definition, owner_of(view), view);
  as_user(owner_of(view), [&] { require_stable(query, definition, view); });
  return definition;
}

Objects create_storage(Oid view, const char* name, const Definition& definition, Oid kept_history) {
  Objects objects{.view = view, .history = kept_history};
  namestrcpy(&objects.storage, name);
  as_user(GetUserId(), [&] {
    objects.parts = create_cache(objects, "parts", storage_columns(definition));
    populate(objects.parts);
    if (objects.history == InvalidOid) objects.history = create_history(objects, definition);
    objects.groups =
        create_relation(objects, "groups", RELKIND_FOREIGN_TABLE, storage_columns(definition));
    objects.log = create_log(objects, definition);
  });
  add_missing_indexes(objects, definition);
  return objects;
}

void add_missing_indexes(const Objects& objects, const Definition& definition) {
  for (const Oid storage : {objects.parts, objects.history}) {
    List* statements = NIL;
    as_user(owner_of(storage), [&] {
      statements = StorageIndexes::of(storage, definition).missing(storage, definition);
    });
    as_user(GetUserId(), [&] {
      for (const char* statement : Each<char>(statements)) run_ddl(statement);
    });
  }
}

void revoke_from_others(Oid relation) {
  HeapTuple row = SearchSysCacheCopy1(RELOID, ObjectIdGetDatum(relation));
  bool has_none = false;
  const Datum grants = SysCacheGetAttr(RELOID, row, Anum_pg_class_relacl, &has_none);
  if (has_none) return;
  const char* others = "PUBLIC";
  Oid* roles = nullptr;
  const int count = aclmembers(DatumGetAclP(grants), &roles);
  for (const Oid role : std::span(roles, count)) {
    if (role != owner_of(relation))
      others = psprintf("%s, %s", others, quote_identifier(GetUserNameFromId(role, false)));
  }
  run_ddl(psprintf("REVOKE ALL ON %s FROM %s", sql_name(relation), others));
}

bool populate(Oid parts) {
  Relation relation = table_open(parts, AccessShareLock);
  const bool was_populated = RelationIsPopulated(relation);
  if (!was_populated) {
    LockRelationOid(parts, ShareUpdateExclusiveLock);
    SetMatViewPopulatedState(relation, true);
  }
  table_close(relation, NoLock);
  return !was_populated;
}

void mark_view(const Objects& objects, bool is_sealed) {
  Query* query = users_query_of(objects.view);
  name_columns_like(objects.view, query);
  set_query(objects.view, Marker{objects.name(), is_sealed, query}.as_query());
}

void set_query(Oid view, Query* query) {
  name_columns_like(view, query);
  as_user(owner_of(view), [&] { store_query(view, query, true); });
}

void stop_tracking(Oid source, const Objects& objects) {
  if (!exists(source)) return;
  for (const Oid table : tree_of(source, AccessExclusiveLock)) drop_trackers(table, objects);
}

void drop_relations(const Objects& objects) {
  ObjectAddresses* doomed = new_object_addresses();
  for (const Oid relation : objects.internals()) {
    const ObjectAddress address{RelationRelationId, relation, 0};
    if (exists(relation)) add_exact_object_address(&address, doomed);
  }
  performMultipleDeletions(doomed, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
  CommandCounterIncrement();
}

void follow_owner(const Objects& objects) {
  const Oid owner = owner_of(objects.view);
  for (const Oid internal : objects.internals()) {
    if (owner_of(internal) != owner) ATExecChangeOwner(internal, owner, true, AccessExclusiveLock);
    CommandCounterIncrement();
  }
}

}  // namespace sketches::pg::rollup
