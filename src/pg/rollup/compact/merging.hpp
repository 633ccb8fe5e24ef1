// Merges stored rows that the active snapshot sees. Use it as the rollup's owner.
#pragma once

#include "pg/rollup/compact/additions.hpp"
#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// The size up to which a group's older rows join its new ones. Rewriting only rows that are not
// much larger keeps the bytes written in proportion to the bytes added. Returns nothing if all of
// them join.
std::optional<size_t> largest_to_join(size_t new_bytes, std::span<size_t> older);

// Merges the pending parts of `relation`, which is the parts or the history. Additions that fail to
// merge are removed from `additions`.
void merge_parts(const Rollup& rollup, Oid relation, Additions& additions, bool is_thorough,
                 Compacted& done);

// Merges duplicate marks, so that they stay few while their groups wait to be computed.
void merge_marks(const Rollup& rollup, Storage& parts);

}  // namespace sketches::pg::rollup
