// Writes the calls that compute an aggregate in parts, as table.hpp says. They are built as trees,
// so no name of a user's choosing is ever parsed. Raises the server's errors.
#pragma once

#include "pg/server/function_ref.hpp"
#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/primnodes.h>
}

namespace sketches::pg {

inline Node* argument_of(const Aggref* call, int place = 0) {
  return as_node(nth<TargetEntry>(call->args, place)->expr);
}

// Changes and returns the call, which has one argument.
Aggref* with_argument(Aggref* call, Node* argument);

// A call of the aggregate `function`, with the arguments and FILTER of `model`.
Aggref* call_of(Oid function, const Aggref* model);

// The aggregates whose results are stored for this one. None if it cannot be stored.
List* partials_of(const Aggref* aggregate);

// The partial aggregates whose results it takes to merge this one. Mostly, that is just itself.
List* merge_inputs_of(const Aggref* partial);

// Merges the results of a partial aggregate. `column_of` gives the column that holds the results of
// each of its merge inputs.
Node* merging_call(const Aggref* partial, FunctionRef<Node*(const Aggref*)> column_of);

// Whether one partial aggregate returns the rank of the row whose value the other returns, as
// max(at) does for max_by(price, at).
bool is_rank_of(const Aggref* rank, const Aggref* value);

// For the sum of squares that a variance needs, the value that is squared. Otherwise nothing.
Node* squared_in(const Aggref* partial);

// The aggregate's own result, from the merged results of its partials.
Node* result_from(const Aggref* aggregate, List* merged);

// A call of an aggregate whose result has the collation of its one argument.
Node* aggregate_call(Oid function, Oid result_type, Node* argument);

// count(*)
Node* row_count();

}  // namespace sketches::pg
