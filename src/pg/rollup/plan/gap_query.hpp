// Aggregates the source's rows in the gaps that a rollup leaves a query.
#pragma once

#include "pg/rollup/plan/division.hpp"

namespace sketches::pg::rollup {

// Use it as the owner.
class GapQuery {
 public:
  // `condition` is on the source's columns, and may let too many rows through.
  GapQuery(const Rollup& rollup, const Bitmapset* partials, Node* condition)
      : rollup_(rollup), partials_(partials), condition_(condition) {}

  // It plans only the first of them, and takes the others to be alike.
  Cost cost_of(std::span<const Gap> gaps);
  // `result` has the storage's columns. False if DDL since the snapshot has changed those rows.
  bool add_rows_of(std::span<const Gap> gaps, Rows& result);

  int64 groups = 0;
  int64 source_rows = 0;

 private:
  [[nodiscard]] PlannedStmt* plan_for(std::span<const Gap> gaps) const;

  const Rollup& rollup_;
  const Bitmapset* partials_;
  Node* condition_;
  const Gap* first_planned_ = nullptr;
  PlannedStmt* first_plan_ = nullptr;
};

}  // namespace sketches::pg::rollup
