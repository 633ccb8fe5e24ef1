// From canonical bytes back to SQL, for sketches that return their values.
#pragma once

#include "pg/server/boundary.hpp"

namespace sketches::pg {

// As the server would print the value, by the session's settings. The bytes may be damaged.
const char* value_text(KindView kind, Bytes canonical);

// The value as one of this type, whatever the session's settings.
Datum value_as(Oid type, KindView kind, Bytes canonical);

}  // namespace sketches::pg
