#include "pg/rollup/compact/filling.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/compact/progress.hpp"
#include "pg/rollup/compact/tier_upkeep.hpp"
#include "pg/rollup/read/stale_groups.hpp"
#include "pg/rollup/wait_point.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <catalog/pg_type.h>
}

namespace sketches::pg::rollup {
namespace {

// What the planner expects of a scan for the rows of these times.
const Plan& estimate_for(const Rollup& rollup, Period times) {
  const Definition& definition = rollup.definition;
  const Definition rows{
      .condition = column_within(nth<Node>(definition.keys, rollup.time_key), times, false)};
  return *plan_of(rows.query(reading(definition.source, true), NIL))->planTree;
}

// The newest slice of `left`, which the next transaction should fill. It may be all of `left`.
Period next_slice(const Rollup& rollup, Period left) {
  constexpr double fewest_rows = 500'000;  // of a slice
  constexpr double most_overhead = 6;      // of all slices, against one scan
  if (!rollup.has_plain_time_key) return left;
  const Plan& whole = estimate_for(rollup, left);
  const int64 day = rollup.time_type() == DATEOID ? 1 : USECS_PER_DAY;
  const int64 centuries = 2 * 36525 * day;
  for (double wanted = fewest_rows; 2 * wanted < whole.plan_rows; wanted *= 4) {
    int64 too_early = -centuries;
    int64 first = std::min(left.last, centuries);
    const Plan* slice = nullptr;
    while (first - too_early > std::max<int64>(1, day / 100)) {
      const int64 middle = too_early + (first - too_early) / 2;
      const Plan& estimate = estimate_for(rollup, {middle, left.last});
      (estimate.plan_rows > wanted ? too_early : first) = middle;
      if (first == middle) slice = &estimate;
    }
    if (slice != nullptr && 4 * slice->plan_rows >= wanted &&
        slice->total_cost / slice->plan_rows <=
            most_overhead * whole.total_cost / whole.plan_rows) {
      return {first, left.last};
    }
  }
  return left;
}

// Stores the groups of the slice at that level, as whole groups or as marks.
bool fill_slice(Storage& parts, Period slice, Level level, const Effort& effort, Compacted& done) {
  const Rollup& rollup = parts.rollup();
  const StaleGroups stale(rollup, slice);
  const bool are_marks = level == Level::stale;
  PlannedStmt* plan = stale.plan(are_marks ? list_of(row_count()) : rollup.definition.partials);
  if (!effort.allows(plan)) return false;
  const auto remove_all = [&](std::initializer_list<Level> levels) {
    for (const Level old : levels)
      parts.scan(GetActiveSnapshot(), old, [&](const StoredRow& row) { parts.remove(row); });
  };
  remove_all({Level::unfilled});
  const bool is_first = slice.last == all_time.last;
  const bool is_last = slice.first == all_time.first;
  if (is_first) {
    remove_all(
        {Level::all_stale, Level::filled, Level::stale, Level::fresh, Level::merged, Level::whole});
    wait_at(WaitPoint::after_parts_removed);
    parts.add_note(Level::filled);
  }
  for_each_source_group(plan, rollup, effort, [&](Row group) {
    if (!stale.includes(group)) return;
    are_marks ? parts.add_note(level, group, MarkStatus::suspect) : parts.add_part(level, group);
  });
  if (!is_last) parts.add_note(Level::unfilled, keys_with_time(rollup, slice.first));
  if (is_first || is_last) restart_tiers(rollup, parts.relation(), done);
  done.was_filled = is_last;
  done.has_more_slices = !is_last;
  return true;
}

}  // namespace

bool fill(const Rollup& rollup, const Effort& effort, Compacted& done) {
  // Don't fill while a table lacks its triggers, as in the middle of a restore. It could be
  // truncated unseen.
  const auto is_tracked = [&](Oid table) { return has_trackers(table, rollup.objects); };
  if (!std::ranges::all_of(tree_of(rollup.definition.source, NoLock), is_tracked)) return false;
  Period slice = StaleGroups(Backlog(rollup)).unfilled().value_or(all_time);
  bool has_stored = false;
  if (effort.works_in_slices) data_error_of([&] { slice = next_slice(rollup, slice); });
  for (const Level level : {Level::whole, Level::stale}) {
    const ErrorData* error = try_step(rollup, done, [&](Storage& parts) {
      has_stored = fill_slice(parts, slice, level, effort, done);
    });
    if (error == nullptr) return has_stored;
  }
  return false;
}

void drop_unfilled_rows(const Rollup& rollup, Compacted& done) {
  const std::optional<Period> unfilled = Backlog(rollup).unfilled();
  if (!unfilled) return;
  with_parts(rollup, done, [&](Storage& parts) {
    for (const Level level : {Level::stale, Level::removed, Level::fresh}) {
      parts.scan(GetActiveSnapshot(), level, [&](const StoredRow& row) {
        if (rollup.is_within(row.content(), *unfilled)) parts.remove(row);
      });
    }
  });
}

}  // namespace sketches::pg::rollup
