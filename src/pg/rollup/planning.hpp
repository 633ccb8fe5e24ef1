// Plans the queries that a rollup runs as its owner.
#pragma once

#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/plannodes.h>
}

namespace sketches::pg::rollup {

// Set during plan_of(), whose query must read the table itself and not a rollup of it.
inline bool is_planning_own_query = false;

// Scribbles on `query`, as the planner does.
PlannedStmt* plan_of(Query* query);

// Whether plan_of() may refuse a query on the table, because its owner lacks the current user's
// rights.
bool may_distrust(Oid table);

}  // namespace sketches::pg::rollup
