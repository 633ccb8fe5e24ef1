// How many groups to expect. The planner takes an expression to have as many values as its column,
// and so sorts a whole table to find thirty days.
#pragma once

#include "pg/scan/plan/grouping.hpp"

namespace sketches::pg::scan {

struct GroupCount {
  double all;
  // The groups that get rows at one time: in a table in time order, only the current bucket's.
  double active;
};

GroupCount count_groups(PlannerInfo* root, List* keys, double rows);

}  // namespace sketches::pg::scan
