#include "pg/rollup/write/partitions.hpp"

#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/locks.hpp"
#include "pg/rollup/read/stale_groups.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/write/groups.hpp"

extern "C" {
#include <catalog/partition.h>
#include <parser/parse_relation.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// The owner may read the source, and so needs no right to each partition.
Query* on_partition(Query* query, Oid source, Oid partition) {
#if PG_VERSION_NUM >= 160000
  nth<RTEPermissionInfo>(query->rteperminfos, 0)->requiredPerms = ACL_NO_RIGHTS;
#else
  nth<RangeTblEntry>(query->rtable, 0)->requiredPerms = ACL_NO_RIGHTS;
#endif
  Relation from = table_open(source, AccessShareLock);
  Relation to = table_open(partition, NoLock);
  query->targetList = map_partition_varattnos(query->targetList, 1, to, from);
  query->jointree->quals =
      nth<Node>(map_partition_varattnos(list_of(query->jointree->quals), 1, to, from), 0);
  table_close(to, NoLock);
  table_close(from, NoLock);
  return query;
}

enum class Wanted { unsealed_keys, everything };

// Of all the rows that are there now, whatever the transaction's snapshot. If the query fails on
// one of them, it visits none and returns the error.
template <class Visit>
ErrorData* for_each_group(const Rollup& rollup, Oid table, Wanted wanted, const Visit& visit) {
  if (get_rel_relkind(table) != RELKIND_RELATION) return nullptr;
  Assert(holds_lock(table, AccessShareLock));  // before the snapshot is taken
  PushActiveSnapshot(GetLatestSnapshot());
  // A partition that is all sealed is then not read at all.
  set_for_now("constraint_exclusion", "on");
  allow_more_memory();
  Rows groups(nullptr);
  ErrorData* error = data_error_of([&] {
    Query* query =
        groups_query(rollup.definition, reading(table, false),
                     wanted == Wanted::everything ? rollup.definition.every_partial() : nullptr);
    if (wanted == Wanted::unsealed_keys) skip_sealed_rows(query, rollup, rollup.bound);
    groups.add_result_of(plan_of(on_partition(query, rollup.definition.source, table)));
  });
  if (error == nullptr) {
    groups.for_each([&](Row group) {
      if (wanted == Wanted::everything || !rollup.is_before(group, rollup.bound)) visit(group);
    });
  }
  groups.discard();
  PopActiveSnapshot();
  return error;
}

void mark_unsealed_groups(const Rollup& rollup, Oid table, GroupWriter& writer) {
  if (for_each_group(rollup, table, Wanted::unsealed_keys, [&](Row keys) { writer.mark(keys); }) !=
      nullptr)
    make_all_stale(rollup);
}

// Computed anew, since an enum has other hashes after a restore.
PlainArray<int64> sealed_hashes(const Rollup& rollup) {
  PlainArray<int64> hashes;
  Storage sealed(rollup, rollup.objects.sealed, AccessShareLock);
  for (const Level level : part_levels) {
    sealed.scan(SnapshotSelf, level,
                [&](const StoredRow& part) { hashes.push_back(rollup.hash_of(part.content())); });
  }
  sealed.close();
  hashes.sort_distinct();
  return hashes;
}

// A table that was detached after its rows were sealed would have them counted twice.
[[noreturn]] void refuse_attach(const Rollup& rollup, Oid table) {
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("cannot attach \"%s\", which has rows of sealed groups of rollup \"%s\"",
                 get_rel_name(table), rollup.name()),
          errdetail("The groups may count these rows already."),
          errhint("If they don't, attach an empty partition and insert the rows."));
  pg_unreachable();
}

}  // namespace

void before_truncate(Oid parts, Oid table) {
  const auto mark_groups = [=](const Rollup& rollup, GroupWriter& writer) {
    if (table == rollup.definition.source) return make_all_stale(rollup);
    // The trigger fires for each partition of what is truncated, after the one for the whole.
    if (has_marked_all_stale(rollup)) return;
    mark_unsealed_groups(rollup, table, writer);
  };
  write_groups(parts, mark_groups, [](const Rollup&) { return false; });
}

// Marks, not parts: a compaction with an older snapshot may see the partition's rows too.
void adopt_partition(Oid parts, Oid table) {
  const PlainArray<Oid> tree = tree_of(table, ShareRowExclusiveLock);
  for (const Oid member : tree)
    as_user(owner_of(member), [&] { add_trackers(member, Rollup::of(parts).objects); });
  write_groups(parts, [&](const Rollup& rollup, GroupWriter& writer) {
    std::optional<PlainArray<int64>> sealed;
    for (const Oid member : tree) {
      if (!rollup.bound) {
        mark_unsealed_groups(rollup, member, writer);
        continue;
      }
      ErrorData* error = for_each_group(rollup, member, Wanted::everything, [&](Row group) {
        if (!rollup.is_before(group, rollup.bound)) return writer.mark(group);
        if (!sealed) sealed = sealed_hashes(rollup);
        if (std::ranges::binary_search(*sealed, rollup.hash_of(group)))
          refuse_attach(rollup, table);
        writer.add(group);
      });
      if (error != nullptr) ReThrowError(error);
    }
  });
}

bool has_unsealed_rows(Oid parts, Oid table) {
  bool has_some = false;
  write_groups(parts, [&](const Rollup& rollup, GroupWriter& /*writer*/) {
    for (const Oid member : tree_of(table, AccessShareLock))
      if (for_each_group(rollup, member, Wanted::unsealed_keys, [&](Row) { has_some = true; }) !=
          nullptr)
        has_some = true;
  });
  return has_some;
}

void mark_groups_of(Oid parts, Oid table) {
  write_groups(parts, [&](const Rollup& rollup, GroupWriter& writer) {
    for (const Oid member : tree_of(table, AccessShareLock))
      mark_unsealed_groups(rollup, member, writer);
  });
}

void refuse_removal(Oid parts, const char* partition) {
  const Rollup& rollup = Rollup::of(parts);
  ereport(
      ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
      errmsg("partition \"%s\" has rows in unsealed groups of rollup \"%s\"", partition,
             rollup.name()),
      errhint("To keep their history, seal them with rollup_seal() first. To forget them, empty "
              "the partition with TRUNCATE first."));
  pg_unreachable();
}

}  // namespace sketches::pg::rollup
