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
  // Null if the transaction has removed none of the rollup's sealed rows.
  static Journal* find(Oid parts);
  static Journal& of(const Rollup& rollup);
  // The parts of those that have one.
  static PlainArray<Oid> rollups();
  // Frees their files, before the transaction commits.
  static void discard_all();

  // A subscriber gets deletes and TRUNCATE, but keeps the rows of a partition that is dropped.
  enum class Reach : bool { local, replicated };

  // `row` has the collected columns, and `fingerprint` is of the whole row. With `has_part`, the
  // caller goes on to give add_part_of_rows() what it amounts to, which spares that work later.
  void add_removed_row(Row row, int64 fingerprint, bool has_part, Reach reach = Reach::replicated);
  void add_part_of_rows(Row group) { add_part(Kind::parts_of_rows, group, Reach::replicated); }
  void add_inserted_row(int64 fingerprint);
  // Whether an inserted row may be one that was removed.
  [[nodiscard]] bool awaits_rows() const { return awaits_rows_; }

  // Rows that left with their table, and were never looked at.
  void add_part_of_table(Row group, Oid table, Reach reach) {
    add_part(Kind::parts_of_table, group, reach, table);
  }

  // A detached table keeps its rows, so they can be looked at later; see ../write/detached.hpp.
  struct Detached {
    Oid table;
    CommandId command;
    PlainArray<Oid> files;  // of it and its partitions, which are others after a rewrite
    Seal seal;              // as it was then
  };
  void note_detached(Oid table, const Seal& seal);
  // Whether it is such a table, or lies above or below one.
  [[nodiscard]] bool has_detached(Oid table) const;
  // Calls `add_rows`, which returns false if it can't, for each that it has not been called for.
  // The rows then stand for the table's parts.
  void replace_parts_of_detached(FunctionRef<bool(const Detached&)> add_rows);
  static PlainArray<Oid> files_of(Oid table);

  // What it amounts to for a snapshot with that command. Call it as the owner.
  void for_each_part(const Rollup& rollup, CommandId command, FunctionRef<void(Row, Reach)> visit);
  // Of the rows that have been removed one by one, and have not come back. Sorted.
  PlainArray<int64> fingerprints_of_absent_rows();
  // From the next command on, what it has so far lacks those groups. Call it as the owner.
  void forget(const Rollup& rollup, const Forgetting& what);
  // From the next command on, it amounts to nothing.
  void clear() { add(Kind::cleared, Reach::local); }

 private:
  enum class Kind : uint8 {
    removed_rows,
    removed_rows_with_parts,
    inserted_rows,
    parts_of_rows,
    parts_of_table,
    detached,
    looked_at,  // the table that was last detached
    replaced,   // the parts of that table
    forgotten,
    cleared,
  };

  // For `count` consecutive rows of one of the two stores, or for none.
  struct Entry {
    Kind kind;
    Reach reach;
    bool is_void;
    CommandId command;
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
  void add(Kind kind, Reach reach, Oid table = InvalidOid);
  void add_row(Kind kind, Row row, int64 fingerprint, Reach reach);
  void add_part(Kind kind, Row group, Reach reach, Oid table = InvalidOid);
  [[nodiscard]] PlainArray<bool> entries_seen_by(CommandId command) const;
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
