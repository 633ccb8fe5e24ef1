// A stored result must be the one that any session would compute, at any time.
#pragma once

#include "pg/rollup/define/definition.hpp"

namespace sketches::pg::rollup {

// Refuses a query that depends on the session or the clock. It may run the functions in it, so call
// it as the owner.
void require_stable(Query* query, const Definition& definition, Oid view);

// Whether the node is a cast that the server calls immutable, though its result follows a setting.
bool is_text_by_setting(Node* node);

}  // namespace sketches::pg::rollup
