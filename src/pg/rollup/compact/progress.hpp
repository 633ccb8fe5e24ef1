// Tells how far the batch scan has come in a long query on the source: in notices, and in
// pg_stat_activity.
#pragma once

#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// As for_each_result(), and with progress if the effort asks for it.
void for_each_source_group(PlannedStmt* plan, const Rollup& rollup, const Effort& effort,
                           FunctionRef<void(Row)> visit);

}  // namespace sketches::pg::rollup
