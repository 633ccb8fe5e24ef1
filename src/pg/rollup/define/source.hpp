// Whether triggers can see every change to a table, and whether the owner may read it.
#pragma once

#include "pg/rollup/define/definition.hpp"

namespace sketches::pg::rollup {

// What keeps triggers from seeing all changes to the table's own rows, if anything.
const char* obstacle_in(Oid table);
[[noreturn]] void refuse_table(Oid view, Oid table, const char* obstacle);

// Refuses the view unless triggers on `table` and its partitions see all of their rows' changes.
// `table` is the source or one of its partitions.
void require_trackable(Oid table, Oid source, Oid view);

// Whether the owner may read the definition's columns, with no row security in the way.
bool may_read(const Definition& definition, Oid owner);
void require_no_row_security(Oid source, Oid owner, Oid view);
// Fails as the view's own query would.
void require_may_read(const Definition& definition, Oid owner, Oid view);

}  // namespace sketches::pg::rollup
