// Turns values of a time key back into ranges of its column, for an index or partition pruning. A
// value is days for a date, and microseconds otherwise. A condition may let other rows through too.
// It is null if the key's expression is unknown. Raises the server's errors.
#pragma once

#include "pg/server/lists.hpp"
#include "pg/time/periods.hpp"

namespace sketches::pg {

// A condition for the rows whose key is one of `times`, which are sorted and distinct.
Node* column_ranges(Node* key, std::span<const int64> times, bool or_null);

// A condition for the rows whose key is within `times`. Also null if neither end is ordinary.
Node* column_within(Node* key, Period times, bool or_null);

// These three compare the key itself, and so let no other row through.
Node* is_before(Node* key, int64 time);
Node* is_at(Node* key, int64 time);
Node* is_at_least(Node* key, int64 time);

Node* is_null(Node* value);
Node* is_not_true(Node* condition);

}  // namespace sketches::pg
