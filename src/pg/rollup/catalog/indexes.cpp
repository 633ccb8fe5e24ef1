#include "pg/rollup/catalog/indexes.hpp"

#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_am.h>
#include <catalog/pg_type.h>
#include <utils/builtins.h>
#include <utils/typcache.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr AttrNumber level_number = level_column + 1;

// The form of one of our indexes. `columns` are attribute numbers, with 0 for the hash of a key.
struct Shape {
  PlainArray<AttrNumber> columns;
  bool is_of_compacted_rows = true;
  int key = -1;
};

Shape shape_of(std::initializer_list<AttrNumber> columns) {
  Shape shape;
  for (const AttrNumber column : columns) shape.columns.push_back(column);
  return shape;
}

// Calls `visit(shape, index)` for each index that the storage should have.
template <class Indexes, class Visit>
void for_each_wanted(Indexes& indexes, const Definition& definition, const Visit& visit) {
  Shape by_hash = shape_of({level_number, hash_column + 1});
  by_hash.is_of_compacted_rows = false;
  visit(by_hash, indexes.by_hash);
  const int time_key = definition.time_key();
  if (time_key >= 0) visit(shape_of({level_number, key_number(time_key)}), indexes.by_time);
  for (int key = 0; key < definition.key_count(); ++key) {
    const KeyIndexing indexing(nth<Node>(definition.keys, key));
    if (key == time_key || !indexing.is_possible()) continue;
    Shape shape =
        shape_of({indexing.hash != InvalidOid ? AttrNumber{0} : key_number(key), level_number});
    if (time_key >= 0) shape.columns.push_back(key_number(time_key));
    shape.key = key;
    visit(shape, indexes.by_key[key]);
  }
}

bool is_level_above_fresh(const List* predicate) {
  if (list_length(predicate) != 1 || !IsA(linitial(predicate), OpExpr)) return false;
  const OpExpr* test = nth<OpExpr>(predicate, 0);
  return test->opfuncid == F_INT24GT && is_column(nth<Node>(test->args, 0), level_number) &&
         constant_value(nth<Node>(test->args, 1)) == Int32GetDatum(static_cast<int>(Level::fresh));
}

bool has_shape(Relation index, const Shape& shape, const Definition& definition) {
  const FormData_pg_index* form = index->rd_index;
  if (index->rd_rel->relam != BTREE_AM_OID || !form->indisvalid || form->indisunique ||
      !std::ranges::equal(std::span(form->indkey.values, form->indnatts), shape.columns) ||
      form->indnkeyatts != form->indnatts ||
      std::any_of(index->rd_indoption, index->rd_indoption + form->indnatts,
                  [](int16 option) { return option != 0; })) {
    return false;
  }
  const List* predicate = RelationGetIndexPredicate(index);
  if (shape.is_of_compacted_rows ? !is_level_above_fresh(predicate) : predicate != NIL)
    return false;
  if (shape.key < 0) return true;
  Node* key = nth<Node>(definition.keys, shape.key);
  const KeyIndexing indexing(key);
  if (indexing.hash == InvalidOid) {
    return index->rd_opfamily[0] == indexing.btree_family &&
           index->rd_indcollation[0] == exprCollation(key);
  }
  Node* hash = nth<Node>(RelationGetIndexExpressions(index), 0);
  return IsA(hash, FuncExpr) && castNode(FuncExpr, hash)->funcid == indexing.hash &&
         is_column(nth<Node>(castNode(FuncExpr, hash)->args, 0), key_number(shape.key));
}

char* creating_sql(Oid storage, const Shape& shape, const Definition& definition) {
  const auto name_of = [=](AttrNumber column) {
    return quote_identifier(get_attname(storage, column, false));
  };
  const char* columns = nullptr;
  for (const AttrNumber column : shape.columns) {
    const Oid hash =
        column == 0 ? KeyIndexing(nth<Node>(definition.keys, shape.key)).hash : InvalidOid;
    const char* one =
        column != 0
            ? name_of(column)
            : psprintf("%s(%s)",
                       quote_qualified_identifier(get_namespace_name(get_func_namespace(hash)),
                                                  get_func_name(hash)),
                       name_of(key_number(shape.key)));
    columns = columns == nullptr ? one : psprintf("%s, %s", columns, one);
  }
  const char* where =
      psprintf(" WHERE %s > %d", name_of(level_number), static_cast<int>(Level::fresh));
  return psprintf("CREATE INDEX ON %s (%s)%s", sql_name(storage), columns,
                  shape.is_of_compacted_rows ? where : "");
}

}  // namespace

KeyIndexing::KeyIndexing(Node* key) {
  const TypeCacheEntry* type = lookup_type_cache(
      exprType(key), TYPECACHE_BTREE_OPFAMILY | TYPECACHE_EQ_OPR | TYPECACHE_HASH_PROC);
  if (type->typlen > 0) {
    btree_family = type->btree_opf;
    return;
  }
  if (type->hash_proc == InvalidOid) return;
  // A dump must be able to name the call, and SQL can't pass a value as `internal`.
  Oid* arguments = nullptr;
  int count = 0;
  get_func_signature(type->hash_proc, &arguments, &count);
  if (arguments[0] != INTERNALOID) hash = type->hash_proc;
}

StorageIndexes StorageIndexes::of(Oid storage, const Definition& definition) {
  StorageIndexes indexes;
  for (int key = 0; key < definition.key_count(); ++key) indexes.by_key.push_back(InvalidOid);
  Relation table = table_open(storage, AccessShareLock);
  const List* all = RelationGetIndexList(table);
  for (int i = 0; i < list_length(all); ++i) {
    Relation index = index_open(list_nth_oid(all, i), AccessShareLock);
    for_each_wanted(indexes, definition, [&](const Shape& shape, Oid& found) {
      if (found == InvalidOid && has_shape(index, shape, definition))
        found = RelationGetRelid(index);
    });
    index_close(index, AccessShareLock);
  }
  table_close(table, AccessShareLock);
  return indexes;
}

List* StorageIndexes::missing(Oid storage, const Definition& definition) const {
  List* statements = NIL;
  for_each_wanted(*this, definition, [&](const Shape& shape, Oid found) {
    if (found == InvalidOid)
      statements = lappend(statements, creating_sql(storage, shape, definition));
  });
  return statements;
}

Relation open_index(Relation storage, Oid index, LOCKMODE mode) {
  List* all = RelationGetIndexList(storage);
  const bool is_there = list_member_oid(all, index);
  list_free(all);
  if (!is_there) return nullptr;
  Relation opened = index_open(index, mode);
  if (opened->rd_index->indisvalid) return opened;
  index_close(opened, mode);
  return nullptr;
}

}  // namespace sketches::pg::rollup
