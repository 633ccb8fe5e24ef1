// Moves removed sealed rows into the transaction's journal, and the journal into the history.
#pragma once

#include "pg/rollup/history/journal.hpp"
#include "pg/rollup/history/settled_rows.hpp"

namespace sketches::pg::rollup {

// sketches.keep_history
void define_history_settings();
bool is_keeping_history();

// Null if the rows that are removed from the table now are gone for good.
const Seal* seal_in_force(const Rollup& rollup, Oid table);
// Whether the user has agreed to lose removed rows, so that a partition with unsealed rows can go.
bool may_lose_rows(const Rollup& rollup);

// Runs `work` with an error context that says how to remove the rows without keeping them.
void while_archiving(const Rollup& rollup, Callback work);
// Fails if the owner may not read the source.
void require_rights_to_archive(const Rollup& rollup);

// Tells the journal of the rows that one statement removes from one table, or inserts. It lives in
// the current memory context.
class Archiver {
 public:
  // A null `seal` means seal_in_force().
  Archiver(Oid parts, Relation table, const Seal* seal = nullptr)
      : parts_(parts), table_(table), seal_(seal) {}

  // If the row is sealed, it goes into the journal, and its fingerprint is returned.
  std::optional<int64> note_removed(TupleTableSlot* row, Row collected,
                                    const Journal::Removal& removal = {});
  void note_inserted(TupleTableSlot* row) {
    if (SettledRows::exist()) require_countable(row);
    Journal* journal = Journal::find(parts_);
    if (is_amid_removal_ || (journal != nullptr && journal->awaits_rows())) add_inserted(row);
  }
  // Call it if an outer statement may be removing rows. Its triggers have yet to tell of them, so
  // any inserted row may be one that comes back.
  void expect_late_removals();
  // Fails if this transaction has inserted the row, and may have put it into the history before.
  void require_countable_if_new(TupleTableSlot* row);

 private:
  void look_up_seal();
  void require_unsettled(TupleTableSlot* row);
  void require_countable(TupleTableSlot* row);
  void add_inserted(TupleTableSlot* row);
  int64 fingerprint_of(TupleTableSlot* row);

  Oid parts_;
  Relation table_;
  const Seal* seal_;
  MemoryContext memory_ = CurrentMemoryContext;
  const Rollup* rollup_ = nullptr;  // looked up at the first removed row
  std::optional<SealTest> is_sealed_;
  PlainArray<uint64> seeds_;  // for each column
  bool is_amid_removal_ = false;
  Journal* journal_ = nullptr;  // looked up at the first inserted row
};

// These two act as if each row of the table and its partitions had been deleted, or inserted.
void note_all_removed(const Rollup& rollup, Oid table, Snapshot snapshot, const Seal& seal,
                      Journal::Reach reach);
void note_all_inserted(const Rollup& rollup, Oid table, Snapshot snapshot);
// For a rollup that has just taken up a history. Fails if this transaction has put rows of that
// history back into the table meanwhile.
void require_no_settled_rows(const Rollup& rollup);

// Call it before the columns of some sources change, since the fingerprints of rows change with
// them.
void before_new_columns(FunctionRef<bool(Oid source)> is_changed);

// Moves what the journal amounts to into the history. Its rows can't come back in this transaction.
void settle_journal(Oid parts);
// Moves all journals into their histories, just before the commit.
void settle_journals();

}  // namespace sketches::pg::rollup
