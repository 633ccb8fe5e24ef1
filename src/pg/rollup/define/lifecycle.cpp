#include "pg/rollup/define/lifecycle.hpp"

#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/history/sealing.hpp"
#include "pg/rollup/locks.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/groups.hpp"

extern "C" {
#include <utils/acl.h>
}

namespace sketches::pg::rollup {
namespace {

// The view's readers and the source's writers.
void lock_out_users(Oid view, Oid source, LOCKMODE on_source = ShareRowExclusiveLock) {
  if (pg_class_aclcheck(source, GetUserId(), ACL_TRIGGER) != ACLCHECK_OK)
    aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_TABLE, get_rel_name(source));
  PlainArray<WantedLock> locks;
  locks.push_back({view, AccessExclusiveLock});
  for (const Oid table : tree_of(source, ShareUpdateExclusiveLock))
    locks.push_back({table, on_source});
  lock_without_holding_up(locks);
}

void track(const Objects& objects, Oid source) {
  for (const Oid table : tree_of(source, NoLock)) add_trackers(table, objects);
  note_writes(objects.parts, 1, true);
}

void repair(const Objects& objects) {
  add_missing_indexes(objects, Rollup::of(objects.parts).definition);
  const Oid source = Rollup::of(objects.parts).definition.source;
  const auto is_tracked = [&](Oid table) { return has_trackers(table, objects); };
  if (std::ranges::all_of(tree_of(source, AccessShareLock), is_tracked)) return;
  lock_out_users(objects.view, source);
  track(objects, source);
  populate(objects.parts);
  make_all_stale(Rollup::of(objects.parts));
}

// What keeps the old sealed groups from going on under the new definition, if anything.
const char* difference(const Definition& old, const Definition& now) {
  if (old.source != now.source) return "reads another table";
  if (!equal(old.keys, now.keys)) return "has other keys";
  if (!equal(old.condition, now.condition)) return "has another WHERE";
  for (Aggref* partial : Each<Aggref>(old.partials)) {
    if (now.place_of(as_node(partial)) < 0)
      return psprintf("lacks a stored call of %s()", get_func_name(partial->aggfnoid));
  }
  return nullptr;
}

}  // namespace

Objects start(Oid view) {
  if (const auto rollup = rollup_that_includes(view)) {
    if (rollup->objects.view != view) refuse(view, "it is part of another rollup");
    if (rollup->objects.is_of_first_layout()) return upgrade_layout(rollup->objects);
    repair(rollup->objects);
    return rollup->objects;
  }
  const Definition definition = checked_definition(view);
  lock_out_users(view, definition.source);
  require_trackable(definition.source, definition.source, view);
  const Objects objects = create_storage(view, definition);
  track(objects, definition.source);
  return objects;
}

Objects upgrade_layout(const Objects& old) {
  lock_without_holding_up(std::array{WantedLock{old.view, AccessExclusiveLock}});
  lock_compaction(old.parts);
  const Oid source = Rollup::of(old.parts).definition.source;
  lock_out_users(old.view, source, AccessExclusiveLock);
  const Definition definition = stored_definition(old);
  restore_query(old);
  drop_storage({.parts = old.parts, .groups = old.groups});
  drop_plain_indexes_on_keys(old.sealed, definition);
  const Objects objects =
      create_storage(old.view, definition, {.query = old.query, .sealed = old.sealed});
  track(objects, source);
  return objects;
}

void restart(const Objects& old) {
  lock_compaction(old.parts);
  Definition definition = checked_definition(old.view);
  definition.partials = with_helper_partials(definition.partials);
  const Definition previous = stored_definition(old);
  Objects dropped = old;
  Objects kept{};
  if (const char* change = difference(previous, definition)) {
    tree_of(previous.source, AccessExclusiveLock);
    if (has_sealed_groups(old)) {
      ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
              errmsg("rollup \"%s\" would lose its sealed groups", get_rel_name(old.view)),
              errdetail("The new query %s.", change),
              errhint("Only add columns, or call rollup_stop() with discard_sealed first."));
    }
  } else {
    definition.partials = list_concat_unique(list_copy(previous.partials), definition.partials);
    std::swap(dropped.sealed, kept.sealed);
  }
  drop_storage(dropped);
  const Objects objects = create_storage(old.view, definition, kept);
  lock_out_users(old.view, definition.source);
  track(objects, definition.source);
}

void stop(const Objects& objects, bool discards_sealed) {
  // All at once. With only the view, it could deadlock with a reader of another of the table's
  // rollups.
  PlainArray<WantedLock> locks;
  locks.push_back({objects.view, AccessExclusiveLock});
  if (const Oid source = tracked_table(objects.parts); source != InvalidOid) {
    for (const Oid table : tree_of(source, ShareUpdateExclusiveLock))
      locks.push_back({table, AccessExclusiveLock});
  }
  lock_without_holding_up(locks);
  lock_compaction(objects.parts);
  if (!discards_sealed && has_sealed_groups(objects)) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("rollup \"%s\" has sealed groups", get_rel_name(objects.view)),
            errhint("Copy them to a table if you need them, and pass discard_sealed => true."));
  }
  restore_query(objects);
  drop_storage(objects);
}

}  // namespace sketches::pg::rollup
