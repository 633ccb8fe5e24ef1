// The read rule. At a snapshot, a group is the merge of its parts, with what the log adds and less
// what was removed. If it is stale, it is what the source gives. Its history is merged with either.
//
// Most groups are one compacted row, which goes straight out. The parts of the others are put
// aside, and merged at the end. A query that would merge the groups anyway gets the parts as they
// are, and the rows of tiers for the periods that it sees as one and that have no stale group.
#pragma once

#include "pg/rollup/read/comparisons.hpp"
#include "pg/rollup/read/history_read.hpp"
#include "pg/rollup/read/scan_plan.hpp"
#include "pg/rollup/read/source_query.hpp"
#include "pg/rollup/read/stale_groups.hpp"

#include "pg/rollup/read/logged_rows.hpp"
#include "pg/time/probes.hpp"

namespace sketches::pg::rollup {

// Totals over all scans of one node, for EXPLAIN.
struct ReadCounts {
  std::array<int64, tier_units.size() + 1> stored_rows{};  // of groups, and then of each tier
  int64 history_rows = 0;                                  // also counted in stored_rows
  LogCounts log;
  int64 pending_parts = 0;
  int64 subtracted_groups = 0;
  int64 stale_groups = 0;
  int64 source_rows = 0;
};

// One scan, with the parameters that the node has at its start. It lives in the current memory
// context.
class GroupScan {
 public:
  // `logged` is the result of aggregate_log(), if there is one. Only a query that reads the time of
  // rows has a `coverage`.
  GroupScan(ForeignScanState* node, const Rollup& rollup, Rows* logged, const Coverage* coverage,
            Cost most_for_stale, ReadCounts& counts);
  void close();

  // Whether computing the stale groups failed, or cost too much. Either way, don't read the scan.
  [[nodiscard]] ErrorData* error() const { return computed_.error; }
  [[nodiscard]] bool is_too_stale() const { return computed_.is_too_costly; }

  // Puts the next row into the node's scan slot. False at the end.
  bool next();

 private:
  // One run of a CompactedScan.
  struct Pass {
    bool is_history;
    Level level;
    CompactedScan::Times times;
    std::optional<Unit> tier{};
    std::optional<ScanDirection> direction{};  // if only the first row that way is wanted
  };

  [[nodiscard]] bool reads(bool is_history) const {
    return is_history ? history_.is_read() : !stale_.are_all();
  }
  [[nodiscard]] bool is_hidden(const StoredRow& row, bool is_history) const;
  [[nodiscard]] bool is_unmerged(const StoredRow& row) const;
  void compute_stale_groups(Cost most);
  void take_subtracted(Rows& subtracted);
  void put_pending_parts_aside();
  void put_aside(Row stored);
  void plan_passes();
  void add_passes(bool is_history, const Segment& segment, bool are_null);
  [[nodiscard]] PlainArray<Segment> segments(bool is_history, Period times);
  bool start_pass();
  bool next_compacted();
  void merge_parts_aside();
  bool next_of_last_rows();
  void fill_slot(Row stored, int generation);

  ForeignScanState* node_;
  const Rollup& rollup_;
  const Coverage* coverage_;
  ReadCounts& counts_;
  Computed computed_;
  MemoryContext memory_ = CurrentMemoryContext;
  Snapshot snapshot_;
  ScanPlan plan_;
  ColumnMask mask_;
  KeyFilter filter_;
  Search search_;
  Backlog backlog_;
  StaleGroups stale_;
  // The sorted hashes, and the times, of the groups whose parts subtraction has replaced.
  PlainArray<int64> replaced_;
  PlainArray<KeyTime> replaced_times_;
  std::optional<Probes> probes_;
  bool merges_;  // whether to return each group as one row, rather than its parts

  std::array<CompactedScan, 2> scans_;  // of the parts, and of the history
  HistoryRead history_;
  PlainArray<Pass> passes_;
  size_t passes_started_ = 0;

  // The hashes of the groups that may have several parts, sorted.
  PlainArray<int64> unmerged_;
  std::optional<Rows> aside_;  // their parts
  Rows last_rows_;             // stored rows that come after all passes
};

}  // namespace sketches::pg::rollup
