// Carries a history over to a view's present query.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/history/histories.hpp"

namespace sketches::pg::rollup {

struct Carried {
  // Refuses the view if the history would be wrong for it. If such a history has only a seal and no
  // groups, it warns and returns nothing instead. With `may_stay`, rows that can stay in their
  // table are not copied.
  static std::optional<Carried> from(const History& history, Oid view, bool may_stay);

  // Writes the label and the rows into the new rollup's history, and frees the rows.
  void store(const Objects& objects);

  Label label;
  bool is_sealed;            // also true if the seal is lifted but groups remain
  bool has_new_key;          // the seal has passed to another time key, as it may with no groups
  std::optional<Rows> rows;  // stored rows, or nothing if they stay in their table
};

// The history's rows with the columns of the view's storage, unless it can't serve that view.
std::optional<Rows> rows_as_in(Oid view, const History& history);

}  // namespace sketches::pg::rollup
