// DDL that makes the pieces of a rollup one by one, as a restore does. Any user can run the same
// DDL.
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/lifecycle.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/history/mapping.hpp"
#include "pg/rollup/write/groups.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/pg_namespace.h>
#include <tcop/utility.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/fmgrprotos.h>
#include <utils/inval.h>
}

namespace sketches::pg::rollup {
namespace {

bool may_create_in_another_schema() {
  const Datum right = CStringGetTextDatum("CREATE");
  bool may = false;
  for_each_catalog_row(NamespaceRelationId, NamespaceOidIndexId, {}, [&](HeapTuple row, TupleDesc) {
    const Oid schema = form_of<FormData_pg_namespace>(row)->oid;
    may = schema != storage_schema() && !isAnyTempNamespace(schema) &&
          DatumGetBool(DirectFunctionCall2(has_schema_privilege_id, schema, right));
    return !may;
  });
  return may;
}

// Our schema is open to all, so that any owner can restore a rollup. That must give nobody a right
// that they lack elsewhere.
void require_storage(const Touched& touched, const Node* statement) {
  if (!IsA(statement, AlterObjectSchemaStmt) &&
      !std::string_view(GetCommandTagName(CreateCommandTag(const_cast<Node*>(statement))))
           .starts_with("CREATE") &&
      !IsA(statement, CreateTableAsStmt))
    return;
  if (superuser() || (touched.catalog == RelationRelationId &&
                      Objects::of_storage_with(touched.object) && may_create_in_another_schema()))
    return;
  ereport(ERROR, errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
          errmsg("schema \"%s\" is only for the storage of rollups", storage_schema_name));
}

// Such a relation loses its default privileges. A dump restores the grants that it had afterwards.
bool makes_relation(const Node* statement) {
  return IsA(statement, CreateStmt) || IsA(statement, CreateTableAsStmt) ||
         IsA(statement, CreateForeignTableStmt);
}

// A restored trigger may say that its partition has left, so reload the rollup; see mark_as_left().
void after_trigger(const CreateTrigStmt* statement) {
  if (!calls_own_function(statement)) return;
  CacheInvalidateRelcacheByRelid(root_of(RangeVarGetRelid(statement->relation, NoLock, false)));
}

// Removes a marker that names another view's storage, as when a rollup's text is copied to a new
// view.
void unmark_twin(Oid view) {
  const auto marker = get_rel_relkind(view) == RELKIND_VIEW ? Marker::of(view) : std::nullopt;
  if (!marker || !is_named_by_other_view(marker->storage, view)) return;
  if (marker->is_sealed) {
    refuse(view, "it names the storage of another",
           "Make it of the inner query alone, and call rollup_start().");
  }
  set_query(view, marker->query);
}

bool suits_storage(const Objects& objects) {
  Query* query = users_query_of(objects.view);
  const Definition definition = Definition::of(query, objects.view);
  const std::optional<Label> label = Label::of(objects.history);
  return relation_with_other_columns(objects, definition) == InvalidOid &&
         (!label || Mapping(*label, Label::describing(objects.view)).is_identity());
}

// Called when a rollup has got its last piece. The storage may be older than the view, and the
// triggers older than both.
void after_completion(const Registered& rollup) {
  const Objects& objects = rollup.objects;
  if (!suits_storage(objects)) return drop_relations(objects.without_history());
  if (rollup.source == InvalidOid) return;
  lock_out_users(objects.view, checked_definition(objects.view).source);
  make_all_stale(Rollup::of(objects.parts));
  CacheInvalidateRelcacheByRelid(rollup.source);
}

}  // namespace

void after_arrivals(const Command& command, std::span<const Touched> touched) {
  if (IsA(command.statement, CreateTrigStmt))
    after_trigger(castNode(CreateTrigStmt, command.statement));
  const auto at_start = std::span(command.rollups).first(command.rollups_at_start);
  for (const Touched& one : touched) {
    if (one.is_in_storage_schema) require_storage(one, command.statement);
    if (one.catalog != RelationRelationId) continue;
    if (makes_relation(command.statement) && Objects::of_storage_with(one.object))
      as_user(GetUserId(), [&] { revoke_from_others(one.object); });
    if (IsA(command.statement, ViewStmt) || IsA(command.statement, RuleStmt))
      unmark_twin(one.object);
    const auto rollup = rollup_that_includes(one.object);
    if (rollup && std::ranges::count(at_start, rollup->objects, &Registered::objects) == 0)
      after_completion(*rollup);
  }
}

}  // namespace sketches::pg::rollup
