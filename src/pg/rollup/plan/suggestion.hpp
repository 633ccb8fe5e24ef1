// Writes the rollup that would serve a query.
#pragma once

#include "pg/rollup/plan/report.hpp"

namespace sketches::pg::rollup {

// Suggests a rollup of the table that the query aggregates. Nothing if the query reads no table, or
// if the same view is among the earlier suggestions.
std::optional<Report::Suggestion> suggest_rollup(PlannerInfo* root, const RelOptInfo* grouped,
                                                 std::span<const Report::Suggestion> earlier);

}  // namespace sketches::pg::rollup
