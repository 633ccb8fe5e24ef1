// A DDL command under way, and what it does to rollups.
#pragma once

#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/upgrade/first_layout.hpp"

namespace sketches::pg::rollup {

// A partition whose rows were checked just before it was dropped.
struct Released {
  Oid parts;
  Oid table;
  const char* name;  // of the partition that the command names
  bool may_go;
};

struct LostTrigger {
  Oid parts;
  Oid table;
};

struct Command {
  Node* statement;
  SubTransactionId subtransaction;
  MemoryContext memory;

  bool has_ended;
  // The rollups at the command's start, and then those that were started while it waited for its
  // locks.
  PlainArray<Registered> rollups;
  size_t rollups_at_start;
  uint64 registry_version;
  PlainArray<FirstLayout> of_first_layout;
  PlainArray<Oid> relocated_routines;

  PlainArray<Released> partitions;
  PlainArray<Registered> broken_rollups;  // which have lost their view, or another relation
  PlainArray<LostTrigger> lost_triggers;
  PlainArray<Oid> cut_histories;   // which have lost a column
  PlainArray<Oid> narrowed_types;  // row types that have lost a field, perhaps by a cascade
};

// An object that the command has made or altered.
struct Touched {
  Oid catalog;
  Oid object;
  bool is_new_table = false;
  bool is_in_storage_schema = false;
  // If it is a table: those above and below it by partitioning or inheritance, and itself. Sorted.
  PlainArray<Oid> relatives{};
  Oid changed_type = InvalidOid;  // a type in use whose values the command has changed
  bool is_function = false;       // a function whose body or attributes it may have changed
};

// NIL unless the command is ALTER TABLE.
List* subcommands_of(const Node* command);
Oid partition_in(const AlterTableCmd* step);
// The tables that DROP TABLE names, less those whose ancestor it names too.
PlainArray<Oid> tables_dropped_by(Node* command);

// A partition can be read only before it is dropped or detached.
void before_drop(Command& command);
void before_alter(const Command& command);
// Refuses to destroy a history, unless its table goes too.
void before_drop_owned(const Command& command);

// REFRESH empties a log for older snapshots too. So the parts are refreshed first, which makes all
// groups stale at any snapshot.
void before_refresh(const Command& command);
// The history must be described by the query that is about to be replaced.
void before_new_query(Oid view);

// Called with the object locked, and still in the catalogs.
void on_drop(Command& command, Oid catalog, Oid object, int column);

void after_drops(const Command& command);
PlainArray<Touched> touched_objects(const Command& command);
// Sees to what the command has put into our schema, or has given a rollup's marker.
void after_arrivals(const Command& command, std::span<const Touched> touched);
void after_changes(const Command& command, std::span<const Touched> touched);
void after_table_change(const Registered& rollup, const Touched& table, Node* command);

}  // namespace sketches::pg::rollup
