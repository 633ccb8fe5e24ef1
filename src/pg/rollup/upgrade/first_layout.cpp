#include "pg/rollup/upgrade/first_layout.hpp"

#include "pg/rollup/catalog/marker.hpp"

extern "C" {
#include <access/xact.h>
#include <catalog/dependency.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_trigger.h>
#include <catalog/pg_type.h>
#include <optimizer/optimizer.h>
#include <utils/builtins.h>
#include <utils/date.h>
#include <utils/fmgrprotos.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

// The level of the row whose time key is the seal's bound.
constexpr Level bound_level{-2};

Oid* place_for(FirstLayout& rollup, Oid relation) {
  switch (get_rel_relkind(relation)) {
    case RELKIND_VIEW: return &rollup.query;
    case RELKIND_MATVIEW: return &rollup.parts;
    case RELKIND_RELATION: return &rollup.sealed;
    case RELKIND_FOREIGN_TABLE: return &rollup.stale;
    default: return nullptr;
  }
}

std::optional<FirstLayout> of_rule(Oid rule) {
  FirstLayout rollup{.view = view_of_rule(rule)};
  for (const Oid relation : dependencies_of(RewriteRelationId, rule, RelationRelationId)) {
    Oid* place = relation == rollup.view ? nullptr : place_for(rollup, relation);
    if (place == nullptr) continue;
    if (*place != InvalidOid) return std::nullopt;
    *place = relation;
  }
  const auto has_views_owner = [&](Oid relation) {
    return exists(relation) && owner_of(relation) == owner_of(rollup.view);
  };
  const std::array others{rollup.query, rollup.parts, rollup.sealed, rollup.stale};
  return std::ranges::all_of(others, has_views_owner) ? std::optional(rollup) : std::nullopt;
}

}  // namespace

PlainArray<FirstLayout> FirstLayout::all() {
  PlainArray<FirstLayout> rollups;
  const Oid marker = own_function("sketches_rollup", {REGCLASSOID});
  if (marker == InvalidOid) return rollups;
  for (const Oid rule : dependents_of(ProcedureRelationId, marker, RewriteRelationId)) {
    if (const auto rollup = of_rule(rule)) rollups.push_back(*rollup);
  }
  return rollups;
}

std::optional<FirstLayout> FirstLayout::including(Oid relation) {
  for (const FirstLayout& one : all()) {
    if (relation == one.view || relation == one.parts || relation == one.stale) return one;
  }
  return std::nullopt;
}

Definition FirstLayout::definition() const {
  Query* of_parts = query_of(parts);
  of_parts->limitCount = nullptr;
  Definition stored = Definition::of(of_parts, view);
  const int count = count_nonjunk_tlist_entries(of_parts->targetList);
  stored.partials = list_truncate(stored.partials, count - header_columns - stored.key_count());
  for (const Oid relation : {parts, sealed, stale}) {
    if (has_columns(relation, storage_columns(stored))) continue;
    ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
            errmsg("the columns of \"%s\" have changed", get_rel_name(relation)));
  }
  return stored;
}

std::optional<Seal> FirstLayout::seal(const Definition& stored) const {
  const int key = stored.time_key();
  if (key < 0) return std::nullopt;
  const bool is_date = exprType(nth<Node>(stored.keys, key)) == DATEOID;
  std::optional<Timestamp> bound;
  const auto raise_bound_to = [&](Level level, int64 margin) {
    scan_level(sealed, level, [&](TupleTableSlot* row) {
      if (row->tts_isnull[header_columns + key]) return true;
      Datum time = row->tts_values[header_columns + key];
      if (is_date) time = DirectFunctionCall1(date_timestamp, time);
      const Timestamp least = DatumGetTimestamp(time);
      bound = std::max(bound.value_or(DT_NOBEGIN), least == DT_NOEND ? least : least + margin);
      return true;
    });
  };
  raise_bound_to(bound_level, 0);
  // Erasing groups as the manual of 0.2.0 says could delete the bound's row too. Then infer the
  // bound from the sealed groups.
  if (!bound) {
    for (const Level level : part_levels) raise_bound_to(level, 1);
  }
  return bound ? std::optional(Seal{.key = key, .before = *bound}) : std::nullopt;
}

PlainArray<Oid> FirstLayout::triggers() const {
  return dependents_of(RelationRelationId, parts, TriggerRelationId);
}

void FirstLayout::drop() const {
  ObjectAddresses* doomed = new_object_addresses();
  const auto add = [&](Oid catalog, Oid object) {
    const ObjectAddress address{catalog, object, 0};
    add_exact_object_address(&address, doomed);
  };
  for (const Oid trigger : triggers()) add(TriggerRelationId, trigger);
  for (const Oid relation : {query, parts, sealed, stale}) {
    if (exists(relation)) add(RelationRelationId, relation);
  }
  performMultipleDeletions(doomed, DROP_RESTRICT, PERFORM_DELETION_INTERNAL);
  CommandCounterIncrement();
}

int FirstLayout::hint_at_conversion() const {
  if (awaits_update() || !exists(view))
    return errhint("Convert it first, with %s.",
                   awaits_update() ? "ALTER EXTENSION sketches UPDATE" : "rollup_start()");
  return errhint("Convert it first, with CALL rollup_start(%s).",
                 quote_literal_cstr(sql_name(view)));
}

bool awaits_update() {
  return own_function("sketches_rollup_storage", {TEXTOID, BOOLOID}) == InvalidOid;
}

}  // namespace sketches::pg::rollup
