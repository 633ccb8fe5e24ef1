// Plans the queries that a rollup runs as its owner.
#pragma once

#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/plannodes.h>
}

namespace sketches::pg::rollup {

// Such a query must read the table itself, and no rollup of it.
inline bool is_planning_own_query = false;

// Changes the query.
PlannedStmt* plan_of(Query* query);

}  // namespace sketches::pg::rollup
