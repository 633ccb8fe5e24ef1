// Merges stored rows that the active snapshot sees. Use it as the rollup's owner.
#pragma once

#include "pg/rollup/compact/additions.hpp"
#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// The size up to which a group's older rows join its new ones. Rewriting only rows that are not
// much larger keeps the bytes written in proportion to the bytes added. Nothing if all join.
std::optional<size_t> largest_to_join(size_t new_bytes, std::span<size_t> older);

// In the parts, or in the history. Only the additions that it has merged are left.
void merge_parts(const Rollup& rollup, Oid relation, Additions& additions, bool is_thorough,
                 Compacted& done);

// Keeps the marks few while their groups are not computed.
void merge_marks(const Rollup& rollup, Storage& parts);

}  // namespace sketches::pg::rollup
