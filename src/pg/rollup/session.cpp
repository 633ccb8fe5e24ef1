#include "pg/rollup/session.hpp"

#include "pg/server/versions.hpp"

extern "C" {
#include <access/parallel.h>
#include <executor/spi.h>
}

namespace sketches::pg::rollup {

namespace {

bool runs_own_ddl = false;

}  // namespace

void set_local_guc(const char* setting, const char* value) {
  set_config_option(setting, value, PGC_USERSET, PGC_S_SESSION, GUC_ACTION_SAVE, true, 0, false);
}

void allow_more_memory() {
  set_local_guc("work_mem", psprintf("%d", std::max(work_mem, maintenance_work_mem)));
}

ErrorData* try_in_subtransaction(int lock_timeout_ms, Callback work) {
  MemoryContext memory = CurrentMemoryContext;
  ResourceOwner resources = CurrentResourceOwner;
  ErrorData* volatile error = nullptr;
  BeginInternalSubTransaction(nullptr);
  MemoryContextSwitchTo(memory);
  PG_TRY();
  {
    const int settings = NewGUCNestLevel();
    set_local_guc("lock_timeout", psprintf("%d", lock_timeout_ms));
    work();
    AtEOXact_GUC(false, settings);
    // Parallel mode allows no writes, and no commit after the command has written.
    if (IsInParallelMode()) {
      RollbackAndReleaseCurrentSubTransaction();
    } else {
      ReleaseCurrentSubTransaction();
    }
  }
  PG_CATCH();
  {
    MemoryContextSwitchTo(memory);
    error = CopyErrorData();
    FlushErrorState();
    RollbackAndReleaseCurrentSubTransaction();
  }
  PG_END_TRY();
  MemoryContextSwitchTo(memory);
  CurrentResourceOwner = resources;
  if (error != nullptr && error->sqlerrcode == ERRCODE_QUERY_CANCELED) ReThrowError(error);
  return error;
}

bool is_transient(const ErrorData* error) {
  const int category = ERRCODE_TO_CATEGORY(error->sqlerrcode);
  return error->sqlerrcode == ERRCODE_LOCK_NOT_AVAILABLE ||
         category == ERRCODE_TRANSACTION_ROLLBACK || category == ERRCODE_INSUFFICIENT_RESOURCES;
}

bool can_catch_errors() {
  return !IsParallelWorker() && (has_subtransactions_in_parallel_mode || !ParallelContextActive());
}

ErrorData* data_error_of(Callback work) {
  if (!can_catch_errors()) {
    in_scratch_memory(work);
    return nullptr;
  }
  // A parallel plan is in parallel mode from its start, which forbids a subtransaction. No workers
  // are running here, so it is safe to leave that mode meanwhile.
  int levels = 0;
  for (; !has_subtransactions_in_parallel_mode && IsInParallelMode(); ++levels) ExitParallelMode();
  ErrorData* error = try_in_subtransaction(LockTimeout, [&] { in_scratch_memory(work); });
  for (; levels > 0; --levels) EnterParallelMode();
  if (error != nullptr && is_transient(error)) ReThrowError(error);
  return error;
}

void run_sql(const char* statement) {
  SPI_connect();
  if (SPI_execute(statement, false, 0) < 0) elog(ERROR, "could not run: %s", statement);
  SPI_finish();
}

void run_ddl(const char* statement) {
  const bool outer = std::exchange(runs_own_ddl, true);
  PG_TRY();
  { run_sql(statement); }
  PG_FINALLY();
  { runs_own_ddl = outer; }
  PG_END_TRY();
}

bool is_own_ddl() { return runs_own_ddl; }

}  // namespace sketches::pg::rollup
