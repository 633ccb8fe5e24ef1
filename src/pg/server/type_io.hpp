// A type's input and output functions, on text in the server's encoding.
#pragma once

#include "pg/server/boundary.hpp"

namespace sketches::pg {

Datum parse_as(Oid type, const char* text, int32 typmod = -1);
const char* printed(Oid type, Datum value);

}  // namespace sketches::pg
