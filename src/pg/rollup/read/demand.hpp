// What a query needs of a rollup's scan. A query that aggregates the view's rows may not need each
// group in a row of its own.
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
    // The query asks only for the least or greatest time key.
    extremes,
  };

  static Demand of(PlannerInfo* root, const RelOptInfo* table, const Rollup& rollup);

  Rows rows = Rows::groups;
  // With Rows::parts, the expressions through which the query sees the time; see
  // ../../time/probes.hpp. A tier's row can stand for a period over which all of them are constant.
  List* time_probes = NIL;
  bool allows_tiers = false;

  // The query stands in for one on the source, and so leaves the history out.
  bool is_for_table = false;
  // Such a query may read the source's time column, and not only the bucket that is the time key;
  // see coverage.hpp.
  bool reads_time_of_rows = false;
  double share_of_time = 1;  // the selectivity of the conditions on that column
};

}  // namespace sketches::pg::rollup
