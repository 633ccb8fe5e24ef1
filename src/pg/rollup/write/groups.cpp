#include "pg/rollup/write/groups.hpp"

#include "pg/rollup/read/stale_groups.hpp"
#include "pg/rollup/write/commit.hpp"

extern "C" {
#include <utils/inval.h>
}

namespace sketches::pg::rollup {

GroupWriter::GroupWriter(const Rollup& rollup)
    : rollup_(rollup), parts_(rollup, rollup.objects.parts, RowExclusiveLock) {}

void GroupWriter::close() {
  parts_.close();
  note_writes(rollup_.objects.parts, static_cast<int64>(rows_written()), removals_ > 0);
}

// False once there are so many removals that all groups are marked instead.
bool GroupWriter::count_removal() {
  if (++removals_ == most_stale_groups) mark_all_stale(rollup_);
  return removals_ < most_stale_groups;
}

void GroupWriter::mark(Row keys) {
  if (count_removal()) parts_.add_note(Level::stale, keys);
}

void GroupWriter::add_pending(const StoredRow& row) {
  if (row.level() == Level::fresh) ++added_;
  if (row.level() == Level::fresh || count_removal()) parts_.add_pending(row);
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
