// A subscriber that isn't told that rows were removed still has them, and would count their history
// beside them. So new history is replicated only where the removal is.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

bool are_deletes_published(const Rollup& rollup);

// Whether subscribers get the TRUNCATE of this table that is now running.
bool is_truncate_published(const Rollup& rollup, Oid table);

}  // namespace sketches::pg::rollup
