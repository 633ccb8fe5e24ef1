// Runs compaction's queries on the source. For a long one, it can tell how far the batch scan has
// come: in notices, and in pg_stat_activity.
#pragma once

#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// Nothing if it would take more than the effort allows.
std::optional<Rows> run_within(const Effort& effort, PlannedStmt* plan, const Rollup& rollup);

}  // namespace sketches::pg::rollup
