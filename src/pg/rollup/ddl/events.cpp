// The event triggers. After any DDL a rollup is right, or is gone with its view, or the DDL fails.
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/ddl/relocation.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/upgrade/interim.hpp"
#include "pg/rollup/wait_point.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <catalog/dependency.h>
#include <catalog/namespace.h>
#include <catalog/objectaccess.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_trigger.h>
#include <commands/event_trigger.h>
}

namespace sketches::pg::rollup {
namespace {

List* running = NIL;  // in TopTransactionContext; commands nest, and the innermost is last
object_access_hook_type earlier_hook = nullptr;

Command& innermost() { return *static_cast<Command*>(llast(running)); }

void forget_innermost() {
  MemoryContextDelete(innermost().memory);
  running = list_delete_last(running);
}

void watch_new_rollups(
    Command& command,
    FunctionRef<bool(const Registered&)> is_left_out = [](const Registered&) { return false; }) {
  const uint64 version = registry_version();
  if (std::exchange(command.registry_version, version) == version) return;
  const size_t known = command.rollups.size();
  for (const Registered& rollup : all_rollups()) {
    if (!is_left_out(rollup) &&
        std::ranges::none_of(std::span(command.rollups).first(known), [&](const Registered& one) {
          return one.objects.view == rollup.objects.view &&
                 one.objects.parts == rollup.objects.parts;
        })) {
      command.rollups.push_back(rollup);
    }
  }
}

Oid schema_for_new(const RangeVar* relation) {
  return relation->schemaname != nullptr
             ? get_namespace_oid(relation->schemaname, true)
             : linitial_oid(lappend_oid(fetch_search_path(false), InvalidOid));
}

bool is_in_storage_schema(const RangeVar* relation) {
  return relation->relpersistence != RELPERSISTENCE_TEMP &&
         schema_for_new(relation) == storage_schema();
}

// Frequent commands that can do nothing to a rollup.
bool is_harmless(Node* statement) {
  switch (nodeTag(statement)) {
    case T_CreateStmt:
      return castNode(CreateStmt, statement)->inhRelations == NIL &&
             !is_in_storage_schema(castNode(CreateStmt, statement)->relation);
    case T_CreateTableAsStmt:
      return !is_in_storage_schema(castNode(CreateTableAsStmt, statement)->into->rel);
    case T_CreateSeqStmt:
      return !is_in_storage_schema(castNode(CreateSeqStmt, statement)->sequence);
    case T_IndexStmt:
    case T_CommentStmt: return true;
    default: return false;
  }
}

// A new query, a new owner or a dropped trigger wipes out what shows that a view is a rollup, and
// it may have become one while the command waited for its lock. The server calls the hook with that
// lock held, and before the change is visible.
bool may_hide_rollup(ObjectAccessType access, Oid catalog, Oid object) {
  if (access == OAT_POST_CREATE) return catalog == RewriteRelationId;
  if (access == OAT_DROP) return catalog == TriggerRelationId;
  return access == OAT_POST_ALTER && catalog == RelationRelationId &&
         get_rel_relkind(object) == RELKIND_VIEW;
}

void on_access(ObjectAccessType access, Oid catalog, Oid object, int column, void* details) {
  if (earlier_hook != nullptr) earlier_hook(access, catalog, object, column, details);
  if (running == NIL || innermost().has_ended) return;
  MemoryContext outer = MemoryContextSwitchTo(innermost().memory);
  if (may_hide_rollup(access, catalog, object)) watch_new_rollups(innermost());
  if (access == OAT_DROP &&
      (static_cast<ObjectAccessDrop*>(details)->dropflags & PERFORM_DELETION_INTERNAL) == 0) {
    on_drop(innermost(), catalog, object, column);
  }
  MemoryContextSwitchTo(outer);
}

void listen() {
  static bool is_listening = false;
  if (std::exchange(is_listening, true)) return;
  earlier_hook = std::exchange(object_access_hook, on_access);
  RegisterXactCallback([](XactEvent, void*) { running = NIL; }, nullptr);
  RegisterSubXactCallback(
      [](SubXactEvent event, SubTransactionId ending, SubTransactionId, void*) {
        while (event == SUBXACT_EVENT_ABORT_SUB && running != NIL &&
               innermost().subtransaction >= ending)
          forget_innermost();
      },
      nullptr);
}

Command& push(Node* statement) {
  listen();
  MemoryContext outer = MemoryContextSwitchTo(TopTransactionContext);
  MemoryContext memory =
      AllocSetContextCreate(TopTransactionContext, "rollup DDL", ALLOCSET_SMALL_SIZES);
  auto* command = new (MemoryContextAlloc(memory, sizeof(Command))) Command();
  command->statement = statement;
  command->subtransaction = GetCurrentSubTransactionId();
  command->memory = memory;
  running = lappend(running, command);
  MemoryContextSwitchTo(outer);
  return *command;
}

// A view of that name further along the search path is not replaced.
Oid view_replaced_by(const ViewStmt* statement) {
  const RangeVar* name = statement->view;
  if (name->relpersistence == RELPERSISTENCE_TEMP) return InvalidOid;
  return get_relname_relid(name->relname, schema_for_new(name));
}

void begin(Node* statement) {
  // A dump of one partition creates the triggers that attaching it has just made, so replace them.
  if (IsA(statement, CreateTrigStmt) && calls_own_function(castNode(CreateTrigStmt, statement))) {
    castNode(CreateTrigStmt, statement)->replace = true;
  }
  Command& command = push(statement);
  MemoryContext outer = MemoryContextSwitchTo(command.memory);
  watch_new_rollups(command);
  command.rollups_at_start = command.rollups.size();
  command.of_first_layout = before_ddl_in_first_layout(statement);
  command.relocated_routines = before_relocation(statement);
  if (IsA(statement, DropStmt)) before_drop(command);
  if (IsA(statement, DropOwnedStmt)) before_drop_owned(command);
  if (IsA(statement, AlterTableStmt)) before_alter(command);
  if (IsA(statement, RefreshMatViewStmt)) before_refresh(command);
  if (IsA(statement, ViewStmt) && castNode(ViewStmt, statement)->replace)
    before_new_query(view_replaced_by(castNode(ViewStmt, statement)));
  if (IsA(statement, RuleStmt))
    before_new_query(RangeVarGetRelid(castNode(RuleStmt, statement)->relation, NoLock, true));
  MemoryContextSwitchTo(outer);
  wait_at(WaitPoint::before_ddl);
}

void end(Node* statement) {
  // A command that commits midway, as DETACH CONCURRENTLY does, has lost its entry in `running`.
  Command& command =
      running != NIL && innermost().statement == statement ? innermost() : push(statement);
  MemoryContext outer = MemoryContextSwitchTo(command.memory);
  command.has_ended = true;
  CommandCounterIncrement();
  after_relocation(command.relocated_routines);
  after_drops(command);
  after_ddl_in_first_layout(command.of_first_layout);
  const PlainArray<Touched> touched = touched_objects(command);
  // A new rollup that includes a touched relation was made by this command, so it needs no
  // reaction.
  const auto is_touched = [&](const Registered& rollup) {
    return !IsA(statement, RefreshMatViewStmt) &&
           std::ranges::any_of(touched, [&](const Touched& one) {
             return one.catalog == RelationRelationId && rollup.objects.includes(one.object);
           });
  };
  after_arrivals(command, touched);
  watch_new_rollups(command, is_touched);
  after_changes(command, touched);
  MemoryContextSwitchTo(outer);
  forget_innermost();
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_ddl) {
  if (!CALLED_AS_EVENT_TRIGGER(fcinfo)) elog(ERROR, "not called as an event trigger");
  const auto* trigger = reinterpret_cast<EventTriggerData*>(fcinfo->context);
  if (IsBinaryUpgrade || is_own_ddl() || is_harmless(trigger->parsetree)) PG_RETURN_VOID();
  std::string_view(trigger->event) == "ddl_command_start" ? begin(trigger->parsetree)
                                                          : end(trigger->parsetree);
  PG_RETURN_VOID();
}

}  // namespace sketches::pg::rollup
