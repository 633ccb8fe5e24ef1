// count(DISTINCT x) in parts: each is the set_agg(x) of its rows. Raises the server's errors.
#pragma once

#include "pg/aggregates/partials.hpp"

namespace sketches::pg {

bool is_count_distinct(const Aggref* call);

// The set_agg() call that stands for this one. Null unless a set tells the values apart just as
// DISTINCT does, now and once it is stored.
Aggref* set_for(const Aggref* count_distinct);

// `sets` is a set, or a call that merges sets.
Node* count_of_sets(Node* sets);

}  // namespace sketches::pg
