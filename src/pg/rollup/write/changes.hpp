// The rows that a statement has changed, collected until it ends.
#pragma once

#include "pg/rollup/log/changed_rows.hpp"

extern "C" {
#include <access/xact.h>
#include <utils/snapshot.h>
}

namespace sketches::pg::rollup {

class Changes {
 public:
  // The changes of the current subtransaction. Each has its own, so that a rollback discards no
  // others.
  static Changes& of(Oid parts);

  // Writes the collected rows to the rollup, if there are any. The end of the transaction does so
  // too: logical replication fires no trigger at the end of a statement. The end of a
  // subtransaction leaves them to its parent, since the server cannot run a query's functions
  // there.
  static void flush(Oid parts);

  // Registers the callbacks that write the remaining rows, and settle the journals, at commit.
  static void listen();

  // Whether the snapshot may see a change to the source that it doesn't see in the rollup, as in
  // the middle of a statement.
  static bool may_be_ahead_of(const Rollup& rollup, Snapshot snapshot);

  // False once all groups are marked.
  [[nodiscard]] bool needs_rows() const { return needs_rows_; }
  // Writes the rows so far, if they are many.
  void write_if_due() {
    if (rows_.count() >= batch_rows_) write_batch();
  }

  // The columns that are collected from each row.
  [[nodiscard]] TupleDesc columns() const { return rows_.columns(); }
  // If the insertion completes the move of a sealed row, returns that row's fingerprint.
  std::optional<int64> inserted(Row row);
  void deleted(Row row) { rows_.add(Change::deletion, row); }
  void archived(Row row) { rows_.add(Change::archival, row); }
  void lost(Row row) { rows_.add(Change::loss, row); }
  void updated(Row before, Row after);
  // An UPDATE has taken the row out of its partition. Its new version is the next to be inserted.
  void moved(Row row) { hold(row, Change::departure); }
  // Logical replication moves a row by a delete and an insert in one command.
  void deleted_or_moved(Row row, std::optional<int64> fingerprint_if_sealed) {
    hold(row, Change::deletion);
    held_fingerprint_ = fingerprint_if_sealed;
  }
  // What the first half of a move is if no second half comes.
  [[nodiscard]] std::optional<Change> held_change() const { return held_change_; }

 private:
  Changes(Oid parts, TupleDesc columns);
  // The link to the newest unwritten changes of this subtransaction or its committed children, or
  // null.
  static Changes** waiting_for(Oid parts);
  static void abandon(SubTransactionId aborted);
  static void free_abandoned();
  void free();
  void hold(Row row, Change if_alone);
  void release_held();
  void write_batch();

  // Two stacks, linked by `older_`. Subtransactions are numbered in the order of their start, so
  // the changes of the current one and of its children are on top of all others.
  static inline Changes* unwritten_ = nullptr;
  static inline Changes* abandoned_ = nullptr;
  // The last command in which this transaction flushed changes to a rollup.
  static inline std::optional<CommandId> last_written_in_;
  Changes* older_ = nullptr;

  Oid parts_;
  SubTransactionId subtransaction_ = GetCurrentSubTransactionId();
  MemoryContext memory_ = CurrentMemoryContext;
  ChangedRows rows_;
  int64 batch_rows_ = 32768;  // about as many as work_mem holds by default
  bool needs_rows_ = true;

  // A row that may be the first half of a move, and what it is if no second half comes.
  TupleTableSlot* held_ = nullptr;
  std::optional<Change> held_change_;
  std::optional<int64> held_fingerprint_;
  CommandId held_command_ = InvalidCommandId;
};

}  // namespace sketches::pg::rollup
