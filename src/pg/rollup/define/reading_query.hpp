// The query that the planner puts in the place of the user's.
#pragma once

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/define/definition.hpp"

namespace sketches::pg::rollup {

// It returns the columns of `original` from the rollup's foreign table. `first_generations` has the
// first generation of stored rows with each partial aggregate.
Query* query_on_groups(Query* original, const Objects& objects,
                       std::span<const int> first_generations);

}  // namespace sketches::pg::rollup
