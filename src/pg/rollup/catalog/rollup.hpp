// A rollup's cached description. Each session keeps the rollups that it has used, until the
// catalogs change.
#pragma once

#include <optional>

#include "pg/aggregates/subtraction.hpp"
#include "pg/rollup/catalog/columns.hpp"
#include "pg/rollup/catalog/indexes.hpp"
#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/define/time_zones.hpp"
#include "pg/rollup/history/label.hpp"
#include "pg/rollup/rows.hpp"
#include "pg/rollup/session.hpp"

extern "C" {
#include <datatype/timestamp.h>
#include <nodes/execnodes.h>
#include <utils/snapshot.h>
}

namespace sketches::pg::rollup {

// A value of the time key: days for a date, and microseconds otherwise.
using KeyTime = int64;

inline constexpr Period all_time{INT64_MIN, INT64_MAX};

struct Rollup {
  // Finds a rollup by any of its relations. The result is valid until the end of the transaction.
  static const Rollup* find(Oid relation);
  static const Rollup& of(Oid relation);
  // Looks only in the cache, so it takes no lock and can't fail.
  static const Rollup* if_loaded(Oid relation);

  Objects objects;
  Oid owner;
  Query* query;  // the user's
  Definition definition;
  Bitmapset* key_columns;  // the source's columns that the keys and WHERE read
  Subtractor subtractor;   // of its partial aggregates
  int time_key;
  bool has_plain_time_key;  // a column, or a bucket of one, which can't fail on an ordinary time
  Calendar calendar;        // of the time key
  bool may_read;    // whether the owner may read the source; if not, no row may reach the rollup
  bool is_tracked;  // false until a restore has made the triggers
  // Whether readers who locked every partition could fill the server's lock table. That table has
  // room for twice max_locks_per_transaction for each connection, and we assume that half of the
  // connections read.
  bool has_many_partitions;
  // Why the source can no longer be tracked, or null. Such a change can come with no DDL that an
  // event trigger could refuse.
  const char* obstacle;
  NamedZones zones;

  [[nodiscard]] bool has_tiers() const { return time_key >= 0; }
  [[nodiscard]] const StorageIndexes& indexes_of(Oid storage) const {
    return indexes_[storage == objects.history];
  }

  // Whether a group that is computed now stays right. A rollup from release 0.2.0 may have a time
  // zone abbreviation, whose meaning depends on the reader's session.
  [[nodiscard]] bool can_store_groups() const {
    return may_read && is_tracked && obstacle == nullptr && zones.abbreviation == nullptr;
  }

  // False if a row of the columns that the query reads might not fit into the log.
  [[nodiscard]] bool has_log() const { return has_log_; }

  // Fails where the plain view would, and where the rollup may have missed rows.
  void require_readable() const;

  [[nodiscard]] bool is_working_as_owner() const {
    return GetUserId() == owner && InSecurityRestrictedOperation();
  }
  // All that evaluates the query or writes the storage goes through this.
  template <class Work>
  void as_owner(const Work& work) const {
    as_user(owner, [&] {
      zones.use_default_abbreviations();
      work();
    });
  }

  // The history's newest label, whatever the snapshot. There is none until the rollup is sealed.
  std::optional<Label> label;
  // The first generation of stored rows that has the partial aggregate.
  [[nodiscard]] int first_generation_with(int partial) const {
    return label ? label->partials[partial].since : 0;
  }
  // What the planner puts in the place of the user's query. Don't change it.
  [[nodiscard]] const Query* reading_query() const;

  // The definition with its constants folded, as the planner has them in a query.
  [[nodiscard]] const Definition& as_planned() const;

  // The source's columns that a writer collects from each row, and the definition in terms of those
  // columns.
  TupleDesc collected;
  Definition on_collected;

  // `keys` are the first columns of the row.
  [[nodiscard]] int64 hash_of(Row keys) const;
  [[nodiscard]] KeyTime time_of(Datum key) const;
  // The row's time key. Nothing if that is NULL, or if the rollup has none.
  [[nodiscard]] std::optional<KeyTime> time_in(Row keys) const;
  // Whether the group counts any row. A query with no keys returns a group even for no rows.
  [[nodiscard]] bool has_rows_in(Row group) const {
    return DatumGetInt64(group.values[definition.key_count() + subtractor.row_count()]) > 0;
  }
  // NULL counts as the earliest time of all.
  [[nodiscard]] bool is_within(Row keys, Period times) const {
    return times.holds(time_in(keys).value_or(all_time.first));
  }
  [[nodiscard]] Oid time_type() const { return exprType(nth<Node>(definition.keys, time_key)); }
  [[nodiscard]] const char* name() const { return get_rel_name(objects.view); }

  // The keys and partial aggregates of collected rows, with NULL for all but `partials`.
  [[nodiscard]] Rows groups_of(const Rows& rows, const Bitmapset* partials) const;

  // The storage's columns under their original names, even if they have been renamed.
  [[nodiscard]] TupleDesc stored_columns() const { return stored_columns_; }
  [[nodiscard]] Rows stored_rows() const { return Rows(stored_columns_); }
  // Merges stored rows by group, and calls `visit(content, generation)` for each group. Frees
  // `rows`.
  template <class Visit>
  void merged(Rows& rows, const Visit& visit) const {
    if (rows.count() == 0 && definition.keys != NIL) return rows.discard();
    const int last = stored_columns_->natts - header_columns;
    Rows groups = merged_groups(rows, Merging::all);
    rows.discard();
    groups.consume([&](Row group) {
      visit(group, group.nulls[last] ? complete_generation : DatumGetInt16(group.values[last]));
    });
  }

  // What follows the keys in the result of merged_groups().
  enum class Merging {
    all,  // the partial aggregates, and the oldest generation
    // as `all`, but Level::removed is merged into a second set of partial aggregates
    removed_apart,
  };
  [[nodiscard]] Rows merged_groups(Rows& rows, Merging merging) const;

 private:
  struct GroupingPlan {
    Bitmapset* partials;
    bool is_for_many;
    PlannedStmt* plan;
  };

  PlannedStmt* kept(const PlannedStmt* plan) const;
  void load(const Objects& found);
  static void invalidate(Datum, Oid relation);
  static void free_invalidated();

  MemoryContext memory_;
  bool is_loaded_;
  bool is_current_;
  bool has_log_;
  mutable std::optional<Oid> half_detached_;  // see partition_restored_as_attached()
  std::array<StorageIndexes, 2> indexes_;
  TupleDesc stored_columns_;
  FmgrInfo** hashers_;                                      // none for a key whose type has no hash
  mutable std::array<PlannedStmt*, 2> plans_to_merge_few_;  // for each Merging
  mutable PlainArray<GroupingPlan> grouping_plans_;
  mutable Query* reading_query_;
  mutable std::optional<Definition> as_planned_;
};

// The query for each group's keys and `partials`. With neither, it returns one row if any row meets
// the condition.
Query* groups_query(const Definition& definition, const ParseState* from,
                    const Bitmapset* partials);

}  // namespace sketches::pg::rollup
