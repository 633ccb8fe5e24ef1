// Makes and removes the relations of a rollup.
#pragma once

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/define/definition.hpp"

namespace sketches::pg::rollup {

// Checks that the view's query can be stored. Returns its definition.
Definition checked_definition(Oid view);

// Gives the view its storage, but neither its marker nor triggers. It reuses `kept_history`, if
// there is one, which must have the right name and columns.
Objects create_storage(Oid view, const char* name, const Definition& definition, Oid kept_history);

void add_missing_indexes(const Objects& objects, const Definition& definition);

// Revokes all but the owner's rights. Default privileges would open the storage to roles that can't
// read the view.
void revoke_from_others(Oid relation);

// Lets the parts be read, if they were made or refreshed WITH NO DATA. Returns whether they were
// unpopulated.
bool populate(Oid parts);

// Adds the marker to the view's query; see ../catalog/marker.hpp.
void mark_view(const Objects& objects, bool is_sealed);
// Gives the view that query, under the names that its columns have now.
void set_query(Oid view, Query* query);

// Drops the rollup's triggers from the source and its partitions, if that is still there.
void stop_tracking(Oid source, const Objects& objects);
// Drops the storage relations that still exist, and leaves the view.
void drop_relations(const Objects& objects);

// Hands the relations to the view's owner.
void follow_owner(const Objects& objects);

}  // namespace sketches::pg::rollup
