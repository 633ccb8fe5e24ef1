// The event triggers. After any DDL a rollup is right, or is gone with its view, or the DDL fails.
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/session.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <catalog/dependency.h>
#include <catalog/namespace.h>
#include <catalog/objectaccess.h>
#include <commands/event_trigger.h>
#include <storage/lmgr.h>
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

void on_access(ObjectAccessType access, Oid catalog, Oid object, int column, void* details) {
  if (earlier_hook != nullptr) earlier_hook(access, catalog, object, column, details);
  if (access != OAT_DROP || running == NIL ||
      (static_cast<ObjectAccessDrop*>(details)->dropflags & PERFORM_DELETION_INTERNAL) != 0) {
    return;
  }
  MemoryContext outer = MemoryContextSwitchTo(innermost().memory);
  on_drop(innermost(), catalog, object);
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

const RangeVar* target_of(Node* statement) {
  switch (nodeTag(statement)) {
    case T_ViewStmt: return castNode(ViewStmt, statement)->view;
    case T_RuleStmt: return castNode(RuleStmt, statement)->relation;
    case T_AlterTableStmt: return castNode(AlterTableStmt, statement)->relation;
    case T_AlterObjectSchemaStmt: return castNode(AlterObjectSchemaStmt, statement)->relation;
    default: return nullptr;
  }
}

// The command will wipe out what shows that the view is a rollup. So rollup_start() must not come
// between our look and the command's own lock.
Oid locked_view(Node* statement) {
  const RangeVar* name = target_of(statement);
  if (name == nullptr) return InvalidOid;
  const Oid view = RangeVarGetRelid(name, NoLock, true);
  if (get_rel_relkind(view) != RELKIND_VIEW || !is_owned_by_user(view)) return InvalidOid;
  LockRelationOid(view, ShareUpdateExclusiveLock);
  return view;
}

void watch_new_rollups(Command& command) {
  for (const Objects& objects : all_rollups()) {
    if (std::ranges::none_of(command.rollups,
                             [&](const Watched& one) { return one.objects.view == objects.view; }))
      command.rollups.push_back({objects, tracked_table(objects.parts)});
  }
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

void begin(Node* statement) {
  // A dump of one partition has the triggers that attaching it has just made.
  if (IsA(statement, CreateTrigStmt) && is_restoring() &&
      calls_own_function(castNode(CreateTrigStmt, statement))) {
    castNode(CreateTrigStmt, statement)->replace = true;
  }
  Command& command = push(statement);
  MemoryContext outer = MemoryContextSwitchTo(command.memory);
  command.view = locked_view(statement);
  watch_new_rollups(command);
  if (IsA(statement, DropStmt)) before_drop(command);
  if (IsA(statement, AlterTableStmt)) before_alter(command);
  MemoryContextSwitchTo(outer);
}

void end(Node* statement) {
  // A command that commits on its way, as DETACH CONCURRENTLY does, is no longer known.
  Command& command =
      running != NIL && innermost().statement == statement ? innermost() : push(statement);
  MemoryContext outer = MemoryContextSwitchTo(command.memory);
  CommandCounterIncrement();
  after_drops(command);
  watch_new_rollups(command);
  after_changes(command);
  MemoryContextSwitchTo(outer);
  forget_innermost();
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_ddl) {
  if (!CALLED_AS_EVENT_TRIGGER(fcinfo)) elog(ERROR, "not called as an event trigger");
  const auto* trigger = reinterpret_cast<EventTriggerData*>(fcinfo->context);
  if (IsBinaryUpgrade || is_own_ddl()) PG_RETURN_VOID();
  std::string_view(trigger->event) == "ddl_command_start" ? begin(trigger->parsetree)
                                                          : end(trigger->parsetree);
  PG_RETURN_VOID();
}

}  // namespace sketches::pg::rollup
