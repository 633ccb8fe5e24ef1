// A query on a table calls nothing of ours, so nothing would load the library that could answer it
// from a rollup. The table's *loader* does: a statistics object whose expression is a call of one
// of our functions. The planner simplifies the call before it plans any grouping, and needs no
// EXECUTE right for that. The object gathers no statistics, and writers never see it.
#pragma once

#include "pg/rollup/catalog/relations.hpp"

namespace sketches::pg::rollup {

bool is_loader(Oid statistics);

// Adds a loader if the view's owner also owns the table, since no other rollup answers its queries.
// An existing loader passes to the table's owner.
void add_loader(Oid table, Oid view);
void drop_loaders(Oid table);

}  // namespace sketches::pg::rollup
