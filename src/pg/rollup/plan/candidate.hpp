// One rollup that could answer a query on its source, as things stand when the query runs: with its
// snapshot, its parameters, and the session's zone.
#pragma once

#include "pg/rollup/plan/gap_query.hpp"

namespace sketches::pg::rollup {

// It lives in the current memory context, and needs the node's snapshot as the active one.
class Candidate {
 public:
  struct Costs {
    Cost table;              // the cost of the table's plan
    double share_of_groups;  // the rollup's cost with no tiers, as a share of `table`
  };

  Candidate(ForeignScanState* node, Costs costs);
  void close();

  // Does all that can fail on a row, before any row goes out. On failure it sets `obstacle` and
  // returns false.
  bool start();

  [[nodiscard]] bool needs_source() const { return gap_query_.has_value(); }

  const char* obstacle = nullptr;  // why it can't answer, if it can't
  double share_of_cost = 0;        // its cost, as a share of the cost of the table's plan

 private:
  [[nodiscard]] const char* obstacle_in_transaction() const;
  [[nodiscard]] bool has_source_changed() const;
  [[nodiscard]] bool try_planning(Callback work) const;
  [[nodiscard]] GapQuery query_of_gaps(const ScanPlan& plan) const;
  [[nodiscard]] bool is_short_range_of_outer_row(const ScanPlan& plan) const;
  [[nodiscard]] Cost most_for_backlog() const;
  const char* look_at_storage(const ScanPlan& plan);
  double share_of_groups(KeysInUse& in_use, Period keys, const ScanPlan& plan) const;
  std::optional<double> share_of_gaps(const ScanPlan& plan);

  ForeignScanState* node_;
  const Rollup& rollup_;
  Costs costs_;
  std::optional<Division> division_;
  std::optional<GapQuery> gap_query_;
  std::optional<Rows> gap_rows_;
};

}  // namespace sketches::pg::rollup
