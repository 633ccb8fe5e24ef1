#include "pg/rollup/history/notes.hpp"

#include "pg/rollup/catalog/relations.hpp"
#include "pg/rollup/indexer.hpp"
#include "pg/rollup/session.hpp"

extern "C" {
#include <access/heapam.h>
#include <access/relscan.h>
#include <catalog/pg_am.h>
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <utils/inval.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

// A B-tree index with no predicate whose first column is the level, or InvalidOid.
Oid index_by_level(Relation table) {
  const List* indexes = RelationGetIndexList(table);
  for (int i = 0; i < list_length(indexes); ++i) {
    Relation index = index_open(list_nth_oid(indexes, i), AccessShareLock);
    const bool serves = index->rd_rel->relam == BTREE_AM_OID && index->rd_index->indisvalid &&
                        index->rd_index->indkey.values[0] == level_column + 1 &&
                        heap_attisnull(index->rd_indextuple, Anum_pg_index_indpred, nullptr);
    index_close(index, AccessShareLock);
    if (serves) return list_nth_oid(indexes, i);
  }
  return InvalidOid;
}

JsonbValue* member_of(JsonbContainer* object, const char* name, jbvType type) {
  if (!JsonContainerIsObject(object)) return nullptr;
  JsonbValue* member =
      getKeyJsonValueFromContainer(object, name, static_cast<int>(strlen(name)), nullptr);
  return member != nullptr && member->type == type ? member : nullptr;
}

}  // namespace

std::optional<Note> Note::in(TupleTableSlot* row) {
  const int last = row->tts_tupleDescriptor->natts - 1;
  if (TupleDescAttr(row->tts_tupleDescriptor, last)->atttypid != JSONBOID) return std::nullopt;
  slot_getallattrs(row);
  if (row->tts_isnull[last]) return std::nullopt;
  return Note(&DatumGetJsonbPCopy(row->tts_values[last])->root);
}

const char* Note::text(const char* name) const {
  const JsonbValue* member = member_of(object_, name, jbvString);
  return member != nullptr ? pnstrdup(member->val.string.val, member->val.string.len) : nullptr;
}

std::optional<int64> Note::number(const char* name) const {
  const char* digits = text(name);
  return digits != nullptr ? std::optional<int64>(strtoll(digits, nullptr, 10)) : std::nullopt;
}

PlainArray<Note> Note::items(const char* name) const {
  PlainArray<Note> objects;
  const JsonbValue* array = member_of(object_, name, jbvBinary);
  if (array == nullptr || !JsonContainerIsArray(array->val.binary.data)) return objects;
  for (uint32 i = 0; i < JsonContainerSize(array->val.binary.data); ++i) {
    const JsonbValue* item = getIthJsonbValueFromContainer(array->val.binary.data, i);
    if (item->type == jbvBinary) objects.push_back(Note(item->val.binary.data));
  }
  return objects;
}

void NoteBuilder::push(JsonbIteratorToken token, const char* text) {
  JsonbValue value{};
  value.type = jbvString;
  value.val.string.val = const_cast<char*>(text);
  value.val.string.len = static_cast<int>(strlen(text));
  pushJsonbValue(&state_, token, &value);
}

void NoteBuilder::add(const char* name, const char* text) {
  if (text == nullptr) return;
  push(WJB_KEY, name);
  push(WJB_VALUE, text);
}

bool has_form_of_history(Oid table) {
  AttrNumber number = 0;
  for (const ColumnDef* column : Each<ColumnDef>(storage_columns({}))) {
    if (get_atttype(table, ++number) != column->typeName->typeOid) return false;
  }
  return get_rel_relkind(table) == RELKIND_RELATION;
}

void scan_level(Oid table, Level level, FunctionRef<bool(TupleTableSlot*)> visit,
                Snapshot snapshot) {
  Relation relation = table_open(table, AccessShareLock);
  ScanKeyData has_level;
  ScanKeyInit(&has_level, level_column + 1, BTEqualStrategyNumber, F_INT2EQ,
              Int16GetDatum(static_cast<int16>(level)));
  const Oid index = index_by_level(relation);
  SysScanDesc scan = systable_beginscan(relation, index, index != 0, snapshot, 1, &has_level);
  while (systable_getnext(scan) != nullptr) {
    CHECK_FOR_INTERRUPTS();
    slot_getallattrs(scan->slot);
    if (!visit(scan->slot)) break;
  }
  systable_endscan(scan);
  table_close(relation, AccessShareLock);
}

bool has_groups(Oid table) {
  bool has_some = false;
  for (const Level level : part_levels) {
    scan_level(table, level, [&](TupleTableSlot*) {
      has_some = true;
      return false;
    });
  }
  return has_some;
}

std::optional<Note> read_note(Oid history, Level level, Snapshot snapshot) {
  std::optional<Note> newest;
  TimestampTz written_at = DT_NOBEGIN;
  const auto take_if_newer = [&](TupleTableSlot* row) {
    if (DatumGetTimestampTz(row->tts_values[written_at_column]) < written_at) return true;
    written_at = DatumGetTimestampTz(row->tts_values[written_at_column]);
    newest = Note::in(row);
    return true;
  };
  scan_level(history, level, take_if_newer, snapshot);
  return newest;
}

void add_note(Oid history, Level level, Jsonb* note, bool is_replicated) {
  Relation table = table_open(history, RowExclusiveLock);
  const int last = RelationGetNumberOfAttributes(table) - 1;
  TupleTableSlot* row = MakeSingleTupleTableSlot(RelationGetDescr(table), &TTSOpsVirtual);
  ExecStoreAllNullTuple(row);
  std::fill_n(row->tts_isnull, header_columns, false);
  row->tts_values[level_column] = Int16GetDatum(static_cast<int16>(level));
  row->tts_values[written_at_column] = TimestampTzGetDatum(GetCurrentTimestamp());
  if (note != nullptr) {
    if (TupleDescAttr(RelationGetDescr(table), last)->atttypid != JSONBOID)
      elog(ERROR, "the columns of \"%s\" have changed", RelationGetRelationName(table));
    row->tts_values[last] = JsonbPGetDatum(note);
    row->tts_isnull[last] = false;
  }
  table_tuple_insert(table, row, GetCurrentCommandId(true),
                     is_replicated ? 0 : TABLE_INSERT_NO_LOGICAL, nullptr);
  as_user(owner_of(history), [&] {
    Indexer indexer(table);
    indexer.add(row);
    indexer.close();
  });
  ExecDropSingleTupleTableSlot(row);
  table_close(table, NoLock);
  CommandCounterIncrement();
}

void remove_notes(Oid history, Level level) {
  Relation table = table_open(history, RowExclusiveLock);
  scan_level(history, level, [&](TupleTableSlot* row) {
    simple_heap_delete(table, &row->tts_tid);
    return true;
  });
  table_close(table, NoLock);
  CommandCounterIncrement();
}

}  // namespace sketches::pg::rollup
