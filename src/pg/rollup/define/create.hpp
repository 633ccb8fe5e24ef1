// Makes and removes the relations of a rollup.
#pragma once

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/define/definition.hpp"

namespace sketches::pg::rollup {

// Checks that the view's query can be stored. Its keys and partial aggregates.
Definition checked_definition(Oid view);

// Gives the view its storage, but neither its marker nor triggers. It goes on with `kept_history`,
// if there is one, which must have the right name and columns.
Objects create_storage(Oid view, const char* name, const Definition& definition, Oid kept_history);

void add_missing_indexes(const Objects& objects, const Definition& definition);

// Default privileges would show it to roles that the view is closed to.
void revoke_from_others(Oid relation);

// Lets the parts be read, if they were made or refreshed WITH NO DATA. Returns whether they were.
bool populate(Oid parts);

// See ../catalog/marker.hpp.
void mark_view(const Objects& objects, bool is_sealed);
// Gives the view that query, under the names that its columns have now.
void set_query(Oid view, Query* query);

// Drops the rollup's triggers from the source and its partitions, if that is still there.
void stop_tracking(Oid source, const Objects& objects);
// What is left of the relations other than the view.
void drop_relations(const Objects& objects);

// Hands the relations to the view's owner.
void follow_owner(const Objects& objects);

}  // namespace sketches::pg::rollup
