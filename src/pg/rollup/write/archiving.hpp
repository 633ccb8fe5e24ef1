// Takes the sealed rows that are removed into the transaction's journal, and that into the history.
#pragma once

#include "pg/rollup/history/journal.hpp"
#include "pg/rollup/history/settled_rows.hpp"

namespace sketches::pg::rollup {

// sketches.keep_history
void define_history_settings();
bool is_keeping_history();

// Null if the rows that are removed from the table now are gone for good.
const Seal* seal_in_force(const Rollup& rollup, Oid table);
// Whether the user has said that they may be, so that a partition with unsealed rows can go.
bool may_lose_rows(const Rollup& rollup);

// An error in `work` then says how else the rows can be removed.
void while_archiving(const Rollup& rollup, Callback work);
// Fails if the owner may not read the source.
void require_rights_to_archive(const Rollup& rollup);

// For one table's rows, and one statement. It lives in the current memory context.
class Archiver {
 public:
  // With no seal, it takes the one in force.
  Archiver(Oid parts, Relation table, const Seal* seal = nullptr)
      : parts_(parts), table_(table), seal_(seal) {}

  // If the row is sealed, it goes into the journal, and its fingerprint is returned. See there for
  // the other arguments.
  std::optional<int64> note_removed(TupleTableSlot* row, Row collected, bool has_part,
                                    Journal::Reach reach = Journal::Reach::replicated);
  void note_inserted(TupleTableSlot* row) {
    if (SettledRows::exist()) require_unsettled(row);
    if (Journal* journal = Journal::find(parts_); journal && journal->awaits_rows())
      note_inserted(row, *journal);
  }
  void require_unsettled(TupleTableSlot* row);

 private:
  void look_up_seal();
  void note_inserted(TupleTableSlot* row, Journal& journal);
  int64 fingerprint_of(TupleTableSlot* row);

  Oid parts_;
  Relation table_;
  const Seal* seal_;
  MemoryContext memory_ = CurrentMemoryContext;
  const Rollup* rollup_ = nullptr;  // from the first removed row
  std::optional<SealTest> is_sealed_;
  PlainArray<uint64> seeds_;  // for each column
  bool has_looked_at_detached_ = false;
};

// As if each row of the table and its partitions had been deleted, or inserted.
void note_all_removed(const Rollup& rollup, Oid table, Snapshot snapshot, const Seal& seal,
                      Journal::Reach reach);
void note_all_inserted(const Rollup& rollup, Oid table, Snapshot snapshot);
// Fails if rows of the history that it has taken up came back while the table had no rollup.
void require_no_settled_rows(const Rollup& rollup);

// Moves what the journal amounts to into the history. Its rows can't come back in this transaction.
void settle_journal(Oid parts);
// As the transaction ends.
void settle_journals();

}  // namespace sketches::pg::rollup
