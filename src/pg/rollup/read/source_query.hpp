// Computes stale groups from the source, for a read.
#pragma once

#include "pg/rollup/read/stale_groups.hpp"

namespace sketches::pg::rollup {

// As much of a read's conditions on the stored keys, and of its range of time, as can be put in
// terms of the source's columns. It evaluates their values, so that no code of the reader's is left
// to run as the owner.
Node* as_source_condition(List* on_keys, Period times, const Rollup& rollup, ExprContext* context);

// The keys, the `wanted` partial aggregates and the number of rows of the stale groups, and maybe
// of some others. Except on a standby, an error names the rollup, and the column that has caused
// it.
Rows query_source(const Rollup& rollup, const StaleGroups& stale, const Bitmapset* wanted,
                  Node* condition);

}  // namespace sketches::pg::rollup
