// Chooses the buckets of time for a rollup that is to serve a query.
#pragma once

#include "pg/server/function_ref.hpp"
#include "pg/server/lists.hpp"

namespace sketches::pg::rollup {

// Returns hours if they fit the query's probes and make few enough groups, since they serve most
// zones. Otherwise the longest buckets that fit, or else the column itself.
Node* time_key_for(Var* column, List* probes, FunctionRef<bool(Node*)> makes_few_groups);

}  // namespace sketches::pg::rollup
