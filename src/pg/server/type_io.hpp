// A type's input and output functions, on text in the server's encoding.
#pragma once

#include "pg/server/boundary.hpp"

namespace sketches::pg {

// In an array, NULL is a null whatever array_nulls says, since that is how the server prints one.
Datum parse_as(Oid type, const char* text, int32 typmod = -1);
const char* printed(Oid type, Datum value);

}  // namespace sketches::pg
