// Replaces a rollup's log, parts and marks by what they amount to.
#pragma once

#include <limits>

#include "pg/rollup/storage.hpp"

extern "C" {
#include <nodes/nodes.h>
#include <storage/lock.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {

// Only one transaction compacts a rollup at a time. Writers only try this lock, and never wait for
// it.
LOCKTAG compaction_lock(Oid parts);
void lock_compaction(Oid parts);
bool try_lock_compaction(Oid parts);

struct Effort {
  static constexpr Cost unlimited = std::numeric_limits<Cost>::infinity();
  // The planner's cost for about a tenth of a second of reading.
  static constexpr Cost small = 30'000;

  // The highest plan cost at which stale groups are computed. Above it, they stay stale.
  Cost on_source = unlimited;
  // Whether each group ends as one row, however little there is to merge into it.
  bool is_thorough = false;
  bool reports_progress = false;
  // Whether compaction may fill only some of the groups; see filling.hpp.
  bool works_in_slices = false;
  // Compaction starts on no further period of a tier after this many microseconds.
  int64 microseconds_on_tiers = INT64_MAX / 2;
  // Once a group has failed, the search for other failing groups stops after this many
  // microseconds.
  int64 microseconds_on_failures = USECS_PER_SEC;
  // Set at REPEATABLE READ and above, where the transaction must keep its snapshot. compact() then
  // leaves all work to the worker: the snapshot is older than the locks, and may lack what others
  // have compacted.
  bool keeps_snapshot = false;

  [[nodiscard]] bool allows(const PlannedStmt* plan) const {
    return plan->planTree->total_cost <= on_source;
  }
};

// As much as a commit or a migration can afford.
constexpr Effort small_effort{.on_source = Effort::small,
                              .microseconds_on_tiers = USECS_PER_SEC / 10,
                              .microseconds_on_failures = 0};

struct Compacted {
  int64 entries_drained = 0;  // from the log
  int64 rows_removed = 0;
  int64 microseconds_on_source = 0;
  bool has_stale_groups = false;
  bool has_more_slices = false;
  bool has_due_periods = false;
  bool was_filled = false;     // a fill has finished its last slice
  ErrorData* error = nullptr;  // of a group that was left as it is, since its query fails

  [[nodiscard]] bool has_work_left() const { return has_stale_groups || has_due_periods; }
};

// Whether any group is marked or unfilled now, whatever the active snapshot sees.
bool has_marks(const Rollup& rollup);

// Call it under lock_compaction(), with an active snapshot, and not in the middle of a statement
// that writes to the source.
Compacted compact(Oid parts, Effort effort);

// Runs one step of a compaction, `work(storage)`, and lets the active snapshot see what it has
// written.
template <class Work>
void with_storage(const Rollup& rollup, Oid relation, Compacted& done, const Work& work) {
  Storage storage(rollup, relation, RowExclusiveLock);
  work(storage);
  storage.close();
  done.rows_removed += storage.removed();
  CommandCounterIncrement();
  UpdateActiveSnapshotCommandId();
}

template <class Work>
void with_parts(const Rollup& rollup, Compacted& done, const Work& work) {
  with_storage(rollup, rollup.objects.parts, done, work);
}

// Like with_parts(), for a step that may fail on its data. A failed step is rolled back, and its
// error returned.
template <class Work>
ErrorData* try_step(const Rollup& rollup, Compacted& done, const Work& work) {
  ErrorData* error = data_error_of([&] { with_parts(rollup, done, work); });
  if (done.error == nullptr) done.error = error;
  return error;
}

// Logs a failed compaction and keeps it for rollup_status, unless it only timed out on a lock.
// Returns whether it logged anything.
bool report_failure(const ErrorData* error, Oid parts);

}  // namespace sketches::pg::rollup
