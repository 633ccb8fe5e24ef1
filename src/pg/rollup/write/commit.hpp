// A writer's side of compaction: when to wake the worker, and what to do if none can be had.
#pragma once

#include "pg/server/postgres.hpp"

namespace sketches::pg::rollup {

// Notes the appended rows, so that the commit can wake the worker or compact them. A removal or a
// mark slows reads, and so always wakes the worker.
void note_writes(Oid parts, int64 rows, bool has_removals);
void listen_for_commits();

}  // namespace sketches::pg::rollup
