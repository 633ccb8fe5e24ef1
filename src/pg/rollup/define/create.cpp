#include "pg/rollup/define/create.hpp"

#include "pg/aggregates/subtraction.hpp"
#include "pg/rollup/catalog/columns.hpp"
#include "pg/rollup/catalog/indexes.hpp"
#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/define/reading_query.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/define/stability.hpp"
#include "pg/rollup/session.hpp"

extern "C" {
#include <catalog/dependency.h>
#include <catalog/pg_am.h>
#include <catalog/pg_trigger.h>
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
#include <utils/ruleutils.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

bool runs_own_ddl = false;

void run_ddl(const char* statement) {
  runs_own_ddl = true;
  PG_TRY();
  { run_sql(statement); }
  PG_FINALLY();
  { runs_own_ddl = false; }
  PG_END_TRY();
}

// Default privileges would show it to roles that the view is closed to.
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

Oid create_relation(Oid view, const char* suffix, char kind, List* columns) {
  const Oid schema = get_rel_namespace(view);
  CreateForeignTableStmt* statement = makeNode(CreateForeignTableStmt);
  CreateStmt* base = &statement->base;
  base->relation =
      makeRangeVar(get_namespace_name(schema),
                   ChooseRelationName(get_rel_name(view), "rollup", suffix, schema, false), -1);
  base->tableElts = copy_of(columns);
  const bool has_rows = kind == RELKIND_RELATION || kind == RELKIND_MATVIEW;
  if (has_rows) base->accessMethod = pstrdup("heap");
  const Oid relation = DefineRelation(base, kind, owner_of(view), nullptr, nullptr).objectId;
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

Oid create_copy(Oid view, Query* query) {
  List* columns = NIL;
  for (TargetEntry* column : Each<TargetEntry>(query->targetList)) {
    Node* value = as_node(column->expr);
    if (column->resjunk) continue;
    columns = lappend(columns, makeColumnDef(column->resname, exprType(value), exprTypmod(value),
                                             exprCollation(value)));
  }
  const Oid copy = create_relation(view, "query", RELKIND_VIEW, columns);
  store_query(copy, query, false);
  return copy;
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
// write to it. Its query holds the definition, but returns nothing: REFRESH makes all groups stale.
Oid create_parts(Oid view, const Definition& definition) {
  List* columns = with_fast_compression(storage_columns(definition));
  const Oid parts = create_relation(view, "parts", RELKIND_MATVIEW, columns);
  Query* query = definition.query(reading(definition.source, true), definition.partials);
  for (int place = 0; place < list_length(columns); ++place) {
    const ColumnDef* column = nth<ColumnDef>(columns, place);
    if (place < header_columns) {
      Const* nothing = makeNullConst(column->typeName->typeOid, -1, InvalidOid);
      query->targetList = list_insert_nth(query->targetList, place,
                                          makeTargetEntry(&nothing->xpr, 0, nullptr, false));
    }
    nth<TargetEntry>(query->targetList, place)->resno = static_cast<AttrNumber>(place + 1);
    nth<TargetEntry>(query->targetList, place)->resname = column->colname;
  }
  set_limit(query, 0);
  store_query(parts, query, false);
  populate(parts);
  return parts;
}

// A materialized view too. It never counts as populated, so SQL can't read it, and a restore
// doesn't refresh it.
Oid create_log(Oid view, const Definition& definition) {
  List* columns = with_fast_compression(
      log_columns(definition.with_virtual_columns_expanded().columns_described()));
  const Oid log = create_relation(view, "log", RELKIND_MATVIEW, columns);
  Query* query = makeNode(Query);
  query->commandType = CMD_SELECT;
  query->canSetTag = true;
  query->jointree = makeFromExpr(NIL, nullptr);
  const char* without_statistics = nullptr;
  for (const ColumnDef* column : Each<ColumnDef>(columns)) {
    Const* nothing = makeNullConst(column->typeName->typeOid, -1, column->collOid);
    const auto number = static_cast<AttrNumber>(list_length(query->targetList) + 1);
    query->targetList =
        lappend(query->targetList, makeTargetEntry(&nothing->xpr, number, column->colname, false));
    const char* step = psprintf("ALTER %s SET STATISTICS 0", quote_identifier(column->colname));
    without_statistics = number == 1 ? step : psprintf("%s, %s", without_statistics, step);
  }
  set_limit(query, 0);
  store_query(log, query, false);
  // ANALYZE would keep some of the values of rows that are long erased.
  run_ddl(psprintf("ALTER MATERIALIZED VIEW %s %s", sql_name(log), without_statistics));
  return log;
}

Oid create_sealed(Oid view, const Definition& definition) {
  const Oid sealed = create_relation(view, "sealed", RELKIND_RELATION, storage_columns(definition));
  // A publication of all tables takes it in.
  run_ddl(psprintf("ALTER TABLE %s REPLICA IDENTITY FULL", sql_name(sealed)));
  add_guards(sealed);
  return sealed;
}

void add_new_columns(Oid sealed, const Definition& definition) {
  for (ColumnDef* column : Each<ColumnDef>(storage_columns(definition))) {
    if (get_attnum(sealed, column->colname) != InvalidAttrNumber) continue;
    const char* collation = column->collOid == InvalidOid
                                ? ""
                                : psprintf("COLLATE %s", generate_collation_name(column->collOid));
    run_ddl(psprintf(
        "ALTER TABLE %s ADD %s %s %s", sql_name(sealed), quote_identifier(column->colname),
        format_type_with_typemod(column->typeName->typeOid, column->typeName->typemod), collation));
  }
}

bool runs_as_invoker([[maybe_unused]] Oid view) {
#if PG_VERSION_NUM >= 150000
  Relation relation = table_open(view, AccessShareLock);
  const bool is_set = RelationHasSecurityInvoker(relation);
  table_close(relation, NoLock);
  return is_set;
#else
  return false;
#endif
}

}  // namespace

Definition checked_definition(Oid view) {
  Query* query = query_of(view);
  const Definition definition = Definition::of(query, view);
  LockRelationOid(definition.source, AccessShareLock);
  require_trackable(definition.source, definition.source, view);
  if (get_rel_persistence(view) == RELPERSISTENCE_TEMP) refuse(view, "it is temporary");
  require_owners_rights(view);
  require_may_read(definition, owner_of(view), view);
  as_user(owner_of(view), [&] { require_stable(query, definition, view); });
  return definition;
}

void require_owners_rights(Oid view) {
  if (runs_as_invoker(view)) refuse(view, "it has security_invoker");
}

Objects create_storage(Oid view, Definition definition, Objects kept) {
  definition.partials = with_helper_partials(definition.partials);
  Objects objects{};
  as_user(GetUserId(), [&] {
    Query* original = query_of(view);
    name_columns_like(view, original);
    if (kept.sealed != InvalidOid) add_new_columns(kept.sealed, definition);
    objects = {view,
               kept.query != InvalidOid ? kept.query : create_copy(view, original),
               create_parts(view, definition),
               kept.sealed != InvalidOid ? kept.sealed : create_sealed(view, definition),
               create_relation(view, "groups", RELKIND_FOREIGN_TABLE, storage_columns(definition)),
               create_log(view, definition)};
    store_query(view, reading_query(original, definition, objects), true);
  });
  add_missing_indexes(objects, definition);
  return objects;
}

void drop_plain_indexes_on_keys(Oid storage, const Definition& definition) {
  Relation table = table_open(storage, AccessExclusiveLock);
  const List* indexes = RelationGetIndexList(table);
  table_close(table, NoLock);
  for (int i = 0; i < list_length(indexes); ++i) {
    Relation index = index_open(list_nth_oid(indexes, i), AccessExclusiveLock);
    const FormData_pg_index* form = index->rd_index;
    const bool is_replaced =
        index->rd_rel->relam == BTREE_AM_OID && !form->indisunique &&
        std::ranges::all_of(std::span(form->indkey.values, form->indnatts), [&](int16 column) {
          return column >= key_number(0) && column < key_number(definition.key_count());
        });
    index_close(index, NoLock);
    const ObjectAddress address{RelationRelationId, list_nth_oid(indexes, i), 0};
    if (is_replaced) performDeletion(&address, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
  }
}

void add_missing_indexes(const Objects& objects, const Definition& definition) {
  for (const Oid storage : {objects.parts, objects.sealed}) {
    List* statements = NIL;
    as_user(owner_of(storage), [&] {
      statements = StorageIndexes::of(storage, definition).missing(storage, definition);
    });
    as_user(GetUserId(), [&] {
      for (const char* statement : Each<char>(statements)) run_ddl(statement);
    });
  }
}

Definition stored_definition(const Objects& objects) {
  Query* query = query_of(objects.parts);
  query->limitCount = nullptr;
  return Definition::of(query, objects.view);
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

void restore_query(const Objects& objects) {
  Query* query = query_of(objects.query);
  name_columns_like(objects.view, query);
  as_user(owner_of(objects.view), [&] { store_query(objects.view, query, true); });
}

void drop_storage(const Objects& objects) {
  ObjectAddresses* doomed = new_object_addresses();
  // In the order in which writers lock them.
  if (const Oid source = tracked_table(objects.parts); source != InvalidOid) {
    for (const Oid table : tree_of(source, AccessExclusiveLock))
      drop_trackers(table, objects.parts);
  }
  const auto add = [&](Oid catalog, Oid object) {
    const ObjectAddress address{catalog, object, 0};
    add_exact_object_address(&address, doomed);
  };
  for (const Tracker& tracker : trackers_for(objects.parts))
    add(TriggerRelationId, tracker.trigger);
  for (const Oid relation : objects.internals()) {
    if (exists(relation)) add(RelationRelationId, relation);
  }
  performMultipleDeletions(doomed, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
}

void follow_view(const Objects& objects) {
  const Oid owner = owner_of(objects.view);
  const Oid schema = get_rel_namespace(objects.view);
  for (const Oid internal : objects.internals()) {
    if (owner_of(internal) != owner) ATExecChangeOwner(internal, owner, true, AccessExclusiveLock);
    CommandCounterIncrement();
    if (get_rel_namespace(internal) == schema) continue;
    Relation relation = table_open(internal, AccessExclusiveLock);
    AlterTableNamespaceInternal(relation, RelationGetNamespace(relation), schema,
                                new_object_addresses());
    table_close(relation, NoLock);
    CommandCounterIncrement();
  }
}

bool is_own_ddl() { return runs_own_ddl; }

}  // namespace sketches::pg::rollup
