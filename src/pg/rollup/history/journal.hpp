// The history that this transaction has made of a rollup's rows. It stays in the session until the
// transaction ends, since a row that is inserted again before that has only been moved, and a
// sketch can't give a row back. Meanwhile the transaction's own reads take it from here.
//
// It is a list of entries that only grows. Each entry has its command, which says what snapshots
// see it, and is void once its subtransaction has aborted.
#pragma once

#include "pg/rollup/history/chosen_groups.hpp"

namespace sketches::pg::rollup {

class Journal {
 public:
  // Null if the transaction has nothing to keep for the rollup.
  static Journal* find(Oid parts);
  static Journal& of(const Rollup& rollup);
  // The OID of the parts of each rollup that has a journal.
  static PlainArray<Oid> rollups();
  // Discards all journals and their temporary files, before the transaction commits.
  static void discard_all();

  // Whether an entry's history goes to subscribers. They get deletes and TRUNCATE, but keep the
  // rows of a partition that is dropped.
  enum class Reach : bool { local, replicated };

  struct Removal {
    // Whether the caller will also pass the row's aggregate to add_part_of_rows(), which saves
    // aggregating it later.
    bool has_part = false;
    Reach reach = Reach::replicated;
    // The command that removed the row. Its triggers fire after those of any statements that it
    // has run, which may have inserted the row again.
    CommandId command = GetCurrentCommandId(true);
  };

  // `row` has the collected columns, and `fingerprint` is of the whole row.
  void add_removed_row(Row row, int64 fingerprint, const Removal& removal);
  void add_part_of_rows(Row group) { add_part(Kind::parts_of_rows, group, Reach::replicated); }
  void add_inserted_row(int64 fingerprint);
  // Whether an inserted row may be one that was removed.
  [[nodiscard]] bool awaits_rows() const { return awaits_rows_; }

  // Adds a part for rows that left with their table, and were not read one by one.
  void add_part_of_table(Row group, Oid table, Reach reach) {
    add_part(Kind::parts_of_table, group, reach, table);
  }

  // A detached table keeps its rows, so they can be read later; see ../write/detached.hpp.
  struct Detached {
    Oid table;
    CommandId command;
    PlainArray<Oid> files;  // the relfilenodes of its tree, which a rewrite changes
    Seal seal;              // as it was at the detach
  };
  void note_detached(Oid table, const Seal& seal);
  // Whether `table` is a detached table, or an ancestor or descendant of one.
  [[nodiscard]] bool has_detached(Oid table) const;
  // Calls `add_rows` for each detached table that has not been read yet. If it returns true, the
  // rows that it added replace the table's parts.
  void replace_parts_of_detached(FunctionRef<bool(const Detached&)> add_rows);
  static PlainArray<Oid> files_of(Oid table);

  // Visits the parts that the journal amounts to, for a snapshot with this command ID. Call it as
  // the owner.
  void for_each_part(const Rollup& rollup, CommandId command, FunctionRef<void(Row, Reach)> visit);
  // The sorted fingerprints of the rows that were removed one by one, and have not come back.
  PlainArray<int64> fingerprints_of_absent_rows();
  // Hides the chosen groups in the entries so far, from the next command on. Call it as the owner.
  void forget(const Rollup& rollup, const Forgetting& what);
  // Hides all entries so far, from the next command on.
  void clear() { add(Kind::cleared, Reach::local); }

 private:
  enum class Kind : uint8 {
    removed_rows,
    removed_rows_with_parts,
    inserted_rows,
    parts_of_rows,
    parts_of_table,
    detached,
    detached_read,  // the tables detached so far have been read
    replaced,       // a detached table's rows have replaced its parts
    forgotten,
    cleared,
  };

  // Stands for `count` consecutive rows of `rows_` or of `groups_`. Some kinds have no rows.
  struct Entry {
    Kind kind;
    Reach reach;
    bool is_void;
    CommandId command;
    CommandId changed_in;  // earlier than `command` if a trigger told of the rows late
    SubTransactionId subtransaction;
    Oid table;
    int64 count;

    [[nodiscard]] bool has_rows() const { return kind <= Kind::inserted_rows; }
    [[nodiscard]] bool has_parts() const {
      return kind == Kind::parts_of_rows || kind == Kind::parts_of_table;
    }
  };

  struct Forgotten {
    size_t entry;
    ChosenGroups groups;
  };

  explicit Journal(const Rollup& rollup);
  static void listen();
  void add(Kind kind, Reach reach, Oid table = InvalidOid,
           CommandId changed_in = GetCurrentCommandId(true));
  void add_row(Row row, int64 fingerprint);
  void add_part(Kind kind, Row group, Reach reach, Oid table = InvalidOid);
  [[nodiscard]] PlainArray<bool> entries_seen_by(CommandId command) const;
  [[nodiscard]] PlainArray<int64> first_places(size_t entries) const;
  template <class Visit>
  void for_each_row(std::span<const bool> are_seen, const Visit& visit);
  PlainArray<int64> moved_rows(std::span<const bool> are_seen);

  static inline List* all_ = NIL;  // in TopTransactionContext

  Oid parts_;
  MemoryContext memory_ = CurrentMemoryContext;
  PlainArray<Entry> entries_;
  Rows rows_;    // the collected columns, and the fingerprint
  Rows groups_;  // with the storage's columns
  PlainArray<Datum> values_;
  PlainArray<bool> nulls_;
  PlainArray<Detached> detached_;
  PlainArray<Forgotten> forgotten_;
  bool awaits_rows_ = false;
};

}  // namespace sketches::pg::rollup
