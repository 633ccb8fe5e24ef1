#include "pg/rollup/write/partitions.hpp"

#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/history/departures.hpp"
#include "pg/rollup/history/publications.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/rollup/write/changes.hpp"
#include "pg/rollup/write/detached.hpp"
#include "pg/rollup/write/groups.hpp"
#include "pg/rollup/write/table_groups.hpp"

extern "C" {
#include <catalog/partition.h>
#include <tcop/pquery.h>
#include <utils/inval.h>
}

namespace sketches::pg::rollup {
namespace {

using Reach = Journal::Reach;
using Source = TableGroups::Source;

// Returns whether the table may have any unsealed rows.
bool mark_unsealed_groups(const Rollup& rollup, const TableGroups& groups, GroupWriter& writer) {
  bool has_some = false;
  const bool has_all = groups.for_each_unsealed([&](Row keys) {
    writer.mark(keys);
    has_some = true;
  });
  if (!has_all) make_all_stale(rollup);
  return has_some || !has_all;
}

void archive_sealed_groups(const Rollup& rollup, const TableGroups& groups, Oid table, Reach reach,
                           GroupWriter& writer) {
  while_archiving(rollup, [&] {
    groups.for_each_sealed([&](Row group) {
      Journal::of(rollup).add_part_of_table(group, table, reach);
      writer.mark(group);
    });
  });
}

const Seal* seal_for_removal(Oid parts, Oid table) {
  AcceptInvalidationMessages();
  const Rollup& rollup = Rollup::of(parts);
  const Seal* seal = seal_in_force(rollup, table);
  if (seal == nullptr) return nullptr;
  require_rights_to_archive(rollup);
  Changes::listen();
  return seal;
}

// Unless TRUNCATE is the whole transaction, the same rows may be inserted again before the commit.
// A prepared statement, which has a cached plan, never qualifies: drivers send several of those as
// one transaction, with no BEGIN.
bool is_whole_transaction_a_truncate() {
  if (IsTransactionBlock() || IsSubTransaction() || ActivePortal == nullptr ||
      ActivePortal->cplan != nullptr || list_length(ActivePortal->stmts) != 1)
    return false;
  const Node* statement = nth<PlannedStmt>(ActivePortal->stmts, 0)->utilityStmt;
  return statement != nullptr && IsA(statement, TruncateStmt);
}

// Such a trigger of the user's may insert the same rows again.
bool has_trigger_after_truncate(Oid table) {
  Relation relation = table_open(table, AccessShareLock);
  const bool has_own =
      relation->trigdesc != nullptr && relation->trigdesc->trig_truncate_after_statement;
  table_close(relation, AccessShareLock);
  return has_own || (get_rel_relispartition(table) &&
                     has_trigger_after_truncate(get_partition_parent(table, true)));
}

// Tests whether a group is in the history or in the journal. Use it as the owner.
class GroupsInHistory {
 public:
  explicit GroupsInHistory(const Rollup& rollup)
      : rollup_(rollup), history_(rollup, rollup.objects.history, AccessShareLock) {}
  void close() { history_.close(); }

  bool include(Row keys) {
    const int64 hash = rollup_.hash_of(keys);
    bool has_some = std::ranges::binary_search(in_journal(), hash);
    for (const Level level : part_levels)
      history_.scan(SnapshotSelf, level, hash, [&](const StoredRow&) { has_some = true; });
    return has_some;
  }

 private:
  // Built on first use, since most tables are empty when they are attached.
  const PlainArray<int64>& in_journal() {
    if (in_journal_) return *in_journal_;
    PlainArray<int64>& hashes = in_journal_.emplace();
    if (Journal* journal = Journal::find(rollup_.objects.parts)) {
      journal->for_each_part(rollup_, InvalidCommandId,
                             [&](Row group, Reach) { hashes.push_back(rollup_.hash_of(group)); });
    }
    hashes.sort_distinct();
    return hashes;
  }

  const Rollup& rollup_;
  Storage history_;
  std::optional<PlainArray<int64>> in_journal_;
};

}  // namespace

// The trigger fires for the table that was named, and then for each of its partitions.
void before_truncate(Oid parts, Oid table) {
  const Seal* seal = seal_for_removal(parts, table);
  const bool has_rows = get_rel_relkind(table) == RELKIND_RELATION;
  const bool moves_groups =
      seal != nullptr && is_whole_transaction_a_truncate() && !has_trigger_after_truncate(table);
  const Reach reach = seal != nullptr && is_truncate_published(Rollup::of(parts), table)
                          ? Reach::replicated
                          : Reach::local;
  if (seal != nullptr && has_rows && !moves_groups) {
    PushCopiedSnapshot(GetLatestSnapshot());
    note_all_removed(Rollup::of(parts), table, GetActiveSnapshot(), *seal, reach);
    PopActiveSnapshot();
  }
  write_groups(parts, [=](const Rollup& rollup, GroupWriter& writer) {
    const bool is_source = table == rollup.definition.source;
    if (moves_groups && has_rows) {
      const TableGroups groups(rollup, table, seal, Source::storage_if_possible);
      archive_sealed_groups(rollup, groups, table, reach, writer);
      if (!is_source) mark_unsealed_groups(rollup, groups, writer);
    } else if (has_rows && !is_source && !has_marked_all_stale(rollup)) {
      mark_unsealed_groups(rollup, {rollup, table, nullptr, Source::rows}, writer);
    }
    // With `moves_groups`, don't mark every group of a partitioned source: the triggers of its
    // partitions have yet to read their groups from the storage.
    if (is_source && (has_rows || !moves_groups)) make_all_stale(rollup);
  });
}

// Adds marks rather than parts. A compaction with an older snapshot may see the partition's rows
// too, and parts would then count them twice.
void adopt_partition(Oid parts, Oid table) {
  for (const Oid member : tree_of(table, ShareRowExclusiveLock))
    as_user(owner_of(member), [&] { add_trackers(member, Rollup::of(parts).objects); });
  tell_subscribers_of(Rollup::of(parts), table, PartitionState::attached);
  PushCopiedSnapshot(GetLatestSnapshot());
  note_all_inserted(Rollup::of(parts), table, GetActiveSnapshot());
  PopActiveSnapshot();
  write_groups(parts, [&](const Rollup& rollup, GroupWriter& writer) {
    GroupsInHistory history(rollup);
    bool may_count_twice = false;
    const bool has_all =
        TableGroups(rollup, table, nullptr, Source::rows).for_each_unsealed([&](Row keys) {
          writer.mark(keys);
          may_count_twice = may_count_twice || (rollup.time_key >= 0 && history.include(keys));
        });
    history.close();
    if (!has_all) make_all_stale(rollup);
    if (!may_count_twice) return;
    ereport(WARNING,
            errmsg("\"%s\" has rows of groups for which rollup \"%s\" has history",
                   get_rel_name(table), rollup.name()),
            errhint("If that history is of these very rows, they now count twice. Discard it with "
                    "rollup_forget()."));
  });
}

bool release_partition(Oid parts, Oid table, Departure departure) {
  Changes::flush(parts);
  if (is_marked_as_left(table, Rollup::of(parts).objects)) {
    mark_groups_of(parts, table);
    return true;
  }
  const Seal* seal = seal_for_removal(parts, table);
  bool has_unsealed_rows = false;
  write_groups(parts, [&](const Rollup& rollup, GroupWriter& writer) {
    const TableGroups groups(rollup, table, seal, Source::storage_if_possible);
    if (seal != nullptr && departure == Departure::detach) note_detached(rollup, table, *seal);
    archive_sealed_groups(rollup, groups, table, Reach::local, writer);
    has_unsealed_rows = mark_unsealed_groups(rollup, groups, writer);
  });
  const Rollup& rollup = Rollup::of(parts);
  if (seal != nullptr && departure != Departure::drop)
    tell_subscribers_of(rollup, table, PartitionState::detached);
  if (seal != nullptr && departure == Departure::concurrent_detach)
    mark_as_left(table, rollup.objects);
  return !has_unsealed_rows || may_lose_rows(rollup);
}

void refuse_removal(Oid parts, const char* partition) {
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("partition \"%s\" has rows that rollup \"%s\" has not sealed", partition,
                 Rollup::of(parts).name()),
          errhint("To keep their history, call rollup_seal() first. To do without, empty the "
                  "partition with TRUNCATE, or seal before '-infinity'."));
  pg_unreachable();
}

void mark_groups_of(Oid parts, Oid table) {
  tree_of(table, AccessShareLock);
  write_groups(parts, [&](const Rollup& rollup, GroupWriter& writer) {
    mark_unsealed_groups(rollup, {rollup, table, nullptr, Source::rows}, writer);
  });
}

}  // namespace sketches::pg::rollup
