#include "pg/rollup/catalog/columns.hpp"

#include "pg/rollup/catalog/relations.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <access/htup_details.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
}

namespace sketches::pg::rollup {

const char* key_name(int key) { return psprintf("key_%d", key + 1); }

const char* partial_name(const Definition& definition, int partial) {
  return psprintf("%s_%d", get_func_name(nth<Aggref>(definition.partials, partial)->aggfnoid),
                  partial + 1);
}

List* storage_columns(const Definition& definition) {
  List* columns = list_of(makeColumnDef("level", INT2OID, -1, InvalidOid),
                          makeColumnDef("hash", INT8OID, -1, InvalidOid),
                          makeColumnDef("written_at", TIMESTAMPTZOID, -1, InvalidOid),
                          makeColumnDef("generation", INT2OID, -1, InvalidOid));
  const auto add = [&](const char* name, Node* value) {
    columns = lappend(
        columns, makeColumnDef(name, exprType(value), exprTypmod(value), exprCollation(value)));
  };
  for (int key = 0; key < definition.key_count(); ++key)
    add(key_name(key), nth<Node>(definition.keys, key));
  for (int partial = 0; partial < list_length(definition.partials); ++partial)
    add(partial_name(definition, partial), nth<Node>(definition.partials, partial));
  return columns;
}

List* history_columns(const Definition& definition) {
  return lappend(storage_columns(definition), makeColumnDef("note", JSONBOID, -1, InvalidOid));
}

TupleDesc stored_columns_of(const Definition& definition) {
  List* columns = storage_columns(definition);
  return make_descriptor(list_length(columns), [=](TupleDesc descriptor, AttrNumber number) {
    const auto* column = nth<ColumnDef>(columns, number - 1);
    TupleDescInitEntry(descriptor, number, column->colname, column->typeName->typeOid,
                       column->typeName->typemod, 0);
    TupleDescInitEntryCollation(descriptor, number, column->collOid);
  });
}

StoredColumns::StoredColumns(const Definition& definition)
    : generation(as_node(makeVar(1, generation_column + 1, INT2OID, -1, InvalidOid, 0))) {
  AttrNumber number = header_columns;
  const auto next_column = [&](Node* value) {
    return makeVar(1, ++number, exprType(value), exprTypmod(value), exprCollation(value), 0);
  };
  for (Node* key : Each<Node>(definition.keys)) keys = lappend(keys, next_column(key));
  for (Node* partial : Each<Node>(definition.partials))
    partials = lappend(partials, next_column(partial));
}

namespace {

// The most bytes that the values of a row can take in a page.
size_t most_bytes_in_page(TupleDesc columns) {
  // TOAST leaves a value of up to 24 bytes, or a pointer.
  constexpr size_t most_once_toasted = 24;
  size_t bytes = 0;
  for (int i = 0; i < columns->natts; ++i) {
    const auto* column = TupleDescAttr(columns, i);
    bytes = att_align_nominal(bytes, column->attalign) +
            (column->attlen < 0 ? most_once_toasted : column->attlen);
  }
  return MAXALIGN(bytes);
}

// For a row's header, its bitmap of NULLs, and the log's own columns.
constexpr size_t header_bytes = 256;

}  // namespace

bool can_be_stored(const Definition& definition) {
  return list_length(history_columns(definition)) <= MaxHeapAttributeNumber &&
         most_bytes_in_page(stored_columns_of(definition)) + header_bytes <= MaxHeapTupleSize;
}

bool can_be_logged(TupleDesc read) {
  for (int i = 0; i < read->natts; ++i) {
    const auto* column = TupleDescAttr(read, i);
    if (column->attlen < 0 && !TypeIsToastable(column->atttypid)) return false;
  }
  return 2 * read->natts + log_header_columns <= MaxHeapAttributeNumber &&
         2 * most_bytes_in_page(read) + header_bytes <= MaxHeapTupleSize;
}

List* log_columns(TupleDesc read) {
  List* columns = list_of(makeColumnDef("change", INT2OID, -1, InvalidOid),
                          makeColumnDef("logged_at", TIMESTAMPTZOID, -1, InvalidOid));
  if (!can_be_logged(read)) return columns;
  for (const char* version : {"value", "former"}) {
    for (int i = 0; i < read->natts; ++i) {
      // Use base types, or ALTER DOMAIN would check the log's rows too, where half of the columns
      // are NULL.
      const Oid type = getBaseType(TupleDescAttr(read, i)->atttypid);
      columns = lappend(columns, makeColumnDef(psprintf("%s_%d", version, i + 1), type, -1,
                                               get_typcollation(type)));
    }
  }
  return columns;
}

bool has_columns(Oid relation, List* columns) {
  Relation table = table_open(relation, AccessShareLock);
  TupleDesc found = RelationGetDescr(table);
  bool has_them = found->natts == list_length(columns);
  for (int i = 0; has_them && i < found->natts; ++i)
    has_them = TupleDescAttr(found, i)->atttypid == nth<ColumnDef>(columns, i)->typeName->typeOid;
  table_close(table, AccessShareLock);
  return has_them;
}

Oid relation_with_other_columns(const Objects& objects, const Definition& definition) {
  if (!has_columns(objects.history, history_columns(definition))) return objects.history;
  for (const Oid relation : {objects.parts, objects.groups}) {
    if (!has_columns(relation, storage_columns(definition))) return relation;
  }
  return InvalidOid;
}

}  // namespace sketches::pg::rollup
