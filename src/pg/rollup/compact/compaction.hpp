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

// Only one transaction compacts a rollup at a time. Writers never ask for this lock but to try it.
LOCKTAG compaction_lock(Oid parts);
void lock_compaction(Oid parts);
bool try_lock_compaction(Oid parts);

struct Effort {
  static constexpr Cost unlimited = std::numeric_limits<Cost>::infinity();
  // About what a tenth of a second reads.
  static constexpr Cost small = 30'000;

  // The most that the planner may reckon for computing the stale groups. Otherwise they stay so.
  Cost on_source = unlimited;
  // Whether each group ends as one row, however little there is to merge into it.
  bool is_thorough = false;
  bool reports_progress = false;
  // Whether it may fill only some of the groups; see filling.hpp.
  bool works_in_slices = false;
  // After this many microseconds, it covers no further period in a tier.
  int64 on_tiers = INT64_MAX / 2;
  // After the first group that fails, it looks for others for so many microseconds.
  int64 on_failures = USECS_PER_SEC;
  // At REPEATABLE READ, a transaction that goes on to read the rollup needs that. It then leaves
  // all to the worker: its snapshot is older than its locks, and may lack what others have
  // compacted.
  bool keeps_snapshot = false;

  [[nodiscard]] bool allows(const PlannedStmt* plan) const {
    return plan->planTree->total_cost <= on_source;
  }
};

// As much as a commit or a migration can afford.
constexpr Effort small_effort{
    .on_source = Effort::small, .on_tiers = USECS_PER_SEC / 10, .on_failures = 0};

struct Compacted {
  int64 entries_drained = 0;  // from the log
  int64 rows_removed = 0;
  int64 microseconds_on_source = 0;
  bool has_stale_groups = false;
  bool has_more_slices = false;
  bool has_due_periods = false;
  bool was_filled = false;     // with all of its groups
  ErrorData* error = nullptr;  // of a group that was left as it is, since its query fails

  [[nodiscard]] bool has_work_left() const { return has_stale_groups || has_due_periods; }
};

// Whatever the snapshot.
bool has_marks(const Rollup& rollup);

// Under that lock, with an active snapshot, and not in the middle of a statement that writes to the
// source.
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

// The same for a step that may fail on its data. It is then undone, and its error returned.
template <class Work>
ErrorData* try_step(const Rollup& rollup, Compacted& done, const Work& work) {
  ErrorData* error = data_error_of([&] { with_parts(rollup, done, work); });
  if (done.error == nullptr) done.error = error;
  return error;
}

// Logs a failed compaction and keeps it for rollup_status, unless it only met a lock. Returns
// whether it did.
bool report_failure(const ErrorData* error, Oid parts);

}  // namespace sketches::pg::rollup
