// A compaction's work on the history. Use it as the owner.
#pragma once

#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// Checks the history if need be (see ../history/checked.hpp), and merges its pending parts into its
// groups and tiers. False if the history is empty, or stays unchecked.
bool compact_history(const Rollup& rollup, const Effort& effort, Compacted& done);

}  // namespace sketches::pg::rollup
