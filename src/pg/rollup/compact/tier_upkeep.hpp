// Keeps the tiers true to the compacted parts; see ../tiers.hpp. Use it in a compaction, as the
// owner. `relation` is that of the parts, or that of the history.
//
// A period that has compacted parts and is not covered gets a note that it is *due*. Once it is
// over, it is either covered or, if that would not pay, left alone until it gets more parts.
//
// Tiers are only a cache. Where their rows can't be merged, as by an overflow, they are dropped.
#pragma once

#include "pg/rollup/compact/additions.hpp"
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/rows.hpp"

namespace sketches::pg::rollup {

// Drops the tiers, and notes all of their periods as due. Call it after every group has been
// computed anew.
void restart_tiers(const Rollup& rollup, Oid relation, Compacted& done);

// Rebuilds the tiers' rows for groups that have changed. `groups` are stored rows with their keys,
// and are freed.
void rebuild_in_tiers(const Rollup& rollup, Oid relation, Rows& groups, Compacted& done);

// Adds to the tiers what merge_parts() has just merged: the additions, and the pending parts that
// it removed, which the active snapshot must still see.
void add_merged_parts_to_tiers(const Rollup& rollup, Oid relation, const Additions& additions,
                               Compacted& done);

// Begins no further period after the deadline.
void cover_due_periods(const Rollup& rollup, Oid relation, TimestampTz deadline, Compacted& done);

}  // namespace sketches::pg::rollup
