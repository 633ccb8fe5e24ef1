#include "pg/rollup/compact/recomputing.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/rollup/compact/merging.hpp"
#include "pg/rollup/compact/progress.hpp"
#include "pg/rollup/compact/tier_upkeep.hpp"
#include "pg/rollup/read/stale_groups.hpp"
#include "pg/rollup/wait_point.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr int has_failed = 1;  // as the `known` of a mark

// A restore brings the hashes of another database, where an enum has other OIDs. Returns the least
// number of partial aggregates that any sealed group has.
int check_sealed_groups(const Rollup& rollup) {
  int known = list_length(rollup.definition.partials);
  Storage sealed(rollup, rollup.objects.sealed, RowExclusiveLock);
  for (const Level level : part_levels) {
    sealed.scan(GetActiveSnapshot(), level, [&](const StoredRow& part) {
      known = std::min(known, part.known());
      if (part.hash() == rollup.hash_of(part.content())) return;
      sealed.add_part(Level::fresh, part.content(), part.known());
      sealed.remove(part);
    });
  }
  sealed.close();
  return known;
}

class Recomputation {
 public:
  Recomputation(const Rollup& rollup, const Effort& effort, Compacted& done)
      : rollup_(rollup), effort_(effort), done_(done) {}

  // False if it has left the mark on all groups, or too many marks to take them one by one.
  bool fill() {
    const ErrorData* error = try_step([&](Storage& parts) { fill_with(parts, Level::whole); });
    if (error == nullptr) return !done_.has_stale_groups;
    // With a mark on each group in place of the one on all, those that fail can be told apart.
    if (try_step([&](Storage& parts) { fill_with(parts, Level::stale); }) != nullptr)
      done_.has_stale_groups = true;
    return !done_.has_stale_groups;
  }

  void recompute_marked() {
    // What made a group fail may have been no row of its own, but a function or a right.
    const TimestampTz retries_before =
        effort_.is_thorough ? INT64_MAX : GetCurrentTimestamp() - USECS_PER_MINUTE;
    PlainArray<Marked> due;
    PlainArray<Marked> resting;
    with_parts(rollup_, done_, [&](Storage& parts) {
      parts.scan(GetActiveSnapshot(), Level::stale, [&](const StoredRow& mark) {
        const bool is_due = mark.known() != has_failed || mark.written_at() < retries_before;
        (is_due ? due : resting)
            .push_back({rollup_.time_in(mark.content()).value_or(0), mark.hash()});
      });
    });
    due.sort_distinct();
    for (const Marked& group : resting)
      done_.has_stale_groups |= !std::ranges::binary_search(due, group);
    halve_until_alone(due);
  }

 private:
  // By time first, so that the conditions for one half let few groups of the other through.
  struct Marked {
    KeyTime time;
    int64 hash;

    auto operator<=>(const Marked&) const = default;
  };

  template <class Step>
  ErrorData* try_step(const Step& step) {
    ErrorData* error = data_error_of([&] { with_parts(rollup_, done_, step); });
    if (done_.error == nullptr) done_.error = error;
    return error;
  }

  // Nothing if it would take more than the effort allows.
  std::optional<Rows> compute(const StaleGroups& stale, List* outputs) {
    PlannedStmt* plan = stale.plan(outputs);
    if (plan->planTree->total_cost <= effort_.on_source)
      return effort_.reports_progress ? run_with_progress(plan, rollup_.name()) : Rows::of(plan);
    done_.has_stale_groups = true;
    return std::nullopt;
  }

  // With all groups, or with a mark on each.
  void fill_with(Storage& parts, Level level) {
    const StaleGroups stale{Backlog(rollup_)};
    const bool has_marks = level == Level::stale;
    std::optional<Rows> groups =
        compute(stale, has_marks ? list_of(row_count()) : rollup_.definition.partials);
    if (!groups) return;
    if (has_marks && groups->count() > static_cast<int64>(most_stale_groups)) {
      done_.has_stale_groups = true;
      return groups->discard();
    }
    for (const Level old :
         {Level::all_stale, Level::filled, Level::stale, Level::fresh, Level::merged, Level::whole})
      parts.scan(GetActiveSnapshot(), old, [&](const StoredRow& row) { parts.remove(row); });
    wait_at(WaitPoint::after_parts_removed);
    parts.add_note(Level::filled, check_sealed_groups(rollup_));
    groups->consume([&](Row group) {
      if (stale.includes(group))
        has_marks ? parts.add_note(level, group) : parts.add_part(level, group);
    });
    restart_tiers(rollup_, done_);
    done_.was_filled = true;
  }

  void recompute(Storage& parts, std::span<const int64> hashes) {
    const StaleGroups stale(Backlog(rollup_), hashes);
    std::optional<Rows> found =
        stale.empty() ? std::nullopt : compute(stale, rollup_.definition.partials);
    if (!found) return;
    Rows groups = rollup_.stored_rows();
    found->consume([&](Row group) {
      if (stale.includes(group)) groups.add_pending(rollup_, Level::whole, group);
    });
    for (const int64 hash : hashes) {
      parts.scan(GetActiveSnapshot(), Level::stale, hash,
                 [&](const StoredRow& mark) { parts.remove(mark); });
    }
    replace_groups(parts, hashes, groups, done_);
  }

  // Its parts go, since they may be the ones that can't be merged.
  void note_failure(Storage& parts, int64 hash) {
    Rows keys = rollup_.stored_rows();
    for (const Level level : {Level::stale, Level::fresh, Level::merged, Level::whole}) {
      parts.scan(GetActiveSnapshot(), level, hash, [&](const StoredRow& row) {
        keys.add_pending(rollup_, Level::stale, row.content());
        if (level == Level::stale) parts.remove(row);
      });
    }
    if (keys.count() == 0) return keys.discard();
    rollup_.merged(keys, [&](Row group, int) { parts.add_note(Level::stale, group, has_failed); });
    Rows none = rollup_.stored_rows();
    replace_groups(parts, {&hash, 1}, none, done_);
  }

  void halve_until_alone(std::span<const Marked> groups) {
    if (groups.empty()) return;
    if (GetCurrentTimestamp() > deadline_) {
      done_.has_stale_groups = true;
      return;
    }
    PlainArray<int64> hashes;
    for (const Marked& group : groups) hashes.push_back(group.hash);
    hashes.sort_distinct();
    if (try_step([&](Storage& parts) { recompute(parts, hashes); }) == nullptr) return;
    if (hashes.size() > 1) {
      halve_until_alone(groups.first(groups.size() / 2));
      return halve_until_alone(groups.subspan(groups.size() / 2));
    }
    with_parts(rollup_, done_, [&](Storage& parts) { note_failure(parts, hashes[0]); });
    done_.has_stale_groups = true;
    // Each try may read the whole source, and any number of groups may fail.
    deadline_ = std::min(deadline_, GetCurrentTimestamp() + effort_.on_failures);
  }

  const Rollup& rollup_;
  const Effort& effort_;
  Compacted& done_;
  TimestampTz deadline_ = INT64_MAX;
};

}  // namespace

void recompute_stale_groups(const Rollup& rollup, const Effort& effort, Compacted& done) {
  const StaleGroups stale{Backlog(rollup)};
  if (stale.empty()) return;
  const TimestampTz start = GetCurrentTimestamp();
  if (effort.on_source > 0) {
    Assert(rollup.can_store_groups());
    Recomputation recomputation(rollup, effort, done);
    if (!stale.are_all() || recomputation.fill()) recomputation.recompute_marked();
  } else {
    done.has_stale_groups = true;
  }
  done.microseconds_on_source = GetCurrentTimestamp() - start;
  if (done.has_stale_groups)
    with_parts(rollup, done, [&](Storage& parts) { merge_marks(rollup, parts); });
}

void replace_groups(Storage& parts, std::span<const int64> hashes, Rows& groups, Compacted& done) {
  if (hashes.empty()) return groups.discard();
  const Rollup& rollup = parts.rollup();
  Rows changed = rollup.stored_rows();
  const auto note_keys = [&](Row keys) {
    changed.add_stored(keys, 0, rollup.definition.key_count());
  };
  for (const Level level : part_levels) {
    for (const int64 hash : hashes) {
      parts.scan(GetActiveSnapshot(), level, hash, [&](const StoredRow& part) {
        note_keys(part.content());
        parts.remove(part);
      });
    }
  }
  wait_at(WaitPoint::after_parts_removed);
  groups.consume([&](Row group) {
    note_keys(group.from(header_columns));
    parts.add_part(Level::whole, group.from(header_columns));
  });
  rebuild_in_tiers(rollup, changed, done);
}

}  // namespace sketches::pg::rollup
