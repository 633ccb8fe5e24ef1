// A compaction's work on the history. Use it as the owner.
#pragma once

#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// Checks it if need be, and merges its pending parts, in its tiers too. False if it is empty,
// or stays unchecked.
bool compact_history(const Rollup& rollup, const Effort& effort, Compacted& done);

}  // namespace sketches::pg::rollup
