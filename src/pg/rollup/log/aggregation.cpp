#include "pg/rollup/log/aggregation.hpp"

#include "pg/rollup/log/updates.hpp"
#include "pg/rollup/read/equal_keys.hpp"

extern "C" {
#include <access/xlog.h>
}

namespace sketches::pg::rollup {
namespace {

Bitmapset* irreversible_among(const Bitmapset* partials, const Rollup& rollup) {
  Bitmapset* irreversible = nullptr;
  for (int partial = -1; (partial = bms_next_member(partials, partial)) >= 0;) {
    if (!rollup.subtractor.may_subtract(partial))
      irreversible = bms_add_member(irreversible, partial);
  }
  return irreversible;
}

Level level_of_removed(Row group, const Bitmapset* irreversible, const Rollup& rollup) {
  const Row values = group.from(rollup.definition.key_count());
  for (int partial = -1; (partial = bms_next_member(irreversible, partial)) >= 0;) {
    if (!values.nulls[partial]) return Level::stale;
  }
  return Level::removed;
}

class Aggregator {
 public:
  Aggregator(const Rollup& rollup, Rows& result) : rollup_(rollup), result_(result) {}

  void aggregate(ChangedRows& changes, const Bitmapset* wanted) {
    if (const Rows* rows = changes.rows(Change::insertion)) add(*rows, wanted);
    for (const Change change : {Change::deletion, Change::departure}) {
      if (const Rows* rows = changes.rows(change)) remove(*rows, wanted, true);
    }
    if (const Rows* rows = changes.rows(Change::loss)) mark(*rows);
    for (UpdateClass& updates : classify_updates(rollup_, changes, wanted)) {
      const bool are_marked = !remove(updates.former, updates.partials, updates.may_change_keys);
      // A standby must learn here whether a new version fails; see plan/candidate.cpp.
      if (!are_marked || updates.may_change_keys || RecoveryInProgress())
        add(updates.present, updates.partials);
      updates.former.discard();
      updates.present.discard();
    }
  }

  void mark_all_of(ChangedRows& changes) {
    for (const Change change : all_changes) {
      if (const Rows* rows = changes.rows(change)) mark(*rows);
    }
    if (const Rows* rows = changes.former_rows()) mark(*rows);
  }

 private:
  void add(const Rows& rows, const Bitmapset* partials) {
    rollup_.groups_of(rows, partials).consume([this](Row group) {
      result_.add_pending(rollup_, Level::fresh, group);
    });
  }

  void mark(const Rows& rows) {
    rollup_.groups_of(rows, nullptr).consume([this](Row keys) {
      result_.add_pending(rollup_, Level::stale, keys);
    });
  }

  // False if it has marked all of the rows' groups instead of adding removed parts.
  bool remove(const Rows& rows, const Bitmapset* partials, bool do_leave_groups) {
    // An aggregate that can't be subtracted stays right only if the removed rows added nothing to
    // it, which is unlikely for many rows.
    constexpr int64 most_worth_a_try = 10'000;
    // Where equal keys can differ, as 1.0 and 1.00 do, the stored key may be that of a removed row.
    if ((rows.count() > most_worth_a_try && irreversible_among(partials, rollup_) != nullptr) ||
        (do_leave_groups && !are_equal_keys_identical(rollup_.definition))) {
      mark(rows);
      return false;
    }
    const Bitmapset* irreversible = irreversible_among(partials, rollup_);
    rollup_.groups_of(rows, partials).consume([&](Row group) {
      result_.add_pending(rollup_, level_of_removed(group, irreversible, rollup_), group);
    });
    return true;
  }

  const Rollup& rollup_;
  Rows& result_;
};

}  // namespace

Rows aggregate_archivals(const Rollup& rollup, const Rows& rows, FunctionRef<void(Row)> visit) {
  Rows pending = rollup.stored_rows();
  const Bitmapset* all = rollup.definition.every_partial();
  const Bitmapset* irreversible = irreversible_among(all, rollup);
  const bool subtracts = are_equal_keys_identical(rollup.definition);
  rollup.groups_of(rows, all).consume([&](Row group) {
    if (!rollup.has_rows_in(group)) return;
    visit(group);
    pending.add_pending(
        rollup, subtracts ? level_of_removed(group, irreversible, rollup) : Level::stale, group);
  });
  return pending;
}

Aggregated aggregate_changes(const Rollup& rollup, ChangedRows& changes, const Bitmapset* wanted) {
  Aggregated result{rollup.stored_rows()};
  Aggregator aggregator(rollup, result.rows);
  result.error =
      data_error_of([&] { aggregator.aggregate(changes, rollup.subtractor.with_helpers(wanted)); });
  if (result.error == nullptr) return result;
  result.rows.clear();
  if (data_error_of([&] { aggregator.mark_all_of(changes); }) == nullptr) return result;
  result.rows.clear();
  result.rows.add_pending(rollup, Level::all_stale, {});
  return result;
}

}  // namespace sketches::pg::rollup
