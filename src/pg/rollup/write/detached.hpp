// A partition that is detached goes into the journal as groups, which takes no reading of its rows.
// The transaction may yet bring some of those back. So they are read after all once it inserts a
// row, or just before a statement that would make them unreadable.
#pragma once

#include "pg/rollup/history/journal.hpp"

namespace sketches::pg::rollup {

// Before its groups go into the journal.
void note_detached(const Rollup& rollup, Oid table, const Seal& seal);

// Puts the rows of the tables that have been detached since the last call in place of their groups.
void look_at_detached(Oid parts);

}  // namespace sketches::pg::rollup
