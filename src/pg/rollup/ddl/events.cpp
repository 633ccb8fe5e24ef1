// The event triggers. After any DDL a rollup is right, or is gone with its view, or the DDL fails.
#include "pg/rollup/ddl/watched.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/session.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <commands/event_trigger.h>
#include <executor/spi.h>
}

namespace sketches::pg::rollup {
namespace {

// Commands nest, and the innermost is last.
struct Command {
  Node* statement;
  PlainArray<Watched> rollups;
};
List* running = NIL;  // in TopTransactionContext

PlainArray<Watched> watch_all() {
  PlainArray<Watched> rollups;
  for (const Objects& objects : all_rollups())
    rollups.push_back({objects, tracked_table(objects.parts), {}, {}, nullptr});
  return rollups;
}

void begin(Node* statement) {
  // A dump of one partition has the triggers that attaching it has just made.
  if (IsA(statement, CreateTrigStmt) && is_restoring() &&
      calls_own_function(castNode(CreateTrigStmt, statement))) {
    castNode(CreateTrigStmt, statement)->replace = true;
  }
  if (all_rollups().empty()) return;
  static bool is_listening = false;
  if (!std::exchange(is_listening, true))
    RegisterXactCallback([](XactEvent, void*) { running = NIL; }, nullptr);

  MemoryContext outer = MemoryContextSwitchTo(TopTransactionContext);
  auto* command = new (palloc(sizeof(Command))) Command{statement, watch_all()};
  for (Watched& rollup : command->rollups) {
    if (rollup.source == InvalidOid || is_restoring()) continue;
    if (IsA(statement, DropStmt) || IsA(statement, DropOwnedStmt)) watch_triggers(rollup);
    if (IsA(statement, DropStmt)) before_drop(rollup, castNode(DropStmt, statement));
    if (IsA(statement, AlterTableStmt)) before_alter(rollup, castNode(AlterTableStmt, statement));
  }
  running = lappend(running, command);
  MemoryContextSwitchTo(outer);
}

// A command that commits on its way, as DETACH CONCURRENTLY does, is no longer known.
PlainArray<Watched> watched_by(const Node* statement, bool is_ending) {
  for (int i = list_length(running) - 1; i >= 0; --i) {
    const Command* command = nth<Command>(running, i);
    if (command->statement != statement) continue;
    if (is_ending) running = list_truncate(running, i);
    return command->rollups;
  }
  return watch_all();
}

}  // namespace

PlainArray<Touched> touched_objects(const char* select) {
  PlainArray<Touched> objects;
  MemoryContext outer = CurrentMemoryContext;
  as_user(GetUserId(), [&] {
    SPI_connect();
    if (SPI_execute(select, false, 0) != SPI_OK_SELECT) elog(ERROR, "could not run: %s", select);
    MemoryContextSwitchTo(outer);
    for (HeapTuple row : std::span(SPI_tuptable->vals, SPI_processed)) {
      std::array<Datum, 3> values{};
      std::array<bool, 3> nulls{};
      heap_deform_tuple(row, SPI_tuptable->tupdesc, values.data(), nulls.data());
      if (nulls[1]) continue;
      objects.push_back(
          {DatumGetObjectId(values[0]), DatumGetObjectId(values[1]), DatumGetBool(values[2])});
    }
    SPI_finish();
  });
  return objects;
}

SKETCHES_FUNCTION(sketches_rollup_ddl) {
  if (!CALLED_AS_EVENT_TRIGGER(fcinfo)) elog(ERROR, "not called as an event trigger");
  const auto* trigger = reinterpret_cast<EventTriggerData*>(fcinfo->context);
  const std::string_view event = trigger->event;
  if (IsBinaryUpgrade || is_own_ddl()) PG_RETURN_VOID();
  if (event == "ddl_command_start") {
    begin(trigger->parsetree);
  } else if (event == "sql_drop") {
    // A restore with --clean drops each object by itself.
    if (is_restoring()) PG_RETURN_VOID();
    for (const Watched& rollup : watched_by(trigger->parsetree, false)) after_drop(rollup);
  } else {
    after_change(watched_by(trigger->parsetree, true), trigger->parsetree);
  }
  PG_RETURN_VOID();
}

}  // namespace sketches::pg::rollup
