// Some keys are equal without being the same: 1.0 and 1.00, or 'Bob' and 'bob' as citext. The parts
// of a group may then have different ones, and a tier keeps just one of them.
#pragma once

#include "pg/rollup/catalog/columns.hpp"

namespace sketches::pg::rollup {

bool are_equal_values_identical(Node* key);
bool are_equal_keys_identical(const Definition& definition);

// Whether the tree could tell equal keys apart. The keys are columns of relation `table`.
bool tells_equal_keys_apart(Node* tree, const Definition& definition, Index table);

}  // namespace sketches::pg::rollup
