// Computes stale groups from the source, for a read.
#pragma once

#include <limits>

#include "pg/rollup/read/stale_groups.hpp"

namespace sketches::pg::rollup {

// As much of a read's conditions on the stored keys, and of its range of time, as can be put in
// terms of the source's columns. It evaluates their values, so that no code of the reader's is left
// to run as the owner.
Node* as_source_condition(List* on_keys, Period times, const Rollup& rollup, ExprContext* context);

constexpr Cost any_cost = std::numeric_limits<Cost>::infinity();

struct Computed {
  int64 groups = 0;
  int64 source_rows = 0;  // includes rows of other groups that the query let through
  // Its context names the rollup and the failing column. On a standby, the error is raised instead,
  // without that context.
  ErrorData* error = nullptr;
  bool is_too_costly = false;
};

// Puts the stale groups with their `wanted` partial aggregates into `result`, which is empty and
// has the storage's columns. It doesn't run a plan that costs more than `most`.
Computed query_source(const Rollup& rollup, const StaleGroups& stale, const Bitmapset* wanted,
                      Node* condition, Cost most, Rows& result);

}  // namespace sketches::pg::rollup
