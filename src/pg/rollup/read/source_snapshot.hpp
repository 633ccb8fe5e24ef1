// The source as the active snapshot knows it.
//
// A snapshot shields a query from other transactions' rows, but not from their DDL. A table that is
// rewritten, truncated or dropped after the snapshot has lost the rows that it saw, and one that is
// attached brings rows that it did not. Stored groups are as of the snapshot, so a stale group that
// was computed from such a table would not fit them.
#pragma once

#include "pg/rollup/catalog/relations.hpp"

extern "C" {
#include <nodes/plannodes.h>
}

namespace sketches::pg::rollup {

// What DDL has done to the source since the snapshot.
struct SourceChanges {
  bool has_hidden_rows = false;    // the rows that the snapshot saw can't be told from the others
  bool has_emptied_table = false;  // or dropped one; this matters only if it had a wanted row
  PlainArray<Oid> attached{};      // tables whose rows must be left out

  [[nodiscard]] bool empty() const {
    return !has_hidden_rows && !has_emptied_table && attached.empty();
  }
};

class SourceSnapshot {
 public:
  explicit SourceSnapshot(Oid source);

  // Looks only at the tables of a plan on the source, which planning has locked.
  [[nodiscard]] SourceChanges changes_for(const PlannedStmt* plan) const;

 private:
  void add_with_partitions(Oid table);

  Oid source_;
  PlainArray<Oid> tables_;  // sorted
};

}  // namespace sketches::pg::rollup
