// Writes the groups that a change to the source has touched. Use it as the rollup's owner.
#pragma once

#include "pg/rollup/store/stale.hpp"

namespace sketches::pg::rollup {

class GroupWriter {
 public:
  // Under a lock for writing the parts, which holds the sealed bound still.
  static const Rollup* locked_rollup(Oid parts);

  GroupWriter(const Rollup& rollup, bool is_restoring);
  // Also sees to it that what was written gets compacted.
  void close();

  // With its partial aggregates.
  void add(Row group);
  void mark(Row keys);

 private:
  bool has_restored_history();
  bool reads_from_source(Row keys);

  const Rollup& rollup_;
  MemoryContext memory_ = CurrentMemoryContext;
  bool is_restoring_;
  Storage parts_;
  std::optional<Storage> sealed_;
  std::optional<bool> has_restored_history_;
  std::optional<StaleGroups> stale_;
  int64 added_ = 0;
  int64 marked_ = 0;
};

// Has all unsealed groups computed anew.
void make_all_stale(const Rollup& rollup);

}  // namespace sketches::pg::rollup
