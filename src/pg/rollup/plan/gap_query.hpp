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

  // Plans enough to tell the cost of all gaps. It tries no other batching once the cost is
  // `low_enough`.
  Cost plan(std::span<const Gap> gaps, Cost low_enough);
  [[nodiscard]] Cost cost_of_range(Period times) const;
  // Aggregates the rows of the gaps that were planned. `result` has the storage's columns. False if
  // DDL since the snapshot has changed those rows.
  bool add_rows(Rows& result);

  int64 groups = 0;
  int64 source_rows = 0;

 private:
  // A way to query the gaps, with `ranges` separate ranges of time in each query.
  struct Batching {
    size_t ranges;
    PlainArray<PlannedStmt*> first_plans;
    Cost cost;
  };

  [[nodiscard]] PlannedStmt* plan_for(std::span<const Gap> gaps) const;
  [[nodiscard]] Batching in_batches_of(size_t ranges) const;

  const Rollup& rollup_;
  const Bitmapset* partials_;
  Node* condition_;
  std::span<const Gap> gaps_;
  Batching batching_{};
};

}  // namespace sketches::pg::rollup
