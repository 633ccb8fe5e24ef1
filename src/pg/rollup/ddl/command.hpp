// A DDL command under way, and what it does to rollups.
#pragma once

#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/catalog/triggers.hpp"

namespace sketches::pg::rollup {

// What a partition held just before it was dropped.
struct Inspected {
  Oid parts;
  Oid table;
  const char* name;
  bool has_unsealed_rows;
};

struct Command {
  Node* statement;
  SubTransactionId subtransaction;
  MemoryContext memory;

  bool has_ended;
  // As they were at its start, and those that were started while it waited for its locks.
  PlainArray<Registered> rollups;
  uint64 registry_version;

  PlainArray<Objects> readable;  // by their owners, before a REVOKE on their sources
  PlainArray<Inspected> partitions;
  PlainArray<Registered> dropped_rollups;
  PlainArray<Tracker> dropped_trackers;
};

// An object that it has made or altered.
struct Touched {
  Oid catalog;
  Oid object;
  bool is_new_table = false;
  // If it is a table: those above and below it by partitioning or inheritance, and itself. Sorted.
  PlainArray<Oid> relatives{};
  Oid changed_type = InvalidOid;  // whose values it has changed, if anything uses that type
  bool is_used_function = false;  // whose body or labels it has changed
};

// Of ALTER TABLE.
List* subcommands_of(const Node* command);

// A partition can be read only before it is dropped, or detached concurrently.
void before_drop(Command& command);
void before_alter(const Command& command);

// REFRESH empties a log for older snapshots too. So the parts are refreshed first, which makes all
// groups stale at any snapshot.
void before_refresh(const Command& command);

// A REVOKE must not take a sealed rollup's source away from its owner.
void before_revoke(Command& command);
void after_revoke(const Command& command);

// With the object locked, and still in the catalogs.
void on_drop(Command& command, Oid catalog, Oid object);

void after_drops(const Command& command);
void after_changes(const Command& command);
void after_table_change(const Registered& rollup, const Touched& table, Node* command);

}  // namespace sketches::pg::rollup
