// A rollup as it was when a DDL command began, and what the command's end does about it.
#pragma once

#include "pg/rollup/define/objects.hpp"
#include "pg/rollup/define/triggers.hpp"

namespace sketches::pg::rollup {

struct Watched {
  Objects objects;
  Oid source;  // nothing while it has no triggers

  // Only for a command that drops things.
  PlainArray<Tracker> trackers;
  PlainArray<Oid> free_to_drop;  // partitions with no unsealed rows
  const char* kept_partition;    // the name of one that has some
};

void watch_triggers(Watched& rollup);
// Partitions can be read only before they are dropped, or detached concurrently.
void before_drop(Watched& rollup, const DropStmt* command);
void before_alter(const Watched& rollup, const AlterTableStmt* command);

void after_drop(const Watched& rollup);
// After any other command.
void after_change(const PlainArray<Watched>& rollups, Node* command);

// Runs a query on the event trigger's functions, which returns a catalog, an object and a flag.
struct Touched {
  Oid catalog;
  Oid object;
  bool is_new;
};
PlainArray<Touched> touched_objects(const char* select);

}  // namespace sketches::pg::rollup
