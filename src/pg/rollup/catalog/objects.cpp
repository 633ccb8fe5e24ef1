#include "pg/rollup/catalog/objects.hpp"

#include "pg/rollup/catalog/columns.hpp"

extern "C" {
#include <catalog/pg_proc.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_type.h>
#include <rewrite/rewriteSupport.h>
#include <utils/builtins.h>
}

namespace sketches::pg::rollup {
namespace {

Oid* place_for(Objects& objects, Oid relation) {
  switch (get_rel_relkind(relation)) {
    case RELKIND_VIEW: return &objects.query;
    case RELKIND_MATVIEW:
      return get_atttype(relation, logged_at_column + 1) == TIMESTAMPTZOID ? &objects.log
                                                                           : &objects.parts;
    case RELKIND_RELATION: return &objects.sealed;
    case RELKIND_FOREIGN_TABLE: return &objects.groups;
    default: return nullptr;
  }
}

}  // namespace

PlainArray<Oid> Objects::internals() const {
  PlainArray<Oid> relations;
  for (const Oid relation : {query, parts, sealed, groups, log}) {
    if (relation != InvalidOid) relations.push_back(relation);
  }
  return relations;
}

std::optional<Objects> objects_of_rule(Oid rule) {
  Objects objects{};
  objects.view = view_of_rule(rule);
  if (objects.view == InvalidOid) return std::nullopt;
  for (const Oid relation : dependencies_of(RewriteRelationId, rule, RelationRelationId)) {
    Oid* place = relation == objects.view ? nullptr : place_for(objects, relation);
    if (place == nullptr) continue;
    if (*place != InvalidOid) return std::nullopt;
    *place = relation;
  }
  if (std::ranges::count(std::array{objects.query, objects.parts, objects.sealed, objects.groups},
                         InvalidOid) > 0) {
    return std::nullopt;
  }
  return objects;
}

PlainArray<Oid> marked_rules() {
  const Oid marker = own_function(marker_function, {REGCLASSOID});
  if (marker == InvalidOid) return {};
  return dependents_of(ProcedureRelationId, marker, RewriteRelationId);
}

Oid view_of_rule(Oid rule) {
  Oid view = InvalidOid;
  for_each_catalog_row(RewriteRelationId, RewriteOidIndexId, {{Anum_pg_rewrite_oid, rule}},
                       [&](HeapTuple row, TupleDesc) {
                         const auto* form = form_of<FormData_pg_rewrite>(row);
                         if (namestrcmp(const_cast<Name>(&form->rulename), ViewSelectRuleName) == 0)
                           view = form->ev_class;
                         return false;
                       });
  return get_rel_relkind(view) == RELKIND_VIEW ? view : InvalidOid;
}

std::optional<Objects> objects_named_by(Oid view) {
  const Oid rule = get_rewrite_oid(view, ViewSelectRuleName, true);
  if (std::ranges::count(marked_rules(), rule) == 0) return std::nullopt;
  return objects_of_rule(rule);
}

bool reads_table(Oid parts, Oid table) {
  const Oid rule = get_rewrite_oid(parts, ViewSelectRuleName, true);
  return std::ranges::count(dependencies_of(RewriteRelationId, rule, RelationRelationId), table) >
         0;
}

}  // namespace sketches::pg::rollup
