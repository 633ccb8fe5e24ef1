// The node as a path, with its cost, and as a plan.
#pragma once

#include "pg/scan/plan/group_count.hpp"

namespace sketches::pg::scan {

enum class Returns : uint8_t { results, parts };

// Null if there are so many groups that the node would gain nothing.
Path* node_path(PlannerInfo* root, RelOptInfo* grouped, const Grouping& grouping, Path* input,
                GroupCount groups, Returns returns);

}  // namespace sketches::pg::scan
