// ALTER EXTENSION ... SET SCHEMA refuses an extension that has routines in another schema. So the
// internal ones join the others for the length of that command.
#pragma once

#include "pg/server/plain_array.hpp"

namespace sketches::pg::rollup {

// Returns the routines that it has moved, which are none for any other statement.
PlainArray<Oid> before_relocation(Node* statement);
void after_relocation(std::span<const Oid> routines);

}  // namespace sketches::pg::rollup
