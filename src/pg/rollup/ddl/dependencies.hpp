// What a rollup's stored results depend on, besides the rows. Any DDL may ask, so nothing here
// takes a lock.
#pragma once

#include "pg/rollup/catalog/objects.hpp"

namespace sketches::pg::rollup {

// Whether any other object depends on the type. For most types none does, and then no rollup needs
// to be looked at.
bool is_type_used(Oid type);

// Whether the table is that relation, or has its row type somewhere within a column.
bool holds_rows_of(Oid table, Oid relation);

// Whether the view calls the function, directly or through an operator or another function.
bool calls(const Objects& objects, Oid function);

// Whether the query reads values that contain the type. Changing it can change the results, since
// sketches hash an enum by its label, and rows compare by their fields.
bool reads_type(const Objects& objects, Oid type);

}  // namespace sketches::pg::rollup
