// The triggers that track a source.
//
// All rollups of a table share a row trigger and a statement trigger. Each also has a trigger of
// its own, for TRUNCATE, whose argument is the name of its storage. Creating that trigger takes a
// right on the table, so it proves that the rollup may have the table's rows, and may run its
// owner's code in the table's writers. With no such rollup, as where a table has been restored by
// itself, the triggers do nothing.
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
    statement,  // signals that the statement has no more rows
    truncate,
  };

  Oid trigger;
  Oid table;
  Job job;
  NameData storage;  // empty for a shared trigger
  bool has_left;     // see mark_as_left()

  [[nodiscard]] bool serves(const Objects& objects) const {
    return job != Job::truncate || std::string_view(NameStr(storage)) == objects.name();
  }

  // Nothing if the trigger is gone, or is not one of ours.
  static std::optional<Tracker> of(Oid trigger);
};

PlainArray<Tracker> trackers_on(Oid table);
// Whether the table has the rollup's own trigger, which a restore makes after the shared ones.
bool is_tracked_for(Oid table, const Objects& objects);
// Whether the table has each of the three triggers exactly once.
bool has_trackers(Oid table, const Objects& objects);
bool has_repeated_tracker(Oid table, const Objects& objects);
// Adds the triggers that the table lacks. It is the source or one of its partitions.
void add_trackers(Oid table, const Objects& objects);
// Drops the rollup's own trigger, and the shared ones if no other rollup needs them.
void drop_trackers(Oid table, const Objects& objects);

// A partition whose concurrent detach is pending has its rows in history, and a dump restores it as
// attached. So this records that it has left, as a second argument of the rollup's own trigger on
// it.
void mark_as_left(Oid partition, const Objects& objects);
// Whether mark_as_left() has marked the table or one of its ancestors.
bool is_marked_as_left(Oid table, const Objects& objects);
// A partition that is marked as left but has no pending detach, or InvalidOid.
Oid partition_restored_as_attached(Oid source, const Objects& objects);

// The triggers on the history, which see what others write to it.
void add_guards(Oid history);

// Sets our triggers on the table back to ENABLE ALWAYS.
void enable_own_triggers(Oid table);
bool calls_own_function(const CreateTrigStmt* statement);

}  // namespace sketches::pg::rollup
