// Makes a reader's plan lock the rollup's source and its storage.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

extern "C" {
#include <nodes/pathnodes.h>
}

namespace sketches::pg::rollup {

// At READ COMMITTED the server takes a statement's snapshot once it has locked the tables of its
// plan, so that no rewrite of a table can come in between. A plan that lists the source gets the
// same protection, also when it is cached. SourceSnapshot catches whatever is left unlocked.
//
// `conditions` are the read's conditions on the stored keys. Partitions that they rule out stay
// unlocked.
void lock_source_with_plan(PlannerInfo* root, const Rollup& rollup, List* conditions);

}  // namespace sketches::pg::rollup
