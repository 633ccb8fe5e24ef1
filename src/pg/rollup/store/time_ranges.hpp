// Turns values of the time key back into ranges of its column, for an index or partition pruning.
// A condition may let other rows through too. It is nothing if the key's expression is unknown.
#pragma once

#include "pg/rollup/store/rollup.hpp"

namespace sketches::pg::rollup {

// For the rows whose key is one of `times`, which are sorted and distinct.
Node* column_ranges(Node* key, std::span<const KeyTime> times, bool or_null);

// For the rows whose key is NULL, or at least `time`.
Node* column_from(Node* key, KeyTime time);

Node* is_null(Node* value);

}  // namespace sketches::pg::rollup
