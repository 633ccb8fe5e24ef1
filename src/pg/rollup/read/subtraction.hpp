// Takes the parts of removed rows out of their groups, for readers and for compaction.
#pragma once

#include "pg/rollup/read/stale_groups.hpp"

namespace sketches::pg::rollup {

// Returns a stored row for each group that has lost rows, passes the filter and is not stale, or
// nothing if there is none. Groups that have the same hash share their fate. The level says what
// the row is:
//
//   fresh    one more part, with negative counts and sums, which stands for the removed ones
//   whole    all of the group, in place of its parts
//   removed  a note that the group is gone, whatever parts it has
//   stale    a mark: only the source can tell what is left
//
// Only the `wanted` partial aggregates are right in the result.
std::optional<Rows> subtract_removed_parts(const Backlog& backlog, const StaleGroups& stale,
                                           KeyFilter filter, const Bitmapset* wanted);

}  // namespace sketches::pg::rollup
