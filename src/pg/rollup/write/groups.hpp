// Writes the groups that a change to the source has touched.
#pragma once

#include "pg/rollup/session.hpp"
#include "pg/rollup/storage.hpp"

extern "C" {
#include <storage/lmgr.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {

class GroupWriter {
 public:
  explicit GroupWriter(const Rollup& rollup);
  // Also sees to it that what was written gets compacted.
  void close();

  void mark(Row keys);
  // `row` comes from aggregate_changes().
  void add_pending(const StoredRow& row);
  [[nodiscard]] size_t rows_written() const { return added_ + removals_; }

 private:
  bool count_removal();

  const Rollup& rollup_;
  Storage parts_;
  size_t added_ = 0;
  size_t removals_ = 0;  // marks and removed parts
};

// Marks every group, and wakes the worker at commit.
void make_all_stale(const Rollup& rollup);
// Like make_all_stale(), for DDL that changes what the query gives. It also locks out writers, and
// invalidates the cached rollup.
void compute_anew(const Rollup& rollup);

// Runs `work(rollup, writer)` as the owner. If the owner may not see the rows, all groups go stale
// instead.
template <class Work>
void write_groups(Oid parts, const Work& work) {
  LockRelationOid(parts, RowExclusiveLock);
  PushActiveSnapshot(ActiveSnapshotSet() ? GetActiveSnapshot() : GetTransactionSnapshot());
  in_scratch_memory([&, rollup = Rollup::find(parts)] {
    if (rollup == nullptr) return;
    rollup->as_owner([&] {
      if (!rollup->may_read) return make_all_stale(*rollup);
      GroupWriter writer(*rollup);
      work(*rollup, writer);
      writer.close();
    });
  });
  PopActiveSnapshot();
}

}  // namespace sketches::pg::rollup
