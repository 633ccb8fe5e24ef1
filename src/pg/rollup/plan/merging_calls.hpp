// What gives an aggregate of the table's rows from the rows of a rollup.
#pragma once

#include "pg/rollup/plan/translation.hpp"

namespace sketches::pg::rollup {

// Both return nothing if the rollup lacks what it takes.
Node* merging_calls_for(const Aggref* call, Translation& translation);
Node* estimate_of(const Aggref* call, Translation& translation);

// Whether it needs no partial aggregate where its arguments are keys.
bool follows_from_keys(const Aggref* call);

// The aggregates of which any one can estimate this one, the best first. They take further
// arguments too.
List* estimators_of(const Aggref* call);

}  // namespace sketches::pg::rollup
