// Expressions that compute an aggregate of the table's rows from the rows of a rollup.
#pragma once

#include "pg/rollup/plan/translation.hpp"

namespace sketches::pg::rollup {

// Both return nothing if the rollup lacks what it takes.
Node* merging_calls_for(const Aggref* call, Translation& translation);
Node* estimate_of(const Aggref* call, Translation& translation);

// Whether the call needs no partial aggregate of its own if its arguments are keys.
bool follows_from_keys(const Aggref* call);

// Calls of the sketch aggregates that can each estimate `call`, the best first. A rollup's own call
// may have further arguments.
List* estimators_of(const Aggref* call);

}  // namespace sketches::pg::rollup
