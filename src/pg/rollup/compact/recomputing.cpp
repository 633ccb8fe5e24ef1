#include "pg/rollup/compact/recomputing.hpp"

#include "pg/rollup/compact/filling.hpp"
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

// If any group has failed or is suspect, a fill would most likely fail too.
bool has_failed_or_suspect_marks(const Backlog& backlog) {
  bool has_some = false;
  backlog.scan(Level::stale,
               [&](const StoredRow& mark) { has_some |= mark.mark_status() != MarkStatus::none; });
  return has_some;
}

class Recomputation {
 public:
  Recomputation(const Rollup& rollup, const Effort& effort, Compacted& done)
      : rollup_(rollup), effort_(effort), done_(done) {}

  void recompute_marked() {
    // Retry failed groups after a while even with no new mark. The cause may have been a function
    // or a privilege, rather than a row.
    const TimestampTz retries_before =
        effort_.is_thorough ? INT64_MAX : GetCurrentTimestamp() - USECS_PER_MINUTE;
    PlainArray<Marked> due;
    PlainArray<Marked> resting;
    with_parts(rollup_, done_, [&](Storage& parts) {
      parts.scan(GetActiveSnapshot(), Level::stale, [&](const StoredRow& mark) {
        const bool is_due =
            mark.mark_status() != MarkStatus::failed || mark.written_at() < retries_before;
        (is_due ? due : resting)
            .push_back({rollup_.time_in(mark.content()).value_or(0), mark.hash()});
      });
    });
    due.sort_distinct();
    for (const Marked& group : resting)
      done_.has_stale_groups |= !std::binary_search(due.begin(), due.end(), group);
    halve_until_alone(due);
  }

 private:
  // Sorted by time first, so that the conditions for one half of a list admit few groups of the
  // other half.
  struct Marked {
    KeyTime time;
    int64 hash;

    bool operator==(const Marked&) const = default;
    bool operator<(const Marked& other) const {
      return std::pair(time, hash) < std::pair(other.time, other.hash);
    }
  };

  void recompute(Storage& parts, std::span<const int64> hashes) {
    const StaleGroups stale(parts, hashes);
    if (stale.empty()) return;
    PlannedStmt* plan = stale.plan(rollup_.definition.partials,
                                   done_.error != nullptr ? stale.exact_condition() : nullptr);
    if (!effort_.allows(plan)) {
      done_.has_stale_groups = true;
      return;
    }
    Rows groups = rollup_.stored_rows();
    for_each_source_group(plan, rollup_, effort_, [&](Row group) {
      if (stale.includes(group)) groups.add_pending(rollup_, Level::whole, group);
    });
    for (const int64 hash : hashes) {
      parts.scan(GetActiveSnapshot(), Level::stale, hash,
                 [&](const StoredRow& mark) { parts.remove(mark); });
    }
    replace_groups(parts, hashes, groups, done_);
  }

  // Adds the keys of the first failing group to the error, so that the owner can find the bad row.
  void name_group(ErrorData* error, Row keys) {
    if (deadline_ != INT64_MAX || rollup_.definition.keys == NIL) return;
    const char* names = nullptr;
    for (int key = 0; key < rollup_.definition.key_count(); ++key) {
      Oid output = InvalidOid;
      bool is_varlena = false;
      getTypeOutputInfo(exprType(nth<Node>(rollup_.definition.keys, key)), &output, &is_varlena);
      const char* text = keys.nulls[key] ? "NULL" : OidOutputFunctionCall(output, keys.values[key]);
      names = key == 0 ? text : psprintf("%s, %s", names, text);
    }
    done_.error = error;
    done_.error->message = psprintf("%s, in the group (%s)", error->message, names);
  }

  // Marks the group as failed, and drops its parts, which may be what can't be merged.
  void note_failure(Storage& parts, int64 hash, ErrorData* error) {
    Rows keys = rollup_.stored_rows();
    for (const Level level : {Level::stale, Level::fresh, Level::merged, Level::whole}) {
      parts.scan(GetActiveSnapshot(), level, hash, [&](const StoredRow& row) {
        keys.add_pending(rollup_, Level::stale, row.content());
        if (level == Level::stale) parts.remove(row);
      });
    }
    if (keys.count() == 0) return keys.discard();
    rollup_.merged(keys, [&](Row group, int) {
      parts.add_note(Level::stale, group, MarkStatus::failed);
      name_group(error, group);
    });
    Rows none = rollup_.stored_rows();
    replace_groups(parts, {&hash, 1}, none, done_);
  }

  void halve_until_alone(std::span<const Marked> groups) {
    if (groups.empty()) return;
    PlainArray<int64> hashes;
    for (const Marked& group : groups) hashes.push_back(group.hash);
    hashes.sort_distinct();
    ErrorData* error = nullptr;
    if (hashes.size() <= most_stale_groups) {
      error = try_step(rollup_, done_, [&](Storage& parts) { recompute(parts, hashes); });
      if (error == nullptr) return;
      done_.has_stale_groups |= GetCurrentTimestamp() > deadline_;
      if (hashes.size() > 1 && GetCurrentTimestamp() > deadline_) return;
    }
    if (hashes.size() > 1) {
      halve_until_alone(groups.first(groups.size() / 2));
      return halve_until_alone(groups.subspan(groups.size() / 2));
    }
    with_parts(rollup_, done_, [&](Storage& parts) { note_failure(parts, hashes[0], error); });
    done_.has_stale_groups = true;
    // Limit the search: each try may read the whole source, and any number of groups may fail.
    deadline_ = std::min(deadline_, GetCurrentTimestamp() + effort_.microseconds_on_failures);
  }

  const Rollup& rollup_;
  const Effort& effort_;
  Compacted& done_;
  TimestampTz deadline_ = INT64_MAX;
};

}  // namespace

void recompute_stale_groups(const Rollup& rollup, const Effort& effort, Compacted& done) {
  const Backlog backlog(rollup);
  const StaleGroups stale(backlog);
  if (stale.empty()) return;
  const bool fills =
      backlog.unfilled() || (stale.are_all() && !has_failed_or_suspect_marks(backlog));
  const TimestampTz start = GetCurrentTimestamp();
  Assert(effort.on_source == 0 || rollup.can_store_groups());
  const bool may_go_on = effort.on_source > 0 && (!fills || fill(rollup, effort, done));
  if (may_go_on) Recomputation(rollup, effort, done).recompute_marked();
  done.has_stale_groups |= !may_go_on || done.has_more_slices;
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
  rebuild_in_tiers(rollup, parts.relation(), changed, done);
}

}  // namespace sketches::pg::rollup
