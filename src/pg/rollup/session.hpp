// Who runs a rollup's work, and under which settings.
#pragma once

#include "pg/server/function_ref.hpp"
#include "pg/server/lists.hpp"

extern "C" {
#include <access/xact.h>
#include <miscadmin.h>
#include <storage/proc.h>
#include <utils/guc.h>
#include <utils/memutils.h>
#include <utils/resowner.h>
}

namespace sketches::pg::rollup {

// Sets a GUC until the end of the enclosing as_user().
void set_local_guc(const char* setting, const char* value);
// Raises work_mem to maintenance_work_mem, until the end of the enclosing as_user().
void allow_more_memory();

// Runs `work` with nothing but the user's rights, and a search path that nobody can plant names on.
// After an error, the end of the transaction puts everything back.
template <class Work>
void as_user(Oid user, const Work& work) {
  Oid caller = InvalidOid;
  int restrictions = 0;
  GetUserIdAndSecContext(&caller, &restrictions);
  SetUserIdAndSecContext(user, SECURITY_RESTRICTED_OPERATION);
  const int settings = NewGUCNestLevel();
  set_local_guc("search_path", "pg_catalog, pg_temp");
  work();
  AtEOXact_GUC(false, settings);
  SetUserIdAndSecContext(caller, restrictions);
}

// Frees all that `work` allocates.
template <class Work>
void in_scratch_memory(const Work& work) {
  MemoryContext scratch =
      AllocSetContextCreate(CurTransactionContext, "rollup work", ALLOCSET_DEFAULT_SIZES);
  MemoryContext outer = MemoryContextSwitchTo(scratch);
  work();
  MemoryContextSwitchTo(outer);
  MemoryContextDelete(scratch);
}

// Runs `work` in a subtransaction, and waits for no lock longer than `lock_timeout_ms`. Returns the
// error of `work`, if any, but rethrows a query cancel.
ErrorData* try_in_subtransaction(int lock_timeout_ms, Callback work);

// Whether the same work could succeed a moment later.
bool is_transient(const ErrorData* error);

// Before PostgreSQL 17, no subtransaction can begin while a parallel plan has workers.
bool can_catch_errors();

// Runs `work` in a subtransaction, and returns its error, if any. Transient errors and cancels are
// rethrown. Unless can_catch_errors(), all errors propagate.
ErrorData* data_error_of(Callback work);

void run_sql(const char* statement);
// Like run_sql(), but our event triggers ignore the statement.
void run_ddl(const char* statement);
bool is_own_ddl();

}  // namespace sketches::pg::rollup
