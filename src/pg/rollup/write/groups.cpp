#include "pg/rollup/write/groups.hpp"

#include "pg/rollup/read/stale_groups.hpp"
#include "pg/rollup/write/commit.hpp"

extern "C" {
#include <storage/procarray.h>
#include <utils/inval.h>
}

namespace sketches::pg::rollup {

GroupWriter::GroupWriter(const Rollup& rollup, bool is_restoring)
    : rollup_(rollup),
      is_restoring_(is_restoring),
      parts_(rollup, rollup.objects.parts, RowExclusiveLock) {
  // With an old bound, late rows would go to the parts and count twice.
  Assert(rollup.bound == rollup.bound_in(SnapshotSelf));
}

void GroupWriter::close() {
  parts_.close();
  if (sealed_) sealed_->close();
  note_writes(rollup_.objects.parts, static_cast<int64>(rows_written()), removals_ > 0);
}

void GroupWriter::add(Row group) {
  ++added_;
  if (!rollup_.is_before(group, rollup_.bound)) return parts_.add_part(Level::fresh, group);
  if (is_restoring_) {
    if (has_restored_history()) return;
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("cannot restore rows into sealed groups of rollup \"%s\"", rollup_.name()),
            errdetail("The groups may count these rows already."),
            errhint("Restore the rows and \"%s\" in one run. To count them as late rows, load them "
                    "with check_function_bodies on.",
                    get_rel_name(rollup_.objects.sealed)));
  }
  if (!sealed_) {
    // The caller's memory may be freed before this is closed.
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    sealed_.emplace(rollup_, rollup_.objects.sealed, RowExclusiveLock);
    MemoryContextSwitchTo(outer);
  }
  // Under a snapshot from before the seal, such a view would count the row twice in a stale group.
  if (!rollup_.has_own_scan() && IsolationUsesXactSnapshot() &&
      !rollup_.is_before(group, rollup_.bound_in(GetActiveSnapshot()))) {
    ereport(ERROR, errcode(ERRCODE_T_R_SERIALIZATION_FAILURE),
            errmsg("could not serialize access due to concurrent sealing of rollup \"%s\"",
                   rollup_.name()));
  }
  sealed_->add_part(Level::fresh, group);
}

// Then they came from the same dump as these rows, and count them. A session of a parallel
// restore may connect a moment after another has loaded them, but none leaves before the end.
bool GroupWriter::has_restored_history() {
  if (!has_restored_history_) {
    has_restored_history_ = false;
    parts_.scan(SnapshotSelf, Level::restored, [this](const StoredRow& note) {
      const bool is_of_a_sibling = note.written_at() >= MyStartTimestamp - USECS_PER_MINUTE &&
                                   BackendPidGetProc(static_cast<int>(note.hash())) != nullptr;
      if (note.written_at() >= MyStartTimestamp || is_of_a_sibling) has_restored_history_ = true;
    });
  }
  return *has_restored_history_;
}

// False once there are so many that all groups are marked instead.
bool GroupWriter::count_removal() {
  if (++removals_ == most_stale_groups) mark_all_stale(rollup_);
  return removals_ < most_stale_groups;
}

void GroupWriter::mark(Row keys) {
  if (count_removal()) parts_.add_note(Level::stale, keys);
}

void GroupWriter::add_pending(const StoredRow& row) {
  if (row.level() == Level::fresh) return add(row.content());
  if (!rollup_.is_before(row.content(), rollup_.bound) && count_removal()) parts_.add_pending(row);
}

void require_access_if_sealed(const Rollup& rollup) {
  if (rollup.may_read || !rollup.bound) return;
  ereport(ERROR, errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
          errmsg("rollup \"%s\" is sealed, so its owner \"%s\" must be able to read all of \"%s\"",
                 rollup.name(), GetUserNameFromId(rollup.owner, false),
                 get_rel_name(rollup.definition.source)),
          errhint("The owner of the table can end the rollup with rollup_stop()."));
}

void make_all_stale(const Rollup& rollup) {
  rollup.as_owner([&] { mark_all_stale(rollup); });
  note_writes(rollup.objects.parts, 1, true);
}

void compute_anew(const Rollup& rollup) {
  lock_out_writers(rollup);
  make_all_stale(rollup);
  CacheInvalidateRelcacheByRelid(rollup.objects.parts);
}

}  // namespace sketches::pg::rollup
