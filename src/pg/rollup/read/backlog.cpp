#include "pg/rollup/read/backlog.hpp"

extern "C" {
#include <executor/executor.h>
#include <utils/snapmgr.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {

bool KeyFilter::passes(const StoredRow& row) const {
  if (coverage != nullptr && !coverage->includes(row.content())) return false;
  if (condition == nullptr) return true;
  context->ecxt_scantuple = row.slot;
  return ExecQualAndReset(condition, context);
}

Backlog::Backlog(const Rollup& rollup, Rows* logged)
    : rollup_(rollup), snapshot_(GetActiveSnapshot()), logged_(logged) {
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  are_parts_compacted_ = parts.are_fully_compacted(snapshot_);
  if (!are_parts_compacted_) {
    parts.scan(snapshot_, Level::unfilled, [&](const StoredRow& note) {
      unfilled_ = {all_time.first, *rollup.time_in(note.content()) - 1};
    });
    if (parts.are_all_stale(snapshot_)) unfilled_ = all_time;
  }
  parts.close();
  // If the log amounts to a mark on every group, that mark is its only row.
  if (logged == nullptr || logged->count() != 1) return;
  logged->for_each([&](Row) {
    if (StoredRow{logged->slot()}.level() == Level::all_stale) unfilled_ = all_time;
  });
}

Backlog::Backlog(const Rollup& rollup, Rows* logged, KeyFilter filter) : Backlog(rollup, logged) {
  constexpr int64 always_few = 10'000;
  constexpr double source_rows_a_group = 50;  // aggregating this many takes as long as one group
  if (empty() || unfilled_ == all_time || !has_more_changed_groups_than(always_few, filter)) {
    return;
  }
  double source_rows = 0;
  for (const Oid table : tree_of(rollup.definition.source, NoLock)) {
    HeapTuple row = SearchSysCacheCopy1(RELOID, ObjectIdGetDatum(table));
    if (row != nullptr && form_of<FormData_pg_class>(row)->relkind == RELKIND_RELATION)
      source_rows += form_of<FormData_pg_class>(row)->reltuples;
  }
  if (has_more_changed_groups_than(static_cast<int64>(source_rows / source_rows_a_group), filter))
    unfilled_ = all_time;
}

// A group may be counted more than once.
bool Backlog::has_more_changed_groups_than(int64 most, KeyFilter filter) const {
  int64 count = 0;
  std::optional<int64> last_hash;
  const auto count_if_wanted = [&](const StoredRow& row) {
    if (filter.passes(row) && std::exchange(last_hash, row.hash()) != row.hash()) ++count;
    return count <= most;
  };
  if (!are_parts_compacted_) {
    Storage parts(rollup_, rollup_.objects.parts, AccessShareLock);
    for (const Level level : {Level::stale, Level::removed})
      parts.scan_while(snapshot_, level, count_if_wanted);
    parts.close();
  }
  if (logged_ != nullptr && count + logged_->count() > most) {
    logged_->for_each([&](Row) {
      if (const StoredRow row{logged_->slot()}; row.level() != Level::fresh) count_if_wanted(row);
    });
  }
  return count > most;
}

}  // namespace sketches::pg::rollup
