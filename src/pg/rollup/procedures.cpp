// The procedures that users call.
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/lifecycle.hpp"
#include "pg/rollup/history/forgetting.hpp"
#include "pg/rollup/history/leaving.hpp"
#include "pg/rollup/history/sealing.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/upgrade/conversion.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/groups.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <executor/spi.h>
#include <storage/lmgr.h>
#include <tcop/pquery.h>
#include <tcop/utility.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/fmgrprotos.h>
#include <utils/snapmgr.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

bool owns_view_or_source(Oid view) {
  const auto rollup = rollup_that_includes(view);
  const auto old = FirstLayout::including(view);
  return is_owned_by_user(view) || (rollup && is_owned_by_user(rollup->source)) ||
         (old && is_owned_by_user(old->definition().source));
}

void require_argument(FunctionCallInfo fcinfo, int place, const char* command) {
  if (!PG_ARGISNULL(place)) return;
  ereport(ERROR, errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED), errmsg("%s takes no NULL", command));
}

const char* text_argument(FunctionCallInfo fcinfo, int place) {
  return PG_ARGISNULL(place) ? nullptr : TextDatumGetCString(PG_GETARG_DATUM(place));
}

std::optional<TimestampTz> time_argument(FunctionCallInfo fcinfo, int place) {
  return PG_ARGISNULL(place) ? std::nullopt : std::optional(PG_GETARG_TIMESTAMPTZ(place));
}

void require_callable(FunctionCallInfo fcinfo, const char* command) {
  PreventCommandIfReadOnly(command);
  PreventCommandIfParallelMode(command);
  require_argument(fcinfo, 0, command);
  if (!awaits_update()) return;
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("%s needs the catalogs of the installed release", command),
          errhint("Run ALTER EXTENSION sketches UPDATE."));
}

// The first argument, which must be a view that the user may change. It is locked only after that
// is known.
Oid view_argument(FunctionCallInfo fcinfo, const char* command, LOCKMODE mode,
                  bool (*may_change)(Oid) = is_owned_by_user) {
  require_callable(fcinfo, command);
  const Oid view = PG_GETARG_OID(0);
  const auto check = [=] {
    if (!exists(view)) {
      ereport(ERROR, errcode(ERRCODE_UNDEFINED_TABLE),
              errmsg("relation with OID %u does not exist", view));
    }
    if (get_rel_relkind(view) != RELKIND_VIEW) {
      ereport(ERROR, errcode(ERRCODE_WRONG_OBJECT_TYPE),
              errmsg("\"%s\" is not a view", get_rel_name(view)),
              errhint("A rollup is an ordinary view, made with CREATE VIEW."));
    }
    if (!may_change(view)) aclcheck_error(ACLCHECK_NOT_OWNER, OBJECT_VIEW, get_rel_name(view));
  };
  check();
  if (mode != NoLock) LockRelationOid(view, mode);
  check();
  return view;
}

Objects rollup_of_view(Oid view) {
  if (const auto old = FirstLayout::including(view)) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("rollup \"%s\" is of release 0.2.0", get_rel_name(view)),
            old->hint_at_conversion());
  }
  const auto rollup = rollup_that_includes(view);
  if (!rollup) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("view \"%s\" is not a rollup", get_rel_name(view)),
            errhint("Call rollup_start() first."));
  }
  return rollup->objects;
}

// A statement that is under way has rows in the source that the rollup has yet to hear of.
void require_idle(Oid source, const char* command) {
  bool is_in_use = DatumGetInt32(OidFunctionCall0(F_PG_TRIGGER_DEPTH)) > 0;
  for (const Oid table : tree_of(source, AccessShareLock)) {
    Relation relation = table_open(table, NoLock);
    is_in_use |= relation->rd_refcnt > 1;
    table_close(relation, NoLock);
  }
  if (!is_in_use) return;
  ereport(ERROR, errcode(ERRCODE_OBJECT_IN_USE),
          errmsg("%s cannot run in a trigger, or while a query of this session uses \"%s\"",
                 command, get_rel_name(source)));
}

void warn_of(const ErrorData* error) {
  ereport(WARNING, errmsg("some groups could not be compacted, and fail when they are read: %s",
                          error->message));
}

void commit() {
  SPI_connect_ext(SPI_OPT_NONATOMIC);
  SPI_commit();
  SPI_finish();
}

// Commits, and goes on at READ COMMITTED, if the call is a transaction of its own. In a DO block it
// could commit too, but that would commit the caller's work.
bool begin_own_transaction(FunctionCallInfo fcinfo) {
  if (fcinfo->context == nullptr || !IsA(fcinfo->context, CallContext) ||
      castNode(CallContext, fcinfo->context)->atomic || ActivePortal == nullptr ||
      list_length(ActivePortal->stmts) != 1) {
    return false;
  }
  Node* statement = nth<PlannedStmt>(ActivePortal->stmts, 0)->utilityStmt;
  if (statement == nullptr || !IsA(statement, CallStmt) ||
      castNode(CallStmt, statement)->funcexpr->funcid != fcinfo->flinfo->fn_oid) {
    return false;
  }
  commit();
  XactIsoLevel = XACT_READ_COMMITTED;
  EnsurePortalSnapshotExists();
  return true;
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_start) {
  const char* command = "rollup_start()";
  const Oid view = view_argument(fcinfo, command, ShareUpdateExclusiveLock);
  const std::optional<FirstLayout> old = FirstLayout::including(view);
  const bool is_new = !old && !rollup_that_includes(view);
  const Oid parts = (old ? convert(*old) : start(view, text_argument(fcinfo, 1))).parts;
  CommandCounterIncrement();
  require_idle(Rollup::of(parts).definition.source, command);

  // In the caller's transaction, writers are locked out until it ends. The worker then fills what
  // is too large to fill now.
  const bool is_alone = begin_own_transaction(fcinfo);
  lock_compaction(parts);
  Effort effort = is_alone ? Effort{} : small_effort;
  effort.reports_progress = true;
  effort.keeps_snapshot = IsolationUsesXactSnapshot();
  const Compacted done = compact(parts, effort);
  if (done.error != nullptr && is_new) {
    // An error should leave nothing behind, though the triggers are committed.
    if (is_alone) {
      stop(Rollup::of(parts).objects, HistoryAction::leave_behind);
      commit();
    }
    ReThrowError(done.error);
  }
  if (done.error != nullptr) warn_of(done.error);
  if (done.has_work_left()) note_writes(parts, 1, true);
  PG_RETURN_VOID();
}

SKETCHES_FUNCTION(sketches_rollup_compact) {
  const char* command = "rollup_compact()";
  if (IsolationUsesXactSnapshot()) begin_own_transaction(fcinfo);
  const Oid parts = rollup_of_view(view_argument(fcinfo, command, AccessShareLock)).parts;
  require_argument(fcinfo, 1, command);
  lock_compaction(parts);
  require_idle(Rollup::of(parts).definition.source, command);
  if (PG_GETARG_BOOL(1)) make_all_stale(Rollup::of(parts));
  const Compacted done = compact(parts, {.is_thorough = true,
                                         .reports_progress = true,
                                         .keeps_snapshot = IsolationUsesXactSnapshot()});
  if (done.error != nullptr) {
    warn_of(done.error);
  } else if (done.has_stale_groups) {
    note_writes(parts, 1, true);
  }
  PG_RETURN_VOID();
}

SKETCHES_FUNCTION(sketches_rollup_seal) {
  const char* command = "rollup_seal()";
  const Objects objects = rollup_of_view(view_argument(fcinfo, command, ShareUpdateExclusiveLock));
  if (PG_ARGISNULL(1) == PG_ARGISNULL(2)) {
    ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
            errmsg("%s takes either before or older_than", command));
  }
  require_idle(Rollup::of(objects.parts).definition.source, command);
  SealRequest request{.before = time_argument(fcinfo, 1).value_or(DT_NOBEGIN),
                      .by = text_argument(fcinfo, 3)};
  if (!PG_ARGISNULL(2)) request.older_than = *PG_GETARG_INTERVAL_P(2);
  seal(objects, request);
  PG_RETURN_VOID();
}

SKETCHES_FUNCTION(sketches_rollup_forget) {
  const char* command = "rollup_forget()";
  if (IsolationUsesXactSnapshot() && !begin_own_transaction(fcinfo)) {
    ereport(ERROR, errcode(ERRCODE_INVALID_TRANSACTION_STATE),
            errmsg("%s must see the newest history", command),
            errhint("Call it by itself, or at READ COMMITTED."));
  }
  const Oid parts = rollup_of_view(view_argument(fcinfo, command, AccessShareLock)).parts;
  const Rollup& rollup = Rollup::of(parts);
  require_idle(rollup.definition.source, command);
  forget(parts, Forgetting::of(rollup, time_argument(fcinfo, 1), time_argument(fcinfo, 2),
                               PG_ARGISNULL(3) ? nullptr : PG_GETARG_JSONB_P(3)));
  PG_RETURN_VOID();
}

SKETCHES_FUNCTION(sketches_rollup_stop) {
  const char* command = "rollup_stop()";
  const Oid view = view_argument(fcinfo, command, NoLock, owns_view_or_source);
  require_argument(fcinfo, 1, command);
  // Wait for the table's users with no lock held, since they may yet need any.
  if (const auto rollup = rollup_that_includes(view)) lock_out_all_users(view, rollup->source);
  view_argument(fcinfo, command, ShareUpdateExclusiveLock, owns_view_or_source);
  const bool discards = PG_GETARG_BOOL(1);
  if (const auto old = FirstLayout::including(view)) {
    require_idle(old->definition().source, command);
    stop(*old, discards);
    PG_RETURN_VOID();
  }
  const Objects objects = rollup_of_view(view);
  require_idle(Definition::of(users_query_of(view), view).source, command);
  // The owner of the table may end the rollup, but its history is not theirs to destroy.
  stop(objects, !discards                ? HistoryAction::refuse_to_lose
                : is_owned_by_user(view) ? HistoryAction::discard
                                         : HistoryAction::leave_behind);
  PG_RETURN_VOID();
}

SKETCHES_FUNCTION(sketches_rollup_drop_history) {
  require_callable(fcinfo, "rollup_drop_history()");
  drop_history(text_argument(fcinfo, 0));
  PG_RETURN_VOID();
}

}  // namespace sketches::pg::rollup
