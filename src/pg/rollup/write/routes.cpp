#include "pg/rollup/write/routes.hpp"

#include "pg/rollup/catalog/rollup.hpp"

extern "C" {
#include <catalog/partition.h>
#include <utils/hsearch.h>
#include <utils/inval.h>
}

namespace sketches::pg::rollup {
namespace {

struct Known {
  Oid trigger;
  Route route;
};

MemoryContext memory = nullptr;  // holds `routes` and `watched`
HTAB* routes = nullptr;
PlainArray<Oid> watched;  // the routes' tables, those above them, and the parts. Sorted
bool are_current = false;

void on_relation_change(Datum /*argument*/, Oid relation) {
  if (relation == InvalidOid || std::ranges::binary_search(watched, relation)) are_current = false;
}

void forget_all() {
  if (memory == nullptr) {
    memory = AllocSetContextCreate(CacheMemoryContext, "rollup triggers", ALLOCSET_SMALL_SIZES);
    CacheRegisterRelcacheCallback(on_relation_change, 0);
  }
  watched = {};
  MemoryContextReset(memory);
  HASHCTL sizes{};
  sizes.keysize = sizeof(Oid);
  sizes.entrysize = sizeof(Known);
  sizes.hcxt = memory;
  routes = hash_create("rollup triggers", 16, &sizes, HASH_ELEM | HASH_BLOBS | HASH_CONTEXT);
  are_current = true;
}

void watch(Oid table) {
  MemoryContext outer = MemoryContextSwitchTo(memory);
  Oid* place = std::ranges::lower_bound(watched, table);
  if (place == watched.end() || *place != table) watched.insert(place, table);
  MemoryContextSwitchTo(outer);
}

[[noreturn]] void refuse_trigger(const Trigger* trigger) {
  ereport(ERROR, errcode(ERRCODE_E_R_I_E_TRIGGER_PROTOCOL_VIOLATED),
          errmsg("trigger \"%s\" was not made by rollup_start()", trigger->tgname),
          errdetail("Or else this statement has dropped or replaced its rollup, which it can't do "
                    "while it writes the table."));
  pg_unreachable();
}

Route find_route(const Trigger* trigger, Oid table) {
  const auto tracker = Tracker::of(trigger->tgoid);
  if (!tracker) refuse_trigger(trigger);
  watch(table);
  const List* ancestors = get_partition_ancestors(table);
  for (int i = 0; i < list_length(ancestors); ++i) watch(list_nth_oid(ancestors, i));
  const Oid source = root_of(table);
  Route route{tracker->job, NIL, table != source && !list_member_oid(ancestors, source)};

  for (const Tracker& own : trackers_on(table)) {
    if (own.job != Tracker::Job::truncate ||
        (tracker->job == own.job && own.trigger != tracker->trigger))
      continue;
    const Rollup* rollup = Rollup::find(Objects::of_storage(NameStr(own.storage)).parts);
    if (rollup == nullptr || rollup->definition.source != source) continue;
    watch(rollup->objects.parts);
    route.is_leaving = route.is_leaving || is_marked_as_left(table, rollup->objects);
    route.rollups = list_append_unique_oid(route.rollups, rollup->objects.parts);
  }
  return route;
}

}  // namespace

Route Route::of(const TriggerData* event) {
  const Oid trigger = event->tg_trigger->tgoid;
  if (!are_current) forget_all();
  if (const auto* known = static_cast<Known*>(hash_search(routes, &trigger, HASH_FIND, nullptr)))
    return {known->route.job, list_copy(known->route.rollups), known->route.is_leaving};
  const Route route = find_route(event->tg_trigger, RelationGetRelid(event->tg_relation));
  MemoryContext outer = MemoryContextSwitchTo(memory);
  const Route kept{route.job, list_copy(route.rollups), route.is_leaving};
  MemoryContextSwitchTo(outer);
  static_cast<Known*>(hash_search(routes, &trigger, HASH_ENTER, nullptr))->route = kept;
  return route;
}

}  // namespace sketches::pg::rollup
