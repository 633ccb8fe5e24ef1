#include "pg/rollup/write/detached.hpp"

#include "pg/rollup/write/archiving.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <tcop/utility.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

ProcessUtility_hook_type earlier_hook = nullptr;

// DROP ... CASCADE can remove a column, with no statement that names the table.
bool has_columns_for(const Rollup& rollup, const Journal::Detached& detached) {
  for (int i = 0; i < rollup.collected->natts; ++i) {
    const auto* column = TupleDescAttr(rollup.collected, i);
    const AttrNumber number = get_attnum(detached.table, NameStr(column->attname));
    if (number <= 0 || get_atttype(detached.table, number) != column->atttypid) return false;
  }
  return true;
}

// This transaction has had the table locked since the detach, so only its own later commands can
// have changed the rows.
bool note_rows_of(const Rollup& rollup, const Journal::Detached& detached) {
  if (!rollup.may_read || !std::ranges::equal(Journal::files_of(detached.table), detached.files) ||
      !has_columns_for(rollup, detached))
    return false;
  PushCopiedSnapshot(GetLatestSnapshot());
  GetActiveSnapshot()->curcid = detached.command;
  note_all_removed(rollup, detached.table, GetActiveSnapshot(), detached.seal,
                   Journal::Reach::local);
  PopActiveSnapshot();
  return true;
}

// Retention jobs run these subcommands, and must not pay for reading the detached rows.
bool leaves_rows_alone(const AlterTableCmd* step, bool is_on_source) {
  switch (step->subtype) {
    case AT_AddConstraint:
    case AT_DropConstraint:
    case AT_ChangeOwner:
    case AT_SetRelOptions: return true;
    case AT_AttachPartition:
    case AT_DetachPartition: return is_on_source;
    default: return false;
  }
}

// Whether the statement may rewrite a detached table, or make its columns unlike the source's.
bool may_hide_rows(Node* statement, const Journal& journal, Oid parts) {
  const auto is_detached = [&](const RangeVar* name) {
    return name != nullptr && journal.has_detached(RangeVarGetRelid(name, NoLock, true));
  };
  const auto is_source = [&](const RangeVar* name) {
    const Rollup* rollup = Rollup::find(parts);
    return rollup != nullptr && rollup->definition.source == RangeVarGetRelid(name, NoLock, true);
  };
  switch (nodeTag(statement)) {
    case T_TruncateStmt:
      for (const RangeVar* name : Each<RangeVar>(castNode(TruncateStmt, statement)->relations)) {
        if (is_detached(name)) return true;
      }
      return castNode(TruncateStmt, statement)->behavior == DROP_CASCADE;
    case T_ClusterStmt: return is_detached(castNode(ClusterStmt, statement)->relation);
    case T_RenameStmt: {
      const RenameStmt* rename = castNode(RenameStmt, statement);
      return rename->renameType == OBJECT_COLUMN &&
             (is_detached(rename->relation) || is_source(rename->relation));
    }
    case T_AlterTableStmt: {
      const AlterTableStmt* alter = castNode(AlterTableStmt, statement);
      const bool is_on_source = is_source(alter->relation);
      if (!is_on_source && !is_detached(alter->relation)) return false;
      for (const AlterTableCmd* step : Each<AlterTableCmd>(alter->cmds)) {
        if (!leaves_rows_alone(step, is_on_source)) return true;
      }
      return false;
    }
    default: return false;
  }
}

// This takes a hook, since no event trigger fires for TRUNCATE or CLUSTER.
void on_utility(PlannedStmt* plan, const char* text, bool is_read_only,
                ProcessUtilityContext context, ParamListInfo parameters,
                QueryEnvironment* environment, DestReceiver* receiver,
                QueryCompletion* completion) {
  // A subcommand comes in the middle of its statement's work.
  if (context != PROCESS_UTILITY_SUBCOMMAND) {
    for (const Oid parts : Journal::rollups()) {
      if (may_hide_rows(plan->utilityStmt, *Journal::find(parts), parts)) read_detached_rows(parts);
    }
  }
  (earlier_hook != nullptr ? earlier_hook : standard_ProcessUtility)(
      plan, text, is_read_only, context, parameters, environment, receiver, completion);
}

}  // namespace

void note_detached(const Rollup& rollup, Oid table, const Seal& seal) {
  static bool is_listening = false;
  if (!std::exchange(is_listening, true))
    earlier_hook = std::exchange(ProcessUtility_hook, on_utility);
  CommandCounterIncrement();
  Journal::of(rollup).note_detached(table, seal.with_fixed_bound(rollup.definition));
}

void read_detached_rows(Oid parts) {
  Journal* journal = Journal::find(parts);
  if (journal == nullptr) return;
  journal->replace_parts_of_detached([=](const Journal::Detached& detached) {
    const Rollup* rollup = Rollup::find(parts);
    return rollup != nullptr && note_rows_of(*rollup, detached);
  });
}

}  // namespace sketches::pg::rollup
