// Computes stale groups from the source, and stores them. Use it in a compaction, as the owner,
// once the log is drained.
//
// A group whose query fails must hold up no others. It keeps a mark that says so, and is tried
// again when it gets another mark, or after a minute.
#pragma once

#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/storage.hpp"

namespace sketches::pg::rollup {

void recompute_stale_groups(const Rollup& rollup, const Effort& effort, Compacted& done);

// Replaces all parts that have the sorted `hashes` by `groups`, in the tiers too. `groups` has the
// storage's columns, and is freed.
void replace_groups(Storage& parts, std::span<const int64> hashes, Rows& groups, Compacted& done);

}  // namespace sketches::pg::rollup
