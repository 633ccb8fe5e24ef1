// The first steps of a compaction, which leave only parts and marks. Use them as the owner.
#pragma once

#include "pg/rollup/compact/additions.hpp"
#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// Replaces the log's entries by pending rows in the parts. Where a group has neither a mark nor a
// removed part, its new parts are mostly returned instead, and the caller must merge them.
Additions drain_log(const Rollup& rollup, Compacted& done);

// Replaces the parts of removed rows by what subtracting them gives.
void apply_subtractions(const Rollup& rollup, Compacted& done);

}  // namespace sketches::pg::rollup
