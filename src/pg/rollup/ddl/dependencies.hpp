// What a rollup's stored results depend on, besides the rows. Any DDL may ask, so nothing here
// takes a lock.
#pragma once

#include "pg/rollup/catalog/objects.hpp"

namespace sketches::pg::rollup {

// Whether any other object is built on it. Most are not, and then no rollup needs to be looked at.
bool is_type_used(Oid type);

// Directly, or through an operator or another function.
bool calls(const Objects& objects, Oid function);

// A sketch knows an enum by its label, and a row is told from others by its fields.
bool reads_type(const Objects& objects, Oid type);

}  // namespace sketches::pg::rollup
