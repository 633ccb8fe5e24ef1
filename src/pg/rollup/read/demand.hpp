// What a query needs of a rollup's scan. One that aggregates the view's rows may need far less than
// each group in a row of its own.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

extern "C" {
#include <nodes/pathnodes.h>
}

namespace sketches::pg::rollup {

struct Demand {
  enum class Rows {
    groups,
    // The query merges the columns just as the rollup would, so any parts that add up will do.
    parts,
    // It asks only for the least or greatest time key.
    extremes,
  };

  static Demand of(PlannerInfo* root, const RelOptInfo* table, const Rollup& rollup);

  Rows rows = Rows::groups;
  // For parts: all that the query sees of the time; see ../../time/probes.hpp. A tier's row can
  // stand for a period over which each of them is constant.
  List* time_probes = NIL;
  bool allows_tiers = false;

  // The query stands in for one on the source, and so leaves the history out.
  bool is_for_table = false;
  // It then may read the column of which the time key is a bucket; see coverage.hpp.
  bool reads_time_of_rows = false;
  double share_of_time = 1;  // that its conditions on that column keep
};

}  // namespace sketches::pg::rollup
