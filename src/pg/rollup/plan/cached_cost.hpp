// The planner charges a read from disk for each row that an index finds. So a small tenant's few
// hundred rows seem to be worth a rollup, which takes longer to start than they take to read.
#pragma once

#include "pg/rollup/plan/table_query.hpp"

namespace sketches::pg::rollup {

// The query's `cost` if the rows that it finds by an index are cached. It is unchanged if a later
// run of the same plan may be for a larger tenant.
Cost cost_if_cached(const TableQuery& query, Cost cost);

}  // namespace sketches::pg::rollup
