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

  // Each row has the columns that the rollup collects.
  void inserted(Row row);
  void deleted(Row row);
  void updated(Row before, Row after);
  // An UPDATE has taken it out of its partition. Its new version is the next to be inserted.
  void moved(Row row);

 private:
  enum Kind { insertion, deletion, before_update, after_update, kinds };

  Changes(const Rollup& rollup, MemoryContext memory);
  static void listen();
  static void flush_subtransaction();
  void keep(Kind kind, Row row);
  Row take_moved();
  void write(const Rollup& rollup, GroupWriter& writer);

  Oid parts_;
  TupleDesc columns_;
  SubTransactionId subtransaction_;
  MemoryContext memory_;
  std::array<std::optional<Rows>, kinds> rows_;
  TupleTableSlot* moved_ = nullptr;
  bool has_moved_ = false;
};

}  // namespace sketches::pg::rollup
