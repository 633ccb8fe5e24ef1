// The rollups of this database. Each session keeps the list, and reads the catalogs again only for
// a rollup whose relations have changed. So it knows at once that a table has none. Nothing here
// locks a relation, or fails on a rollup that is being dropped.
#pragma once

#include "pg/rollup/catalog/objects.hpp"

namespace sketches::pg::rollup {

struct Registered {
  Objects objects;
  Oid source;  // InvalidOid while the rollup has no triggers
};

// The rollups whose relations all exist, and have the same owner.
PlainArray<Registered> all_rollups();
// The foreign table of each rollup of this source.
PlainArray<Oid> rollups_of(Oid source);
std::optional<Registered> rollup_that_includes(Oid relation);

// The views whose marker names this storage, whether they are rollups or not.
PlainArray<Oid> views_that_name(const char* storage);

// Changes whenever all_rollups() may return something else.
uint64 registry_version();

}  // namespace sketches::pg::rollup
