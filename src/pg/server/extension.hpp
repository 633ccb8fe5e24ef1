// Finds this extension's own objects, in whatever schema it is installed. Raises the server's
// errors.
//
// Only a superuser can rename or remove one of them, so a name with the exact arguments finds no
// other. Being a member of the extension proves nothing, since its owner can add any object to it.
#pragma once

#include <initializer_list>

#include "pg/server/postgres.hpp"

namespace sketches::pg {

inline constexpr const char* extension_name = "sketches";

// These return nothing while the extension is being installed or dropped.
Oid extension_schema();
Oid own_function(const char* name, std::initializer_list<Oid> arguments = {});
// The schema of the routines which no user calls, and which no dump names.
Oid internal_schema();
Oid internal_function(const char* name, std::initializer_list<Oid> arguments);
Oid own_type(const char* name);

// Whether our scripts made this plain function: it is a member, in a language that needs a
// superuser.
bool is_own_function(Oid function);

}  // namespace sketches::pg
