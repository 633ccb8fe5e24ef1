// Tells how far the batch scan has come in a long query on the source: in notices, and in
// pg_stat_activity.
#pragma once

#include "pg/rollup/compact/compaction.hpp"

namespace sketches::pg::rollup {

// Runs `work`, which runs the plan.
void with_progress(const PlannedStmt* plan, const Rollup& rollup, void (*work)(const void*),
                   const void* argument);

// As for_each_result(), and with progress if the effort asks for it.
template <class Visit>
void for_each_source_group(PlannedStmt* plan, const Rollup& rollup, const Effort& effort,
                           const Visit& visit) {
  const auto work = [&] { for_each_result(plan, visit); };
  if (!effort.reports_progress) return work();
  with_progress(
      plan, rollup, [](const void* self) { (*static_cast<decltype(&work)>(self))(); }, &work);
}

}  // namespace sketches::pg::rollup
