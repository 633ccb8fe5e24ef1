// Has a read of a rollup's storage allow just what the view's own query would. Each function takes
// the query as the server has prepared it for this reader, and returns false if the storage can't
// stand in for it.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

bool give_rights_of(const Query* given, Query* reading, const Rollup& rollup);

// Row security is applied to the groups. With `is_sealed` it fails if that can't be done, since the
// table lacks the history.
bool give_policies_of(const Query* given, Query* reading, const Rollup& rollup, bool is_sealed);

}  // namespace sketches::pg::rollup
