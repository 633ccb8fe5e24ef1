// The text of an expression, which stays the same when a migration gives its columns wider types.
#pragma once

#include "pg/server/lists.hpp"

namespace sketches::pg::rollup {

// `context` comes from deparse_context_for().
const char* neutral_text_of(Node* expression, List* context);

}  // namespace sketches::pg::rollup
