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
  GroupWriter(const Rollup& rollup, bool is_restoring);
  // Also sees to it that what was written gets compacted.
  void close();

  // With its partial aggregates.
  void add(Row group);
  void mark(Row keys);
  // A row of aggregate_changes(). A sealed group takes only what is added to it.
  void add_pending(const StoredRow& row);
  [[nodiscard]] size_t rows_written() const { return added_ + removals_; }

 private:
  bool has_restored_history();
  bool count_removal();

  const Rollup& rollup_;
  MemoryContext memory_ = CurrentMemoryContext;
  bool is_restoring_;
  Storage parts_;
  std::optional<Storage> sealed_;
  std::optional<bool> has_restored_history_;
  size_t added_ = 0;
  size_t removals_ = 0;  // marks and removed parts
};

// Has all unsealed groups computed anew.
void make_all_stale(const Rollup& rollup);
// The same, where what is stored may no longer be what the query gives.
void compute_anew(const Rollup& rollup);

// Sealed groups would miss their late rows for good.
void require_access_if_sealed(const Rollup& rollup);

// Runs `work(rollup, writer)` as the owner. If the owner may not see the rows, all unsealed groups
// go stale instead, and the write is refused if `needs_sealed_groups(rollup)`.
template <class Work, class Test>
void write_groups(Oid parts, const Work& work, const Test& needs_sealed_groups) {
  LockRelationOid(parts, RowExclusiveLock);  // which holds the sealed bound still
  PushActiveSnapshot(ActiveSnapshotSet() ? GetActiveSnapshot() : GetTransactionSnapshot());
  in_scratch_memory([&, restores = is_restoring(), rollup = Rollup::find(parts)] {
    if (rollup == nullptr) return;
    rollup->as_owner([&] {
      if (!rollup->may_read) {
        if (needs_sealed_groups(*rollup)) require_access_if_sealed(*rollup);
        return make_all_stale(*rollup);
      }
      GroupWriter writer(*rollup, restores);
      work(*rollup, writer);
      writer.close();
    });
  });
  PopActiveSnapshot();
}

template <class Work>
void write_groups(Oid parts, const Work& work) {
  write_groups(parts, work, [](const Rollup&) { return true; });
}

}  // namespace sketches::pg::rollup
