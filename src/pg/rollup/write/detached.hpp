// A partition that is detached goes into the journal as groups, which takes no reading of its rows.
// The transaction may yet insert some of those rows again. So they are read after all at its next
// insert, or just before a statement that would make them unreadable.
#pragma once

#include "pg/rollup/history/journal.hpp"

namespace sketches::pg::rollup {

// Call it before the partition's groups go into the journal.
void note_detached(const Rollup& rollup, Oid table, const Seal& seal);

// Reads the tables that were detached since the last call, and replaces their groups in the journal
// by their rows.
void read_detached_rows(Oid parts);

}  // namespace sketches::pg::rollup
