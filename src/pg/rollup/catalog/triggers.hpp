// The triggers that track a source.
//
// All rollups of a table share a row trigger and a statement trigger. Each also has a trigger of
// its own, for TRUNCATE, whose argument is the name of its storage. That a user could create it is
// the proof that the rollup may have the table's rows, and run its owner's code in the table's
// writers. With no such rollup, as where a table has been restored by itself, they do nothing.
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
  };

  Oid trigger;
  Oid table;
  Job job;
  NameData storage;  // empty if it is shared
  bool has_left;     // see mark_as_left()

  [[nodiscard]] bool serves(const Objects& objects) const {
    return job != Job::truncate || std::string_view(NameStr(storage)) == objects.name();
  }

  // Nothing if it is gone, or is not one of ours.
  static std::optional<Tracker> of(Oid trigger);
};

PlainArray<Tracker> trackers_on(Oid table);
// Whether the table has the rollup's own trigger, which a restore makes after the shared ones.
bool is_tracked_for(Oid table, const Objects& objects);
// Each of them once.
bool has_trackers(Oid table, const Objects& objects);
bool has_repeated_tracker(Oid table, const Objects& objects);
// Adds those that the source, or one of its partitions, lacks.
void add_trackers(Oid table, const Objects& objects);
// The rollup's own, and the shared ones if no other rollup needs them.
void drop_trackers(Oid table, const Objects& objects);

// A partition whose concurrent detach is pending has its rows in history, and a dump restores it
// as attached. So the rollup's own trigger on it says so, by a second argument.
void mark_as_left(Oid partition, const Objects& objects);
// Of the table, or one above it.
bool is_marked_as_left(Oid table, const Objects& objects);
// One that has the mark and no pending detach, if any.
Oid partition_restored_as_attached(Oid source, const Objects& objects);

// The triggers on the history, which see what others write to it.
void add_guards(Oid history);

// Makes our triggers on the table fire as they were made to.
void enable_own_triggers(Oid table);
bool calls_own_function(const CreateTrigStmt* statement);

}  // namespace sketches::pg::rollup
