// A history that its view leaves behind can be dropped if a copy of it is still in use.
#pragma once

#include "pg/rollup/history/histories.hpp"

namespace sketches::pg::rollup {

// The view of a rollup with the same owner whose history is a copy of this one and still has the
// same groups, or InvalidOid.
Oid rollup_with_copy_of(const History& history);

}  // namespace sketches::pg::rollup
