// What a read must know of the history, at its snapshot.
#pragma once

#include "pg/rollup/history/checked.hpp"
#include "pg/rollup/read/comparisons.hpp"

namespace sketches::pg::rollup {

class HistoryRead {
 public:
  // It raises a serialization failure if the history has moved to another table since the snapshot.
  HistoryRead(const Rollup& rollup, Snapshot snapshot, bool is_read);

  [[nodiscard]] bool is_read() const { return is_read_; }
  [[nodiscard]] bool is_unchecked() const { return is_read_ && !checked_; }
  [[nodiscard]] bool has_groups() const;
  // Whether a row within `times` may be too old to have one of `partials`. That column must then be
  // NULL for the whole group, so the scan has to merge the group's parts itself.
  [[nodiscard]] bool may_lack(const Bitmapset* partials, CompactedScan::Times times) const;

  // Visits the parts that compaction has yet to merge, and those in this transaction's journal.
  void scan_pending(FunctionRef<void(const StoredRow&)> visit) const;

 private:
  const Rollup& rollup_;
  Snapshot snapshot_;
  bool is_read_;
  std::optional<CheckedHistory> checked_;
};

// Adds the hashes of the groups that have a Level::whole row in both the parts and the history, and
// may add others too. Most reads find none, since history ends where the source's rows begin.
void add_hashes_in_both(const Rollup& rollup, std::array<CompactedScan, 2>& scans,
                        const Search& search, PlainArray<int64>& hashes);

}  // namespace sketches::pg::rollup
