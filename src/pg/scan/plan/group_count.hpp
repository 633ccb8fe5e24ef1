// How many groups to expect. The planner takes an expression to have as many values as its column,
// and so sorts a whole table to find thirty days.
#pragma once

#include "pg/scan/plan/grouping.hpp"

namespace sketches::pg::scan {

struct GroupCount {
  double all;
  // That get rows at one time. In a table in time order, only those of the current bucket do.
  double active;
};

GroupCount count_groups(PlannerInfo* root, List* keys, double rows);

}  // namespace sketches::pg::scan
