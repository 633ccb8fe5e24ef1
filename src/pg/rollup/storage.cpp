#include "pg/rollup/storage.hpp"

#include "pg/rollup/locks.hpp"
#include "pg/rollup/serializable.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <access/detoast.h>
#include <executor/executor.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {

size_t StoredRow::bytes() const {
  size_t total = 0;
  for (int column = 0; column < slot->tts_nvalid; ++column) {
    if (!slot->tts_isnull[column] && TupleDescAttr(slot->tts_tupleDescriptor, column)->attlen == -1)
      total += toast_raw_datum_size(slot->tts_values[column]);
  }
  return total;
}

TransactionId writer_of(TupleTableSlot* row) {
  return HeapTupleHeaderGetXmin(ExecFetchSlotHeapTuple(row, false, nullptr)->t_data);
}

bool is_later_than(TupleTableSlot* row, Snapshot snapshot) {
  if (!TransactionIdIsCurrentTransactionId(writer_of(row)))
    return XidInMVCCSnapshot(writer_of(row), snapshot);
  return HeapTupleHeaderGetCmin(ExecFetchSlotHeapTuple(row, false, nullptr)->t_data) >=
         snapshot->curcid;
}

void remove_stored(const Rollup& rollup, Relation storage, TupleTableSlot* row) {
  Assert(row->tts_tableOid == RelationGetRelid(storage));
  if (delete_row(storage, &row->tts_tid, GetActiveSnapshot())) return;
  ereport(ERROR, errcode(ERRCODE_T_R_SERIALIZATION_FAILURE),
          errmsg("could not serialize access due to concurrent compaction of rollup \"%s\"",
                 rollup.name()));
}

ColumnMask::ColumnMask(const Rollup& rollup, const Bitmapset* partials) {
  const int first = header_columns + rollup.definition.key_count();
  for (int column = 0; column < first + list_length(rollup.definition.partials); ++column) {
    is_hidden_.push_back(column >= first && !bms_is_member(column - first, partials));
    nulls_.push_back(false);
  }
}

Row ColumnMask::applied_to(Row stored) const {
  for (size_t i = 0; i < nulls_.size(); ++i) nulls_[i] = stored.nulls[i] || is_hidden_[i];
  return {stored.values, nulls_.begin()};
}

Storage::Storage(const Rollup& rollup, Oid relation, LOCKMODE mode)
    : rollup_(rollup), relation_(table_open(relation, mode)), mode_(mode) {}

void Storage::close() {
  if (slot_ != nullptr) {
    note_serializable_write(rollup_);
    ExecDropSingleTupleTableSlot(slot_);
  }
  indexer_.close();
  if (hash_index_.value_or(nullptr) != nullptr) index_close(*hash_index_, mode_);
  table_close(relation_, mode_ == AccessShareLock ? mode_ : NoLock);
}

void Storage::add_part(Level level, Row content, int generation) {
  add(level, rollup_.hash_of(content), content, columns()->natts - header_columns, generation);
}

void Storage::add_pending(const StoredRow& row) {
  add(row.level(), row.hash(), row.content(), columns()->natts - header_columns, row.generation());
}

void Storage::add_note(Level level, Row keys, MarkStatus mark_status) {
  add(level, rollup_.hash_of(keys), keys, rollup_.definition.key_count(),
      static_cast<int>(mark_status));
}

void Storage::add_note(Level level, int generation) { add(level, 0, {}, 0, generation); }

void Storage::add_period(Level level, Period period, int generation) {
  add(level, period.last, keys_with_time(rollup_, period.first), rollup_.definition.key_count(),
      generation);
}

void Storage::add(Level level, int64 hash, Row content, int count, int generation) {
  // The owner may have added an index whose expression runs here.
  Assert(rollup_.is_working_as_owner() && mode_ == RowExclusiveLock);
  Assert(count <= columns()->natts - header_columns);
  if (slot_ == nullptr) {
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    slot_ = table_slot_create(relation_, nullptr);
    MemoryContextSwitchTo(outer);
  }
  ExecClearTuple(slot_);
  std::fill_n(slot_->tts_isnull, header_columns, false);
  std::fill(slot_->tts_isnull + header_columns,
            slot_->tts_isnull + slot_->tts_tupleDescriptor->natts, true);
  std::copy_n(content.values, count, slot_->tts_values + header_columns);
  std::copy_n(content.nulls, count, slot_->tts_isnull + header_columns);
  slot_->tts_values[level_column] = Int16GetDatum(static_cast<int16>(level));
  slot_->tts_values[hash_column] = Int64GetDatum(hash);
  slot_->tts_values[written_at_column] = TimestampTzGetDatum(GetCurrentTimestamp());
  slot_->tts_values[generation_column] = Int16GetDatum(static_cast<int16>(generation));
  ExecStoreVirtualTuple(slot_);
  table_tuple_insert(relation_, slot_, GetCurrentCommandId(true),
                     is_replicated_ ? 0 : TABLE_INSERT_NO_LOGICAL, nullptr);
  add_to_indexes(level);
}

bool Storage::has_only_own_indexes() {
  if (has_only_own_indexes_) return *has_only_own_indexes_;
  const StorageIndexes& own = rollup_.indexes_of(RelationGetRelid(relation_));
  const List* all = RelationGetIndexList(relation_);
  has_only_own_indexes_ = hash_index() != nullptr;
  for (int i = 0; i < list_length(all); ++i) {
    const Oid index = list_nth_oid(all, i);
    if (index != own.by_hash && !own.is_of_compacted_rows(index)) has_only_own_indexes_ = false;
  }
  return *has_only_own_indexes_;
}

void Storage::add_to_indexes(Level level) {
  // Our other indexes leave pending rows out, and evaluating their predicates would cost a writer
  // more than inserting this one entry.
  if (level <= Level::fresh && has_only_own_indexes()) {
    static_assert(level_column == 0 && hash_column == 1);
    slot_getsomeattrs(slot_, 2);
    index_insert(hash_index(), slot_->tts_values, slot_->tts_isnull, &slot_->tts_tid, relation_,
                 UNIQUE_CHECK_NO, false, nullptr);
    return;
  }
  indexer_.add(slot_);
}

bool Storage::is_removed(const StoredRow& row) const {
  return !table_tuple_satisfies_snapshot(relation_, row.slot, SnapshotSelf);
}

void Storage::remove(const StoredRow& row) {
  Assert(mode_ == RowExclusiveLock);
  remove_stored(rollup_, relation_, row.slot);
  ++removed_;
}

Relation Storage::hash_index() {
  if (!hash_index_)
    hash_index_ =
        open_index(relation_, rollup_.indexes_of(RelationGetRelid(relation_)).by_hash, mode_);
  return *hash_index_;
}

SysScanDesc Storage::begin(Snapshot snapshot, Level level, std::optional<Period> hashes) {
  std::array<ScanKeyData, 3> keys;
  int count = 0;
  const auto compare_hash = [&](StrategyNumber strategy, Oid function, int64 hash) {
    ScanKeyInit(&keys[count++], hash_column + 1, strategy, function, Int64GetDatum(hash));
  };
  ScanKeyInit(&keys[count++], level_column + 1, BTEqualStrategyNumber, F_INT2EQ,
              Int16GetDatum(static_cast<int16>(level)));
  if (hashes && hashes->first == hashes->last) {
    compare_hash(BTEqualStrategyNumber, F_INT8EQ, hashes->first);
  } else if (hashes) {
    compare_hash(BTGreaterEqualStrategyNumber, F_INT8GE, hashes->first);
    compare_hash(BTLessEqualStrategyNumber, F_INT8LE, hashes->last);
  }
  return begin(snapshot, std::span(keys).first(count));
}

SysScanDesc Storage::begin(Snapshot snapshot, std::span<ScanKeyData> keys) {
  Relation index = hash_index();
  return systable_beginscan(relation_, index != nullptr ? RelationGetRelid(index) : InvalidOid,
                            index != nullptr, snapshot, static_cast<int>(keys.size()), keys.data());
}

bool Storage::are_fully_compacted(Snapshot snapshot) {
  ScanKeyData is_uncompacted;
  ScanKeyInit(&is_uncompacted, level_column + 1, BTLessEqualStrategyNumber, F_INT2LE,
              Int16GetDatum(static_cast<int16>(Level::fresh)));
  SysScanDesc scan = begin(snapshot, {&is_uncompacted, 1});
  bool is_filled = false;
  bool has_work = false;
  while (!has_work && systable_getnext(scan) != nullptr) {
    slot_getsomeattrs(scan->slot, level_column + 1);
    const Level level = StoredRow{scan->slot}.level();
    is_filled |= level == Level::filled;
    has_work = std::ranges::count(pending_levels, level) > 0;
  }
  systable_endscan(scan);
  return is_filled && !has_work;
}

int64 Storage::count(Snapshot snapshot, Level level, int64 most) {
  SysScanDesc scan = begin(snapshot, level, std::nullopt);
  int64 found = 0;
  while (found < most && systable_getnext(scan) != nullptr) ++found;
  systable_endscan(scan);
  return found;
}

Row keys_with_time(const Rollup& rollup, KeyTime time) {
  PlainArray<Datum> values;
  PlainArray<bool> nulls;
  for (int key = 0; key < rollup.definition.key_count(); ++key) {
    values.push_back(Int64GetDatum(time));  // the datum of a date is its number too
    nulls.push_back(key != rollup.time_key);
  }
  return {values.begin(), nulls.begin()};
}

// Another transaction's mark is not enough: a compaction that cannot see ours may be removing it.
bool has_marked_all_stale(const Rollup& rollup) {
  bool has_marked = false;
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  parts.scan(SnapshotSelf, Level::all_stale, [&](const StoredRow& mark) {
    has_marked |= TransactionIdIsCurrentTransactionId(writer_of(mark.slot));
  });
  parts.close();
  return has_marked;
}

void mark_all_stale(const Rollup& rollup) {
  Storage parts(rollup, rollup.objects.parts, RowExclusiveLock);
  if (!has_marked_all_stale(rollup)) parts.add_note(Level::all_stale);
  parts.close();
}

// Lock the source before the storage, as writers do. A writer that held the source and waited for
// the parts would deadlock with a transaction that holds the parts, and then drops a partition.
void lock_out_writers(const Rollup& rollup) {
  lock_without_holding_up(std::array{WantedLock{rollup.definition.source, ShareRowExclusiveLock},
                                     WantedLock{rollup.objects.parts, ExclusiveLock}});
}

}  // namespace sketches::pg::rollup
