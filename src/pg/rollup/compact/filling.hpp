// Computes all groups from the source. Use it in a compaction, as the owner.
//
// The worker takes a large source in slices of time, the newest first, if an index or partitioning
// makes that cheap. Each slice is a transaction, so DDL that interrupts one costs only that, and
// vacuum is not held back. Meanwhile a note says before which time the groups are still stale.
#pragma once

#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// Fills all that is left, or the next slice of it. If the query fails, the groups get a mark each
// instead, so that those that fail can be told apart. False if it has stored nothing.
bool fill(const Rollup& rollup, const Effort& effort, Compacted& done);

// Removes what is pending for the groups that have yet to be filled.
void drop_unfilled_rows(const Rollup& rollup, Compacted& done);

}  // namespace sketches::pg::rollup
