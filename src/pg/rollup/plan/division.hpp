// Divides the time that a query reads into runs and gaps; see ../read/coverage.hpp. It walks from
// one change of the query's probes to the next, and so takes a step for each group of time that the
// query has, whatever the rollup's buckets are.
#pragma once

#include "pg/rollup/compacted_scan.hpp"
#include "pg/rollup/read/backlog.hpp"
#include "pg/rollup/read/scan_plan.hpp"
#include "pg/time/probes.hpp"

namespace sketches::pg::rollup {

// The values of the time key that have a group, or a mark.
class KeysInUse {
 public:
  explicit KeysInUse(const Backlog& backlog);
  void close() { compacted_.close(); }

  [[nodiscard]] bool has_index() const;
  std::optional<KeyTime> first_in(Period keys) { return outermost(keys, ForwardScanDirection); }
  std::optional<KeyTime> last_in(Period keys) { return outermost(keys, BackwardScanDirection); }

 private:
  std::optional<KeyTime> outermost(Period keys, ScanDirection direction);

  const Rollup& rollup_;
  CompactedScan compacted_;
  PlainArray<KeyTime> pending_;  // sorted
};

// Times within one bucket that the query can't tell apart.
struct Gap {
  KeyTime key;
  Period times;
};

class Division {
 public:
  // Finds the range of time that the node's conditions allow.
  Division(const ForeignScanState* node, const Rollup& rollup, const ScanPlan& plan);

  // Both return false if the rollup has too little of the range to be of use. divide() also gives
  // up once its own work takes a good share of `of_table`, the cost of the table's plan.
  [[nodiscard]] bool has_whole_bucket() const;
  bool divide(KeysInUse& in_use, Cost of_table);

  Period times;  // of the source's column
  Period keys = all_time;
  Coverage coverage;
  PlainArray<Gap> gaps;  // in order

 private:
  void narrow_by(const Chain& condition);
  [[nodiscard]] Period keys_of(Period some_times) const;
  [[nodiscard]] int64 first_time_of(KeyTime key, int64 guess) const;
  int64 end_of_constant_times(Period within, int64& usual_length);
  std::optional<int64> add_gaps(KeyTime key, int64 first);

  Period ordinary_;
  Chain key_;
  Probes probes_;
  // The lengths of the last run, bucket and gaps. The next usually has the same length, so that is
  // tried before a search.
  int64 run_length_ = 0;
  int64 bucket_length_ = 0;
  std::array<int64, 2> gap_lengths_{};  // of the first in a bucket, and of the others
  double tests_ = 0;                    // how often a probe has been tested over a period
  double time_in_runs_ = 0;
  double time_in_gaps_ = 0;
};

}  // namespace sketches::pg::rollup
