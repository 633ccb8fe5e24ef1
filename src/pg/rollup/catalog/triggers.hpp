// The triggers that track a source.
//
// All rollups of a table share a row trigger and a statement trigger. Each also has a trigger of
// its own, for TRUNCATE, that names its parts in the WHEN clause, as a regclass, which a dump
// writes by name. That a user could create it is the proof that the rollup may have the table's
// rows, and run its owner's code in the table's writers. A rollup of the first layout shares none.
#pragma once

#include <optional>

#include "pg/rollup/catalog/objects.hpp"

extern "C" {
#include <nodes/parsenodes.h>
}

namespace sketches::pg::rollup {

struct Tracker {
  enum class Job {
    rows,       // the server copies this one to each partition
    statement,  // tells that its rows are complete
    truncate,
    // The first layout sees the inserts into a plain table in these two ways.
    inserted_table,
    replicated_rows,
  };

  Oid trigger;
  Oid table;
  Oid parts;  // nothing if it is shared
  Job job;
  int16 type;  // the server's bits for its events and its timing

  // Nothing if it is gone, or is not one of ours.
  static std::optional<Tracker> of(Oid trigger);
};

// A rollup's own, without the server's copies.
PlainArray<Tracker> trackers_for(Oid parts);
// The table that the parts' query reads, once a restore has come to the rollup's trigger on it.
Oid tracked_table(Oid parts);
// The parts of the rollups that have a trigger on the table.
PlainArray<Oid> rollups_tracking(Oid table);

bool has_trackers(Oid table, const Objects& objects);
// Adds those that the source, or one of its partitions, lacks.
void add_trackers(Oid table, const Objects& objects);
// The rollup's own, and the shared ones if no other rollup needs them.
void drop_trackers(Oid table, Oid parts);

// The triggers on the table of sealed groups, which see what others write to it.
void add_guards(Oid sealed);

// Makes our triggers on the table fire as they were made to.
void enable_own_triggers(Oid table);
bool calls_own_function(const CreateTrigStmt* statement);

}  // namespace sketches::pg::rollup
