// The node's child: one of the planner's paths, less the keys that it would compute row by row.
#pragma once

#include "pg/scan/plan/grouping.hpp"

namespace sketches::pg::scan {

// The cheapest of these paths that can be made to return plain columns, if one can.
Path* cheapest_input(PlannerInfo* root, List* paths, const Grouping& grouping);

// How many tuples the path's sequential scans read, before any filter.
double tuples_scanned(Path* path);

}  // namespace sketches::pg::scan
