// What becomes of a history when its view goes.
#pragma once

#include "pg/rollup/catalog/objects.hpp"

namespace sketches::pg::rollup {

// Brings the history and its label up to date. Call it while the view still has its query.
void prepare_to_leave(const Objects& objects);

// Tells the user that the history stays, or drops it if nothing would be lost. Call it once the
// rest of the rollup is gone.
void leave_behind(Oid table);

// rollup_drop_history()
void drop_history(const char* name);

}  // namespace sketches::pg::rollup
