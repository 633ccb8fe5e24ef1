#include "pg/rollup/history/journal.hpp"

#include "pg/server/versions.hpp"

#include <tuple>

extern "C" {
#include <catalog/pg_type.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

TupleDesc with_fingerprint(TupleDesc collected) {
  return make_descriptor(collected->natts + 1, [=](TupleDesc columns, AttrNumber number) {
    if (number <= collected->natts) return TupleDescCopyEntry(columns, number, collected, number);
    TupleDescInitEntry(columns, number, "fingerprint", INT8OID, -1, 0);
  });
}

}  // namespace

Journal::Journal(const Rollup& rollup)
    : parts_(rollup.objects.parts),
      rows_(with_fingerprint(rollup.collected)),
      groups_(CreateTupleDescCopy(rollup.stored_columns())) {
  for (int column = 0; column < rows_.columns()->natts; ++column) {
    values_.push_back(0);
    nulls_.push_back(false);
  }
}

void Journal::listen() {
  static bool is_listening = false;
  if (std::exchange(is_listening, true)) return;
  RegisterXactCallback(
      [](XactEvent event, void*) {
        if (event != XACT_EVENT_PRE_COMMIT && event != XACT_EVENT_PRE_PREPARE) all_ = NIL;
      },
      nullptr);
  // Subtransactions are numbered in the order of their start, so the aborted one's entries are
  // last.
  RegisterSubXactCallback(
      [](SubXactEvent event, SubTransactionId ending, SubTransactionId, void*) {
        if (event != SUBXACT_EVENT_ABORT_SUB) return;
        for (const Journal* journal : Each<Journal>(all_)) {
          const PlainArray<Entry>& entries = journal->entries_;
          for (size_t i = entries.size(); i-- > 0 && entries[i].subtransaction >= ending;)
            entries[i].is_void = true;
        }
      },
      nullptr);
}

Journal* Journal::find(Oid parts) {
  for (Journal* journal : Each<Journal>(all_)) {
    if (journal->parts_ == parts) return journal;
  }
  return nullptr;
}

Journal& Journal::of(const Rollup& rollup) {
  if (Journal* journal = find(rollup.objects.parts)) return *journal;
  listen();
  MemoryContext outer = MemoryContextSwitchTo(TopTransactionContext);
  ResourceOwner resources = std::exchange(CurrentResourceOwner, TopTransactionResourceOwner);
  auto* journal = new (palloc(sizeof(Journal))) Journal(rollup);
  CurrentResourceOwner = resources;
  all_ = lappend(all_, journal);
  MemoryContextSwitchTo(outer);
  return *journal;
}

PlainArray<Oid> Journal::rollups() {
  PlainArray<Oid> parts;
  for (const Journal* journal : Each<Journal>(all_)) parts.push_back(journal->parts_);
  return parts;
}

void Journal::discard_all() {
  for (Journal* journal : Each<Journal>(std::exchange(all_, NIL))) {
    journal->rows_.discard();
    journal->groups_.discard();
  }
}

void Journal::add(Kind kind, Reach reach, Oid table, CommandId changed_in) {
  const Entry entry{
      kind,  reach, false, GetCurrentCommandId(true), changed_in, GetCurrentSubTransactionId(),
      table, 1};
  const auto sort_of = [](const Entry& one) {
    return std::tuple(one.kind, one.reach, one.command, one.changed_in, one.subtransaction,
                      one.table);
  };
  if (!entries_.empty() && sort_of(entries_.back()) == sort_of(entry)) {
    ++entries_.back().count;
    return;
  }
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  entries_.push_back(entry);
  MemoryContextSwitchTo(outer);
}

// An inserted row has no columns.
void Journal::add_row(Row row, int64 fingerprint) {
  const size_t width = values_.size() - 1;
  if (row.nulls == nullptr) {
    std::fill_n(nulls_.begin(), width, true);
  } else {
    std::copy_n(row.nulls, width, nulls_.begin());
    for (size_t i = 0; i < width; ++i) {
      const bool is_varlena = !row.nulls[i] && TupleDescAttr(rows_.columns(), i)->attlen == -1;
      values_[i] = is_varlena ? detoasted_if_external(row.values[i]) : row.values[i];
    }
  }
  values_.back() = Int64GetDatum(fingerprint);
  rows_.add({values_.begin(), nulls_.begin()});
}

void Journal::add_removed_row(Row row, int64 fingerprint, const Removal& removal) {
  add_row(row, fingerprint);
  add(removal.has_part ? Kind::removed_rows_with_parts : Kind::removed_rows, removal.reach,
      InvalidOid, removal.command);
  awaits_rows_ = true;
}

void Journal::add_inserted_row(int64 fingerprint) {
  add_row({}, fingerprint);
  add(Kind::inserted_rows, Reach::local);
}

void Journal::add_part(Kind kind, Row group, Reach reach, Oid table) {
  groups_.add_stored(group, complete_generation);
  add(kind, reach, table);
}

PlainArray<Oid> Journal::files_of(Oid table) {
  PlainArray<Oid> files;
  if (!exists(table)) return files;
  for (const Oid member : tree_of(table, NoLock))
    files.push_back(GetSysCacheOid1(RELOID, Anum_pg_class_relfilenode, ObjectIdGetDatum(member)));
  return files;
}

void Journal::note_detached(Oid table, const Seal& seal) {
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  detached_.push_back({table, GetCurrentCommandId(true), files_of(table), seal});
  MemoryContextSwitchTo(outer);
  add(Kind::detached, Reach::local, table);
  awaits_rows_ = true;
}

bool Journal::has_detached(Oid table) const {
  if (detached_.empty() || table == InvalidOid) return false;
  const PlainArray<Oid> relatives = relatives_of(table);
  return std::ranges::any_of(detached_, [&](const Detached& one) {
    return std::ranges::binary_search(relatives, one.table);
  });
}

void Journal::forget(const Rollup& rollup, const Forgetting& what) {
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  const ChosenGroups groups(rollup, what);
  add(Kind::forgotten, Reach::local);
  forgotten_.push_back({entries_.size() - 1, groups});
  MemoryContextSwitchTo(outer);
}

void Journal::replace_parts_of_detached(FunctionRef<bool(const Detached&)> add_rows) {
  if (detached_.empty()) return;
  PlainArray<Entry> waiting;
  for (const Entry& entry : entries_) {
    if (entry.is_void) continue;
    if (entry.kind == Kind::detached) waiting.push_back(entry);
    if (entry.kind == Kind::detached_read || entry.kind == Kind::cleared) waiting.clear();
  }
  for (const Entry& entry : waiting) {
    const Detached* detached = std::ranges::find_if(detached_, [&](const Detached& one) {
      return one.table == entry.table && one.command == entry.command;
    });
    if (add_rows(*detached)) add(Kind::replaced, Reach::local, entry.table);
  }
  if (!waiting.empty()) add(Kind::detached_read, Reach::local);
}

PlainArray<bool> Journal::entries_seen_by(CommandId command) const {
  PlainArray<bool> are_seen;
  for (const Entry& entry : entries_) are_seen.push_back(!entry.is_void && entry.command < command);
  bool is_cleared = false;
  PlainArray<Oid> replaced;
  for (size_t i = entries_.size(); i-- > 0;) {
    const Entry& entry = entries_[i];
    if (are_seen[i] && entry.kind == Kind::cleared) is_cleared = true;
    if (are_seen[i] && entry.kind == Kind::replaced) replaced.push_back(entry.table);
    Oid* same = std::ranges::find(replaced, entry.table);
    if (same != replaced.end() && are_seen[i] && entry.kind == Kind::detached) *same = InvalidOid;
    if (is_cleared || (entry.kind == Kind::parts_of_table && same != replaced.end()))
      are_seen[i] = false;
  }
  return are_seen;
}

// Numbers the rows in the order in which they were changed, and returns each entry's first number.
PlainArray<int64> Journal::first_places(size_t entries) const {
  PlainArray<size_t> in_order;
  PlainArray<int64> places;
  for (size_t i = 0; i < entries; ++i) {
    if (entries_[i].has_rows()) in_order.push_back(i);
    places.push_back(0);
  }
  std::ranges::sort(in_order, {},
                    [this](size_t i) { return std::pair(entries_[i].changed_in, i); });
  int64 next = 0;
  for (const size_t i : in_order) places[i] = std::exchange(next, next + entries_[i].count);
  return places;
}

// Calls `visit(number of the entry, row, place)`.
template <class Visit>
void Journal::for_each_row(std::span<const bool> are_seen, const Visit& visit) {
  rows_.rewind();
  const PlainArray<int64> places = first_places(are_seen.size());
  for (size_t i = 0; i < are_seen.size(); ++i) {
    const Entry entry = entries_[i];
    int64 place = places[i];
    for (int64 left = entry.has_rows() ? entry.count : 0; left > 0; --left, ++place) {
      const Row row = *rows_.next();
      if (are_seen[i]) visit(i, row, place);
    }
  }
}

// The places of the removed rows that a later insertion has brought back, sorted.
PlainArray<int64> Journal::moved_rows(std::span<const bool> are_seen) {
  // Each element is {fingerprint, 2 * place + 1 if it is an insertion}.
  PlainArray<std::array<int64, 2>> changes;
  for_each_row(are_seen, [&](size_t entry, Row row, int64 place) {
    changes.push_back({DatumGetInt64(row.values[values_.size() - 1]),
                       2 * place + (entries_[entry].kind == Kind::inserted_rows ? 1 : 0)});
  });
  std::ranges::sort(changes);
  PlainArray<int64> moved;
  PlainArray<int64> absent;
  for (size_t i = 0; i < changes.size(); ++i) {
    if (i > 0 && changes[i][0] != changes[i - 1][0]) absent.clear();
    if (changes[i][1] % 2 == 0) {
      absent.push_back(changes[i][1] / 2);
    } else if (!absent.empty()) {
      moved.push_back(absent.back());
      absent.truncate(absent.size() - 1);
    }
  }
  moved.sort_distinct();
  return moved;
}

PlainArray<int64> Journal::fingerprints_of_absent_rows() {
  const PlainArray<bool> are_seen = entries_seen_by(InvalidCommandId);
  const PlainArray<int64> moved = moved_rows(are_seen);
  PlainArray<int64> absent;
  for_each_row(are_seen, [&](size_t entry, Row row, int64 place) {
    if (entries_[entry].kind != Kind::inserted_rows && !std::ranges::binary_search(moved, place))
      absent.push_back(DatumGetInt64(row.values[values_.size() - 1]));
  });
  absent.sort_distinct();
  return absent;
}

void Journal::for_each_part(const Rollup& rollup, CommandId command,
                            FunctionRef<void(Row, Reach)> visit) {
  const PlainArray<bool> are_seen = entries_seen_by(command);
  const auto sees = [&](Kind kind) {
    return std::ranges::any_of(entries_, [&](const Entry& entry) {
      return entry.kind == kind && are_seen[&entry - entries_.begin()];
    });
  };
  const PlainArray<int64> moved =
      awaits_rows_ && sees(Kind::inserted_rows) ? moved_rows(are_seen) : PlainArray<int64>();
  const bool aggregates_rows = !moved.empty() || sees(Kind::removed_rows);
  const auto first_forgotten_after = [&](size_t entry) {
    return std::ranges::upper_bound(forgotten_, entry, {}, &Forgotten::entry);
  };
  const auto visit_unless_forgotten = [&](size_t entry, Row group, Reach reach) {
    if (std::none_of(first_forgotten_after(entry), forgotten_.end(), [&](const Forgotten& one) {
          return are_seen[one.entry] && one.groups.include(rollup, group);
        })) {
      visit(group, reach);
    }
  };

  groups_.rewind();
  for (size_t i = 0; i < are_seen.size(); ++i) {
    const Entry entry = entries_[i];
    const bool is_wanted = are_seen[i] && (entry.kind == Kind::parts_of_table || !aggregates_rows);
    for (int64 left = entry.has_parts() ? entry.count : 0; left > 0; --left) {
      const Row group = groups_.next()->from(header_columns);
      if (is_wanted) visit_unless_forgotten(i, group, entry.reach);
    }
  }
  if (!aggregates_rows) return;

  // The rows between two calls of forget() are aggregated together.
  std::array gone{Rows(rollup.collected), Rows(rollup.collected)};
  size_t latest = 0;
  const auto aggregate = [&] {
    for (const Reach reach : {Reach::local, Reach::replicated}) {
      Rows& rows = gone[static_cast<int>(reach)];
      if (rows.count() == 0) continue;
      rollup.groups_of(rows, rollup.definition.every_partial()).consume([&](Row group) {
        if (rollup.has_rows_in(group)) visit_unless_forgotten(latest, group, reach);
      });
      rows.clear();
    }
  };
  for_each_row(are_seen, [&](size_t entry, Row row, int64 place) {
    if (entries_[entry].kind == Kind::inserted_rows || std::ranges::binary_search(moved, place))
      return;
    if (first_forgotten_after(entry) != first_forgotten_after(latest)) aggregate();
    latest = entry;
    gone[static_cast<int>(entries_[entry].reach)].add(row);
  });
  aggregate();
  for (Rows& rows : gone) rows.discard();
}

}  // namespace sketches::pg::rollup
