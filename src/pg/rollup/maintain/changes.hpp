// The rows that a statement has changed, collected until it ends.
#pragma once

#include "pg/rollup/maintain/groups.hpp"

namespace sketches::pg::rollup {

class Changes {
 public:
  // Those of the current subtransaction, so that rolling it back takes just its own.
  static Changes& of(Oid parts);

  // Writes them to the rollup, if there are any. The end of the subtransaction does so too: logical
  // replication fires no trigger at the end of a statement.
  static void flush(Oid parts);

  // Of each row.
  [[nodiscard]] TupleDesc columns() const { return columns_; }
  void inserted(Row row);
  void deleted(Row row);
  void updated(Row before, Row after);
  // An UPDATE has taken it out of its partition. Its new version is the next to be inserted.
  void moved(Row row);
  // Logical replication moves a row by a delete and an insert in one command.
  void deleted_or_moved(Row row);

 private:
  enum Kind { insertion, deletion, before_update, after_update, kinds };

  Changes(const Rollup& rollup, MemoryContext memory);
  static void listen();
  static Changes* waiting_for(Oid parts);  // in this subtransaction, or null
  static void flush_subtransaction();
  void keep(Kind kind, Row row);
  void hold(Row row, Kind if_alone);
  void release_held();
  void write(const Rollup& rollup, GroupWriter& writer);

  Oid parts_;
  TupleDesc columns_;
  SubTransactionId subtransaction_;
  MemoryContext memory_;
  std::array<std::optional<Rows>, kinds> rows_;

  // A row that may be the first half of a move, and what it is if no second half comes.
  TupleTableSlot* held_ = nullptr;
  std::optional<Kind> held_kind_;
  CommandId held_command_ = InvalidCommandId;
};

}  // namespace sketches::pg::rollup
