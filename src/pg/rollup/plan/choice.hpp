// Custom Scan (RollupChoice): returns the groups of a query on a table, from the cheapest rollup
// that can answer it now, or else from the table. It decides each time that it runs with other
// parameters, and starts only the plans that it needs.
//
// In the plan:
//
//   custom_plans        one for each rollup, and last the table's
//   custom_scan_tlist   what each of them returns
//   custom_exprs        the subqueries that they share, which the node itself never runs
//   custom_private      the cost of the table's plan, and then an Offer for each rollup
#pragma once

#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/extensible.h>
}

namespace sketches::pg::rollup {

inline constexpr const char* choice_name = "RollupChoice";

extern const CustomScanMethods choice_methods;

struct Offer {
  Oid groups;             // the rollup's foreign table
  double share_of_cost;   // its cost with no tiers, as a share of the table's plan's
  const char* estimated;  // the aggregates that it only estimates, as text
  List* functions;        // the OIDs of those that its plan or the table's calls

  static Offer in(const List* stored);
  [[nodiscard]] List* as_list() const;
};

Node* as_plan_value(double number);

}  // namespace sketches::pg::rollup
