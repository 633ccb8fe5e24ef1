#include "pg/rollup/read/subtraction.hpp"

#include "pg/rollup/read/later_rows.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

using Outcome = Subtractor::Outcome;

// Calls `visit(outcome, rest, negative_part)` for each group.
template <class Visit>
void subtract_each(const Rollup& rollup, Rows& parts, const Visit& visit) {
  const int keys = rollup.definition.key_count();
  const int partials = list_length(rollup.definition.partials);
  MemoryContext memory = AllocSetContextCreate(CurrentMemoryContext, "group", ALLOCSET_SMALL_SIZES);
  rollup.merged_groups(parts, Rollup::Merging::removed_apart).consume([&](Row merged) {
    MemoryContextReset(memory);
    MemoryContext outer = MemoryContextSwitchTo(memory);
    const auto with_partials_from = [&](int first) {
      const Subtractor::Values row{static_cast<Datum*>(palloc(sizeof(Datum) * (keys + partials))),
                                   static_cast<bool*>(palloc(sizeof(bool) * (keys + partials)))};
      std::copy_n(merged.values + first, partials, std::copy_n(merged.values, keys, row.values));
      std::copy_n(merged.nulls + first, partials, std::copy_n(merged.nulls, keys, row.nulls));
      return row;
    };
    const Subtractor::Values whole = with_partials_from(keys);
    const Subtractor::Values removed = with_partials_from(keys + partials);
    const Outcome outcome = rollup.subtractor.subtract(whole.from(keys), removed.from(keys));
    MemoryContextSwitchTo(outer);
    visit(outcome, Row{whole.values, whole.nulls}, Row{removed.values, removed.nulls});
  });
  MemoryContextDelete(memory);
}

void subtract(const Rollup& rollup, Rows& parts, Rows& result) {
  // At REPEATABLE READ, a transaction sees the rows of a partition that was attached after its
  // snapshot, and so can delete rows that its parts never counted. The attach has marked their
  // groups.
  const LaterRows later = IsolationUsesXactSnapshot() ? LaterRows::of(rollup, false) : LaterRows{};
  PlainArray<int64> unknown;
  PlainArray<int64> replaced;
  Rows candidates = rollup.stored_rows();
  subtract_each(rollup, parts, [&](Outcome outcome, Row rest, Row negative_part) {
    const int64 hash = rollup.hash_of(rest);
    if (outcome == Outcome::unknown || later.include(hash)) unknown.push_back(hash);
    if (outcome != Outcome::negated) replaced.push_back(hash);
    if (outcome == Outcome::negated) candidates.add_pending(rollup, Level::fresh, negative_part);
    candidates.add_pending(rollup, outcome == Outcome::emptied ? Level::removed : Level::whole,
                           rest);
  });
  unknown.sort_distinct();
  replaced.sort_distinct();
  candidates.consume([&](Row whole) {
    const StoredRow row{candidates.slot()};
    const bool is_negative = row.level() == Level::fresh;
    if (std::ranges::binary_search(unknown, row.hash())) {
      if (!is_negative) result.add_pending(rollup, Level::stale, row.content());
    } else if (is_negative != std::ranges::binary_search(replaced, row.hash())) {
      result.add(whole);
    }
  });
}

}  // namespace

std::optional<Rows> subtract_removed_parts(const Backlog& backlog, const StaleGroups& stale,
                                           KeyFilter filter, const Bitmapset* wanted) {
  if (backlog.empty() || stale.are_all()) return std::nullopt;
  const Rollup& rollup = backlog.rollup();
  Rows parts = rollup.stored_rows();
  const ColumnMask mask(rollup, rollup.subtractor.with_helpers(wanted));
  PlainArray<int64> hashes;
  backlog.scan(Level::removed, [&](const StoredRow& part) {
    if (stale.has_group_of(part) || !filter.passes(part)) return;
    hashes.push_back(part.hash());
    parts.add(mask.applied_to(part.whole()));
  });
  hashes.sort_distinct();
  backlog.scan_parts(hashes, [&](const StoredRow& part) {
    if (filter.passes(part)) parts.add(mask.applied_to(part.whole()));
  });

  std::optional<Rows> result;
  if (!hashes.empty()) {
    result = rollup.stored_rows();
    rollup.as_owner([&] {
      if (data_error_of([&] { subtract(rollup, parts, *result); }) == nullptr) return;
      result->clear();
      parts.for_each(
          [&](Row part) { result->add_pending(rollup, Level::stale, part.from(header_columns)); });
    });
  }
  parts.discard();
  return result;
}

}  // namespace sketches::pg::rollup
