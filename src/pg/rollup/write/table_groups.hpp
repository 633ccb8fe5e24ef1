// The groups of the rows in one table of a source, with its partitions. Use it as the owner, with
// the table locked against writers. It sees all rows that are there now, whatever the transaction's
// snapshot.
//
// Where the table is a range of the time that the rollup groups by, most groups lie wholly in it.
// Those come from the storage, so the cost grows with the groups and not with the rows.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

class TableGroups {
 public:
  enum class Source : bool { rows, storage_if_possible };

  // `seal` may be null.
  TableGroups(const Rollup& rollup, Oid table, const Seal* seal, Source source);

  // Visits keys and all partial aggregates. A group may come in several parts.
  void for_each_sealed(FunctionRef<void(Row)> visit) const;
  // Visits only the keys. Returns false if the query fails on a row, and may then miss groups.
  [[nodiscard]] bool for_each_unsealed(FunctionRef<void(Row)> visit) const;

 private:
  void find_stored_times();
  void visit_groups(bool are_sealed, FunctionRef<void(Row)> visit) const;
  [[nodiscard]] Query* query_on_storage(Period times, const Bitmapset* partials) const;
  [[nodiscard]] Query* query_on_rows(bool are_sealed, const Bitmapset* partials) const;

  const Rollup& rollup_;
  Oid table_;
  const Seal* seal_;
  std::optional<Period> stored_times_;       // of the groups that have no rows elsewhere
  KeyTime first_unsealed_ = all_time.first;  // within stored_times_
  bool has_other_groups_ = true;
};

}  // namespace sketches::pg::rollup
