// Reads and writes the parts of a rollup, or its history. No trigger sees these writes, and logical
// replication takes only the rows added under set_replicated().
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/indexer.hpp"

extern "C" {
#include <access/relscan.h>
#include <access/tableam.h>
#include <access/xact.h>
#include <nodes/execnodes.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {

struct StoredRow {
  TupleTableSlot* slot;

  [[nodiscard]] Level level() const { return Level{DatumGetInt16(slot->tts_values[level_column])}; }
  [[nodiscard]] int64 hash() const { return DatumGetInt64(slot->tts_values[hash_column]); }
  [[nodiscard]] TimestampTz written_at() const {
    return DatumGetTimestampTz(slot->tts_values[written_at_column]);
  }
  [[nodiscard]] int generation() const {
    return DatumGetInt16(slot->tts_values[generation_column]);
  }
  [[nodiscard]] MarkStatus mark_status() const { return MarkStatus(generation()); }  // of a mark
  [[nodiscard]] Row whole() const { return {slot->tts_values, slot->tts_isnull}; }
  // The keys and the partial aggregates.
  [[nodiscard]] Row content() const { return whole().from(header_columns); }
  [[nodiscard]] size_t bytes() const;
};

// These three work on the log's entries as well as on stored rows.
TransactionId writer_of(TupleTableSlot* row);
bool is_later_than(TupleTableSlot* row, Snapshot snapshot);
void remove_stored(const Rollup& rollup, Relation storage, TupleTableSlot* row);

// Sets the partial aggregates that nobody reads to NULL, so that no time goes into merging them.
class ColumnMask {
 public:
  ColumnMask(const Rollup& rollup, const Bitmapset* partials);

  // `stored` has the storage's columns. The result is valid until the next call.
  [[nodiscard]] Row applied_to(Row stored) const;

 private:
  PlainArray<bool> is_hidden_;
  PlainArray<bool> nulls_;
};

class Storage {
 public:
  Storage(const Rollup& rollup, Oid relation, LOCKMODE mode);
  // Releases a read lock, but keeps a write lock until the end of the transaction.
  void close();

  [[nodiscard]] const Rollup& rollup() const { return rollup_; }
  [[nodiscard]] TupleDesc columns() const { return rollup_.stored_columns(); }
  [[nodiscard]] Oid relation() const { return RelationGetRelid(relation_); }

  // Whether logical replication sees the rows that are added from now on.
  void set_replicated(bool is_replicated) { is_replicated_ = is_replicated; }
  void add_part(Level level, Row content, int generation = complete_generation);
  // Stores a row that Rows::add_pending() has built.
  void add_pending(const StoredRow& row);
  // A note is a row with no partial aggregates: it has only keys, or only a header.
  void add_note(Level level, Row keys, MarkStatus mark_status = MarkStatus::none);
  void add_note(Level level, int generation = 0);
  void add_period(Level level, Period period, int generation = 0);
  void remove(const StoredRow& row);
  // Whether this transaction, or one that has committed, has deleted the row.
  [[nodiscard]] bool is_removed(const StoredRow& row) const;
  [[nodiscard]] int64 removed() const { return removed_; }

  template <class Visit>
  void scan(Snapshot snapshot, Level level, const Visit& visit) {
    finish(begin(snapshot, level, std::nullopt), visit);
  }
  template <class Visit>
  void scan(Snapshot snapshot, Level level, int64 hash, const Visit& visit) {
    finish(begin(snapshot, level, Period{hash, hash}), visit);
  }
  template <class Visit>
  void scan_hashes(Snapshot snapshot, Level level, Period hashes, const Visit& visit) {
    finish(begin(snapshot, level, hashes), visit);
  }
  // Stops when `visit` returns false.
  template <class Visit>
  void scan_while(Snapshot snapshot, Level level, const Visit& visit) {
    finish_while(begin(snapshot, level, std::nullopt), visit);
  }
  // Visits the period of each note at this level whose last time is within `ends`.
  template <class Visit>
  void scan_periods(Snapshot snapshot, Level level, Period ends, const Visit& visit) {
    scan_hashes(snapshot, level, ends, [&](const StoredRow& note) {
      visit(Period{rollup_.time_of(note.content().values[rollup_.time_key]), note.hash()});
    });
  }
  int64 count(Snapshot snapshot, Level level, int64 most);
  bool has(Snapshot snapshot, Level level) { return count(snapshot, level, 1) > 0; }
  // Whether the parts are filled, and have no mark and nothing pending. It takes one index scan.
  bool are_fully_compacted(Snapshot snapshot);
  bool are_all_stale(Snapshot snapshot) {
    return has(snapshot, Level::all_stale) || !has(snapshot, Level::filled);
  }

 private:
  // `content` has the first `count` of the keys and partial aggregates.
  void add(Level level, int64 hash, Row content, int count, int generation);
  bool has_only_own_indexes();
  void add_to_indexes(Level level);
  Relation hash_index();
  SysScanDesc begin(Snapshot snapshot, Level level, std::optional<Period> hashes);
  SysScanDesc begin(Snapshot snapshot, std::span<ScanKeyData> keys);

  template <class Visit>
  void finish(SysScanDesc scan, const Visit& visit) {
    finish_while(scan, [&](const StoredRow& row) {
      visit(row);
      return true;
    });
  }
  template <class Visit>
  void finish_while(SysScanDesc scan, const Visit& visit) {
    for (bool goes_on = true; goes_on && systable_getnext(scan) != nullptr;) {
      CHECK_FOR_INTERRUPTS();
      slot_getallattrs(scan->slot);
      goes_on = visit(StoredRow{scan->slot});
    }
    systable_endscan(scan);
  }

  const Rollup& rollup_;
  Relation relation_;
  LOCKMODE mode_;
  MemoryContext memory_ = CurrentMemoryContext;
  std::optional<Relation> hash_index_;  // null if it is missing
  int64 removed_ = 0;

  TupleTableSlot* slot_ = nullptr;  // created when the first row is added
  std::optional<bool> has_only_own_indexes_;
  Indexer indexer_{relation_};
  bool is_replicated_ = false;
};

// Keys with this time key, and NULL for all others.
Row keys_with_time(const Rollup& rollup, KeyTime time);

// Marks every group, unless this transaction has.
void mark_all_stale(const Rollup& rollup);
bool has_marked_all_stale(const Rollup& rollup);

// Waits for the rollup's writers, and keeps them out until the end of the transaction.
void lock_out_writers(const Rollup& rollup);

}  // namespace sketches::pg::rollup
