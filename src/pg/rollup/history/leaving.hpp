// What becomes of a history when its view goes.
#pragma once

#include "pg/rollup/catalog/objects.hpp"

namespace sketches::pg::rollup {

// While the view still has its query: brings the history and its label up to date.
void prepare_to_leave(const Objects& objects);

// Once the rest of the rollup is gone. It says so, or drops a history that nobody would miss.
void leave_behind(Oid table);

// rollup_drop_history()
void drop_history(const char* name);

}  // namespace sketches::pg::rollup
