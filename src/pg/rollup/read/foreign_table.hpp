// The foreign table from which a rollup's groups are read. Unlike a function, it is open to just
// those whom the view is open to, and the planner tells it what the query needs.
//
// These functions are for a query on the source, which decides only when it runs whether to read
// the rollup.
#pragma once

#include "pg/rollup/read/group_scan.hpp"

namespace sketches::pg::rollup {

bool is_scan_for_table(const PlanState* node);

// The result of aggregate_log(), if there is one. The node's snapshot must be the active one.
Rows* logged_rows_of(ForeignScanState* node);
ReadCounts& counts_of(ForeignScanState* node);

// Starts the scan, which does all that can fail on a row of the source. It gives up if computing
// the stale groups costs more than `most_for_stale`. Rescans keep `coverage`, which is null unless
// the query reads the source's time column.
const GroupScan& try_to_start(ForeignScanState* node, const Coverage* coverage,
                              Cost most_for_stale);

}  // namespace sketches::pg::rollup
