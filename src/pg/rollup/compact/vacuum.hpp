// Reclaims the rows that compaction has removed. Autovacuum would come a minute later, when reads
// have long been stepping over them.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// The next two run inside the caller's transaction, with an active snapshot, and wait for nobody.

// With `shrinks`, it also gives the free pages of a large log back, if nobody is using it just
// then.
void vacuum_log(const Rollup& rollup, bool shrinks);
// Skips the parts if they are too large to vacuum during a commit.
void vacuum_small_parts(const Rollup& rollup);

// Vacuums the parts and the history. Call it outside of any transaction.
void vacuum_groups(const Objects& objects, void (*on_start)(const Objects&));

}  // namespace sketches::pg::rollup
