// Makes a read of a rollup's storage check the same privileges and policies as the view's own
// query. Each function takes the query as the server has prepared it for this reader, and returns
// false if the storage can't stand in for it.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

bool give_rights_of(const Query* given, Query* reading, const Rollup& rollup);

// Applies the source's row security to the groups. If it can't, and `is_sealed`, it raises an
// error, since the plain query would lack the history.
bool give_policies_of(const Query* given, Query* reading, const Rollup& rollup, bool is_sealed);

}  // namespace sketches::pg::rollup
