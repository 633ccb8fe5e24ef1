// The node as a path, with its cost, and as a plan.
#pragma once

#include "pg/scan/plan/group_count.hpp"

namespace sketches::pg::scan {

// Nothing if so many groups would leave it no gain, or could change an answer.
Path* node_path(PlannerInfo* root, RelOptInfo* grouped, const Grouping& grouping, Path* input,
                GroupCount groups);

}  // namespace sketches::pg::scan
