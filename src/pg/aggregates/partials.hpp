// Writes the calls that compute an aggregate in parts, as table.hpp says. They are built as trees,
// so no name of a user's choosing is ever parsed. Raises the server's errors.
#pragma once

#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/primnodes.h>
}

namespace sketches::pg {

// The same call, with the same arguments and FILTER, of another aggregate.
Aggref* call_of(Oid function, const Aggref* model);

// The aggregates whose results are stored for this one. None if it cannot be stored.
List* partials_of(const Aggref* aggregate);

// Merges `column`, which holds results of the partial aggregate.
Node* merging_call(const Aggref* partial, Node* column);

// The aggregate's own result, from the merged results of its partials.
Node* result_from(const Aggref* aggregate, List* merged);

// A call of an aggregate whose result has the collation of its one argument.
Node* aggregate_call(Oid function, Oid result_type, Node* argument);

// count(*)
Node* row_count();

}  // namespace sketches::pg
