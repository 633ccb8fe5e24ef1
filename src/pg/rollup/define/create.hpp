// Makes and removes the relations of a rollup.
#pragma once

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/define/definition.hpp"

namespace sketches::pg::rollup {

// Checks that the view's query can be stored. Its keys and partial aggregates.
Definition checked_definition(Oid view);

// Its readers must need no rights of their own to what it reads.
void require_owners_rights(Oid view);

// Gives the view its storage and its new query, but no triggers. It goes on with the copy of the
// query and the sealed groups of `kept`, if that has them. The columns of those groups must be the
// first of the definition's.
Objects create_storage(Oid view, Definition definition, Objects kept = {});

// The first layout had one on all keys of a fixed width, and its manual advised more.
void drop_plain_indexes_on_keys(Oid storage, const Definition& definition);

void add_missing_indexes(const Objects& objects, const Definition& definition);

// What its storage was made for.
Definition stored_definition(const Objects& objects);

// Lets the parts be read, if they were made or refreshed WITH NO DATA. Returns whether they were.
bool populate(Oid parts);

// Gives the view the user's query back.
void restore_query(const Objects& objects);

// Drops what is left of the triggers, and of the relations other than the view.
void drop_storage(const Objects& objects);

// Hands the relations to the view's owner, and moves them to its schema.
void follow_view(const Objects& objects);

// Whether the DDL that is running is this file's.
bool is_own_ddl();

}  // namespace sketches::pg::rollup
