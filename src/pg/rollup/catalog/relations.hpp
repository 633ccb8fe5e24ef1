// Questions to the server's catalogs. None of them takes a lock on the object that it asks about.
#pragma once

#include "pg/server/catalog_rows.hpp"
#include "pg/server/extension.hpp"
#include "pg/server/lists.hpp"
#include "pg/server/plain_array.hpp"

extern "C" {
#include <utils/lsyscache.h>
}

namespace sketches::pg::rollup {

// The objects in one catalog that depend on a given object, or on which it depends.
PlainArray<Oid> dependents_of(Oid catalog, Oid object, Oid of_catalog);
PlainArray<Oid> dependencies_of(Oid catalog, Oid object, Oid of_catalog);

// InvalidOid if the relation is gone.
Oid owner_of(Oid relation);
bool is_owned_by_user(Oid relation);
bool owns_schema_of(Oid relation);
inline bool exists(Oid relation) { return get_rel_relkind(relation) != '\0'; }

// The schema-qualified name, quoted for SQL.
const char* sql_name(Oid relation);
const char* sql_name(const char* schema, const char* name);  // the schema may be null
const char* sql_name_in_extension(const char* name);

// The table at the top of its partitions or its inheritance, which may be the table itself.
Oid root_of(Oid table);
// The table and all of its partitions, each locked in this mode.
PlainArray<Oid> tree_of(Oid table, LOCKMODE mode);
// The table, its descendants and its ancestors, sorted. It locks none of them.
PlainArray<Oid> relatives_of(Oid table);

}  // namespace sketches::pg::rollup
