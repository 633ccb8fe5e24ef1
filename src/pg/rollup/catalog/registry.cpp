#include "pg/rollup/catalog/registry.hpp"

#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/triggers.hpp"

extern "C" {
#include <utils/inval.h>
#include <utils/memutils.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

// A view that calls the marker function. It may be no rollup, or not yet.
struct Entry {
  Oid rule;
  bool is_current;
  Objects objects;  // its `view` is InvalidOid unless the view has a rollup's form
  Oid table;        // the table that the view reads
  std::optional<Registered> rollup;

  // A view that is not yet a rollup depends on every relation, since any new one may complete it.
  [[nodiscard]] bool depends_on(Oid relation) const {
    return relation == InvalidOid || !rollup || objects.includes(relation) || relation == table;
  }
};

PlainArray<Entry> entries;  // in CacheMemoryContext, sorted by rule
bool has_all_rules = false;
bool is_all_current = false;
uint64 version = 0;
// A lookup in the catalogs can take in invalidations, and so be out of date when it returns.
uint64 invalidations = 0;

void on_relation_change(Datum /*argument*/, Oid relation) {
  ++invalidations;
  if (relation == InvalidOid) has_all_rules = is_all_current = false;
  for (Entry& entry : entries) {
    if (entry.depends_on(relation)) entry.is_current = is_all_current = false;
  }
}

void on_rule_change(Datum /*argument*/, int /*cache*/, uint32 /*hash*/) {
  has_all_rules = is_all_current = false;
}

void update_rules() {
  has_all_rules = true;
  const PlainArray<Oid> rules = marked_rules();
  size_t kept = 0;
  for (const Entry& entry : entries) {
    if (std::ranges::binary_search(rules, entry.rule)) entries[kept++] = entry;
  }
  entries.truncate(kept);
  MemoryContext outer = MemoryContextSwitchTo(CacheMemoryContext);
  for (const Oid rule : rules) {
    if (!std::ranges::binary_search(std::span(entries).first(kept), rule, {}, &Entry::rule))
      entries.push_back({rule, false, {}, InvalidOid, std::nullopt});
  }
  MemoryContextSwitchTo(outer);
  std::ranges::sort(entries, {}, &Entry::rule);
}

void load(Entry& entry) {
  const uint64 seen = invalidations;
  const Oid view = view_of_rule(entry.rule);
  entry = {entry.rule, false, {}, InvalidOid, std::nullopt};
  if (const auto marker = Marker::of(view); marker && marker->query->rtable != NIL) {
    Objects& objects = entry.objects = Objects::of_storage(marker->storage);
    objects.view = view;
    entry.table = nth<RangeTblEntry>(marker->query->rtable, 0)->relid;
    const auto has_views_owner = [=](Oid other) { return owner_of(other) == owner_of(view); };
    if (objects.has_all_internals() && std::ranges::all_of(objects.internals(), has_views_owner))
      entry.rollup = {objects, is_tracked_for(entry.table, objects) ? entry.table : InvalidOid};
  }
  entry.is_current = invalidations == seen;
}

void refresh() {
  static bool is_listening = false;
  if (!std::exchange(is_listening, true)) {
    CacheRegisterRelcacheCallback(on_relation_change, 0);
    CacheRegisterSyscacheCallback(RULERELNAME, on_rule_change, 0);
  }
  AcceptInvalidationMessages();
  if (is_all_current) return;
  ++version;
  PG_TRY();
  {
    if (!has_all_rules) update_rules();
    for (Entry& entry : entries) {
      if (!entry.is_current) load(entry);
    }
  }
  PG_CATCH();
  {
    has_all_rules = false;
    PG_RE_THROW();
  }
  PG_END_TRY();
  is_all_current = has_all_rules && std::ranges::all_of(entries, &Entry::is_current);
}

}  // namespace

PlainArray<Registered> all_rollups() {
  refresh();
  PlainArray<Registered> rollups;
  for (const Entry& entry : entries) {
    if (entry.rollup) rollups.push_back(*entry.rollup);
  }
  return rollups;
}

PlainArray<Oid> rollups_of(Oid source) {
  refresh();
  PlainArray<Oid> found;
  for (const Entry& entry : entries) {
    if (entry.rollup && entry.rollup->source == source) found.push_back(entry.objects.groups);
  }
  return found;
}

std::optional<Registered> rollup_that_includes(Oid relation) {
  refresh();
  for (const Entry& entry : entries) {
    if (entry.rollup && entry.rollup->objects.includes(relation)) return entry.rollup;
  }
  return std::nullopt;
}

PlainArray<Oid> views_that_name(const char* storage) {
  refresh();
  PlainArray<Oid> views;
  for (const Entry& entry : entries) {
    if (entry.objects.view != InvalidOid && std::string_view(entry.objects.name()) == storage)
      views.push_back(entry.objects.view);
  }
  return views;
}

uint64 registry_version() {
  refresh();
  return version;
}

}  // namespace sketches::pg::rollup
