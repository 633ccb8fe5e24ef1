// A query on a table calls nothing of ours, so nothing would load the library that could answer it
// from a rollup. The table's *loader* does: a statistics object whose expression is a call of one
// of our functions. The planner simplifies that before it plans any grouping, which takes no right
// to the function. It gathers no statistics, and writers never see it.
#pragma once

#include "pg/rollup/catalog/relations.hpp"

namespace sketches::pg::rollup {

bool is_loader(Oid statistics);

// Only a rollup of the table's owner needs one. Any that the table has goes to that owner.
void add_loader(Oid table, Oid view);
void drop_loaders(Oid table);

}  // namespace sketches::pg::rollup
