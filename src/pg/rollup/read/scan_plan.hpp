// Plans the scan of a rollup's foreign table.
#pragma once

#include "pg/rollup/read/demand.hpp"

extern "C" {
#include <foreign/fdwapi.h>
}

namespace sketches::pg::rollup {

void add_planning_routines(FdwRoutine* routine);
// `costs` are the startup cost and the total cost.
void add_foreign_path(PlannerInfo* root, RelOptInfo* table, double rows, std::array<Cost, 2> costs,
                      Relids outer);

// Under this alias, the foreign table returns the groups of the source's rows alone.
inline constexpr const char* alias_without_history = "without history";

// Set while planning a query on the foreign table that stands in for a query on the source.
struct StandIn {
  const PlannerInfo* original;
  Index table;
  Demand demand;
  int depth;  // 1, or more within another stand-in
};
inline const StandIn* stand_in = nullptr;

// What planning tells the scan.
struct ScanPlan {
  ScanPlan(const ForeignScan* plan, const Rollup& rollup);

  static bool is_for_table(const ForeignScan* plan);

  Demand demand;
  Bitmapset* partials = nullptr;  // those that the query reads
  bool reads_history;
  List* on_keys;  // the conditions that can rule out a group by its keys alone
};

}  // namespace sketches::pg::rollup
