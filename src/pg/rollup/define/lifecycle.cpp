#include "pg/rollup/define/lifecycle.hpp"

#include "pg/rollup/catalog/loader.hpp"
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/history/carrying.hpp"
#include "pg/rollup/history/leaving.hpp"
#include "pg/rollup/upgrade/conversion.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/groups.hpp"

extern "C" {
#include <storage/bufmgr.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/inval.h>
}

namespace sketches::pg::rollup {
namespace {

void track(const Objects& objects, Oid source) {
  for (const Oid table : tree_of(source, NoLock)) add_trackers(table, objects);
  // The triggers may all have existed already, with sessions remembering that they serve no rollup.
  CacheInvalidateRelcacheByRelid(source);
  note_writes(objects.parts, 1, true);
}

void require_narrow_groups(const Definition& definition, Oid view) {
  if (can_be_stored(definition)) return;
  refuse(view, "it has so many keys and aggregates that a group might not fit into a page",
         "Split its aggregates among several views.");
}

void repair(const Objects& objects) {
  add_missing_indexes(objects, Rollup::of(objects.parts).definition);
  const Oid source = Rollup::of(objects.parts).definition.source;
  add_loader(source, objects.view);
  const auto is_tracked = [&](Oid table) { return has_trackers(table, objects); };
  if (std::ranges::all_of(tree_of(source, AccessShareLock), is_tracked)) return;
  lock_out_users(objects.view, source);
  track(objects, source);
  populate(objects.parts);
  make_all_stale(Rollup::of(objects.parts));
}

// A view has its marker without being a rollup if it was restored, or made again from its text,
// with only some of its storage or none.
std::optional<History> history_to_take_up(Oid view, const char* history_of) {
  const std::optional<Marker> marker = Marker::of(view);
  const Objects named = marker ? Objects::of_storage(marker->storage).owned_by_user() : Objects{};
  std::optional<History> history =
      named.history != InvalidOid ? History::in(named.history) : std::nullopt;
  if (!history) drop_relations(named);
  if (history_of != nullptr)
    return *history_of != '\0' ? History::in(history_named(history_of).table) : std::nullopt;
  if (history) require_right_to(view, *history);
  if (!history) require_converted_predecessor(view);
  if (!history) history = history_for(view);
  if (!history && marker && marker->is_sealed && named.history == InvalidOid)
    refuse_missing_history(marker->storage);
  return history;
}

// Locks a history that was left behind. If another session has taken it up meanwhile, this one gets
// a copy, or an error.
History locked(const History& history) {
  if (history.view != InvalidOid) return history;
  LockRelationOid(history.table, AccessExclusiveLock);
  if (const auto now = History::in(history.table)) return *now;
  ereport(ERROR, errcode(ERRCODE_T_R_SERIALIZATION_FAILURE),
          errmsg("the history of %s has just been taken up or dropped", history.label.view));
  pg_unreachable();
}

bool has_pages(Oid table) {
  Relation relation = table_open(table, AccessShareLock);
  const bool has_some =
      relation->rd_rel->relkind == RELKIND_RELATION && RelationGetNumberOfBlocks(relation) > 0;
  table_close(relation, NoLock);
  return has_some;
}

// A new parent is recognized only by being partitioned and empty, since the former table can't be
// attached until the view has left it.
bool may_be_new_parent(Oid table) {
  return get_rel_relkind(table) == RELKIND_PARTITIONED_TABLE &&
         std::ranges::none_of(tree_of(table, NoLock), has_pages);
}

void check_change_of_table(Oid view, Oid from, Oid to) {
  if (!may_be_new_parent(to)) {
    ereport(
        ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
        errmsg("rollup \"%s\" has a history of another table, %s", get_rel_name(view),
               sql_name(from)),
        errhint("Drop the view and create it anew. Then pass history_of => %s to rollup_start() to "
                "take it up all the same, or history_of => '' to start with none.",
                quote_literal_cstr(sql_name(view))));
  }
  ereport(NOTICE, errmsg("rollup \"%s\" takes its history from %s to %s, as to a new parent",
                         get_rel_name(view), sql_name(from), sql_name(to)));
}

}  // namespace

void lock_out_users(Oid view, Oid source, LOCKMODE on_source) {
  if (pg_class_aclcheck(source, GetUserId(), ACL_TRIGGER) != ACLCHECK_OK)
    aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_TABLE, get_rel_name(source));
  lock_without_holding_up(locks_on(view, source, on_source));
  // A partition may have been attached during the wait.
  tree_of(source, on_source);
}

PlainArray<WantedLock> locks_on(Oid view, Oid source, LOCKMODE on_source) {
  PlainArray<WantedLock> locks;
  locks.push_back({view, AccessExclusiveLock});
  if (source != InvalidOid) {
    for (const Oid table : tree_of(source, NoLock)) locks.push_back({table, on_source});
  }
  return locks;
}

// Takes all locks at once. Holding only the view could deadlock with a reader of another rollup of
// the table, or with a writer that goes on to read the view.
void lock_out_all_users(Oid view, Oid source) {
  lock_without_holding_up(locks_on(view, source, AccessExclusiveLock));
}

Objects build(Oid view, const Definition& definition, const std::optional<History>& history,
              const char* preferred_name) {
  // The storage that a history was left behind in keeps its name, which dumps and subscribers know.
  const std::optional<Objects> former = history && history->view == InvalidOid
                                            ? Objects::of_storage_with(history->table)
                                            : std::nullopt;
  const bool keeps_name = former && !is_named_by_other_view(former->name(), view);
  std::optional<Carried> carried =
      history ? Carried::from(*history, view, keeps_name) : std::nullopt;
  const Oid kept = carried && !carried->rows ? history->table : InvalidOid;
  if (former)
    drop_relations((kept != InvalidOid ? former->without_history() : *former).owned_by_user());

  if (keeps_name) preferred_name = former->name();
  const Objects objects = create_storage(
      view, preferred_name != nullptr ? preferred_name : free_storage_name(view), definition, kept);
  mark_view(objects, carried && carried->is_sealed);
  if (carried) carried->store(objects);
  track(objects, definition.source);
  static_cast<void>(Rollup::of(objects.parts).reading_query());  // which may refuse the view
  return objects;
}

Objects start(Oid view, const char* history_of) {
  if (const auto rollup = rollup_that_includes(view)) {
    if (history_of != nullptr && *history_of != '\0')
      refuse(view, "it is one already", "Only a view that is started anew takes up a history.");
    repair(rollup->objects);
    return rollup->objects;
  }
  const Definition definition = checked_definition(view);
  require_narrow_groups(definition, view);
  lock_out_users(view, definition.source);
  require_trackable(definition.source, definition.source, view);
  std::optional<History> history = history_to_take_up(view, history_of);
  if (!history) return build(view, definition, std::nullopt);
  history = locked(*history);
  if (const auto original = rollup_that_includes(history->table))
    settle_journal(original->objects.parts);
  const Objects objects = build(view, definition, history);
  require_no_settled_rows(Rollup::of(objects.parts));
  if (Label::of(objects.history)) {
    ereport(NOTICE, errmsg("rollup \"%s\" takes up the history and the seal of %s",
                           get_rel_name(view), history->label.view));
  }
  return objects;
}

void restart(const Objects& old, Oid source) {
  lock_compaction(old.parts);
  const Definition definition = checked_definition(old.view);
  require_narrow_groups(definition, old.view);
  stop_tracking(source, old);
  drop_relations(old.without_history());
  lock_out_users(old.view, definition.source);
  const std::optional<History> history = History::in(old.history);
  if (!history) drop_relations(old);
  if (history && source != InvalidOid && source != definition.source && has_groups(old.history))
    check_change_of_table(old.view, source, definition.source);
  build(old.view, definition, history, old.name());
}

void stop(const Objects& objects, HistoryAction action) {
  const Oid source = nth<RangeTblEntry>(users_query_of(objects.view)->rtable, 0)->relid;
  lock_out_all_users(objects.view, source);
  lock_compaction(objects.parts);
  if (action != HistoryAction::discard) prepare_to_leave(objects);
  if (action == HistoryAction::refuse_to_lose && has_groups(objects.history))
    refuse_to_lose_history(objects.view);
  set_query(objects.view, users_query_of(objects.view));
  stop_tracking(source, objects);
  // Even with no groups, a history may have a seal, which a later rollup_start() must find.
  if (action == HistoryAction::discard) return drop_relations(objects);
  drop_relations(objects.without_history());
  leave_behind(objects.history);
}

void refuse_to_lose_history(Oid view) {
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("rollup \"%s\" has history", get_rel_name(view)),
          errhint("DROP VIEW leaves the history behind for a later rollup. To destroy it, pass "
                  "discard_sealed => true."));
  pg_unreachable();
}

}  // namespace sketches::pg::rollup
