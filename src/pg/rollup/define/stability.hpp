// A stored result must be the one that any session would compute, at any time.
#pragma once

#include "pg/rollup/define/definition.hpp"

namespace sketches::pg::rollup {

// Refuses the view's query otherwise. It may run the functions in it, so call it as the owner.
void require_stable(Query* query, const Definition& definition, Oid view);

}  // namespace sketches::pg::rollup
