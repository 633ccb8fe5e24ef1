// What the rollups need to know of sketch_set, to answer count(DISTINCT x) with one.
//
// These functions raise the server's errors, and throw no exception.
#pragma once

#include "pg/server/postgres.hpp"

namespace sketches::pg {

// Whether set_count(set_agg(x)) is count(DISTINCT x) for every x of this type and collation, also
// when the set is stored and merged with later ones. No value of such a type is refused, though a
// set as a whole can pass its limit on size.
//
// True, also under a domain and as the element of an array, of:
//   - all types of number. 1.0 and 1.00 are one value, and so are 0 and -0, and all NaNs.
//   - text, varchar, name and char(n), whose padding doesn't count. They need a deterministic
//     collation, and a database in UTF8 or LATIN1: text in another encoding can fail to convert,
//     and two characters can become one.
//   - boolean, uuid, bytea, inet, cidr, macaddr, and all types of date and time. '1 month' and
//     '30 days' are one interval.
//
// False of all else, and notably of:
//   - citext and other types with an equality of their own.
//   - enums, since a set keeps the label that a value had before ALTER TYPE renamed it.
//   - jsonb, since a set refuses one that is nested very deeply.
//   - rows, since ALTER TYPE can change their fields. But ROW(a, b) does count exactly if this is
//   true
//     of a and of b.
bool set_counts_exactly(Oid type, Oid collation);

// The bytes that a state of set_merge_agg() holds now, whether it is still the group's first set or
// an expanded object. A set that is still only a TOAST pointer counts as that. While the final
// function sorts and writes the result, it needs up to twice as much on top.
size_t set_merge_memory(Datum state);

}  // namespace sketches::pg
