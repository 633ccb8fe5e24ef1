// Whether a history that its view leaves is needless, since a copy of it goes on.
#pragma once

#include "pg/rollup/history/histories.hpp"

namespace sketches::pg::rollup {

// The view of a rollup of the same owner that has taken up a copy, and whose history still holds
// just the same, if any.
Oid rollup_with_copy_of(const History& history);

}  // namespace sketches::pg::rollup
