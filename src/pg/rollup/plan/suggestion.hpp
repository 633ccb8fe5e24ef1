// Writes the rollup that would serve a query.
#pragma once

#include "pg/rollup/plan/report.hpp"

namespace sketches::pg::rollup {

// For the table whose rows it aggregates. Nothing if it reads no table.
std::optional<Report::Suggestion> suggest_rollup(PlannerInfo* root, const RelOptInfo* grouped);

}  // namespace sketches::pg::rollup
