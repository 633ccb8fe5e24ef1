// Carries a history over to a view's present query.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/history/histories.hpp"

namespace sketches::pg::rollup {

struct Carried {
  // It refuses the view if the history would be wrong for it. One that has only a seal is given up
  // instead, and nothing is returned. With `may_stay`, it copies no rows that could stay as they
  // are.
  static std::optional<Carried> from(const History& history, Oid view, bool may_stay);

  // Into the new rollup's history. It frees the rows.
  void store(const Objects& objects);

  Label label;
  bool is_sealed;            // or has groups all the same
  std::optional<Rows> rows;  // with the storage's columns, unless they stay
};

// The history's rows with the columns of the view's storage, unless it can't serve that view.
std::optional<Rows> rows_as_in(Oid view, const History& history);

}  // namespace sketches::pg::rollup
