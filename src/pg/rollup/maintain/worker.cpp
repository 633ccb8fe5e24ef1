#include "pg/rollup/maintain/worker.hpp"

#include "pg/rollup/maintain/compaction.hpp"
#include "pg/rollup/session.hpp"

extern "C" {
#include <access/xlog.h>
#include <commands/vacuum.h>
#include <nodes/makefuncs.h>
#include <pgstat.h>
#include <postmaster/bgworker.h>
#include <storage/ipc.h>
#include <storage/latch.h>
#include <storage/lmgr.h>
#include <tcop/tcopprot.h>
#include <utils/portal.h>
#include <utils/snapmgr.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr int64 round_ms = 100;
// Short, since DROP DATABASE waits only five seconds for other sessions to end.
constexpr int64 idle_life = USECS_PER_SEC;
constexpr int64 longest_pause = 3 * USECS_PER_SEC;

// The worker holds it for its life. Only an advisory lock is released however a process exits. SQL
// cannot take this one, whose last field is neither 1 nor 2.
LOCKTAG presence() {
  LOCKTAG tag;
  constexpr uint16 own_kind = 0x736b;
  SET_LOCKTAG_ADVISORY(tag, MyDatabaseId, 0, 0, own_kind);
  return tag;
}

// Autovacuum would come a minute later, when reads have long been stepping over the dead rows.
void vacuum_storage(const Objects& objects) {
  VacuumStmt* statement = makeNode(VacuumStmt);
  statement->is_vacuumcmd = true;
  const auto option = [](const char* name, const char* value) {
    return makeDefElem(pstrdup(name), as_node(makeString(pstrdup(value))), -1);
  };
  statement->options =
      list_of(option("skip_locked", "on"), option("truncate", "off"), option("index_cleanup", "on"),
              makeDefElem(pstrdup("parallel"), as_node(makeInteger(0)), -1));
#if PG_VERSION_NUM >= 160000
  statement->options = lappend(statement->options, option("skip_database_stats", "on"));
#endif
  statement->rels = list_of(makeVacuumRelation(nullptr, objects.parts, NIL),
                            makeVacuumRelation(nullptr, objects.sealed, NIL));
  StartTransactionCommand();
  PushActiveSnapshot(GetTransactionSnapshot());
  ExecVacuum(make_parsestate(nullptr), statement, true);
  if (ActiveSnapshotSet()) PopActiveSnapshot();
  CommitTransactionCommand();
}

// The worker's memory of one rollup.
class Ward {
 public:
  explicit Ward(const Objects& objects) : objects_(objects) {}

  [[nodiscard]] Oid parts() const { return objects_.parts; }

  // Whether it had work.
  bool tend() {
    if (GetCurrentTimestamp() < rests_until_) return false;
    const bool may_read_source = GetCurrentTimestamp() >= source_rests_until_;
    const Compacted done = compact_once(may_read_source);
    // Under endless updates, reading the source takes at most a quarter of the time.
    if (may_read_source) source_rests_until_ = rest_after(done.microseconds_on_source);
    dead_rows_ += done.rows_removed;
    constexpr int64 worth_a_vacuum = 2000;
    if (dead_rows_ >= worth_a_vacuum && GetCurrentTimestamp() >= vacuum_rests_until_) {
      const TimestampTz start = GetCurrentTimestamp();
      MemoryContextSwitchTo(PortalContext);
      vacuum_storage(objects_);
      vacuum_rests_until_ = rest_after(3 * (GetCurrentTimestamp() - start));
      dead_rows_ = 0;
    }
    return done.rows_removed > 0 || (done.has_stale_groups && !may_read_source);
  }

 private:
  static TimestampTz rest_after(int64 microseconds) {
    return GetCurrentTimestamp() + std::min(3 * microseconds, longest_pause);
  }

  Compacted compact_once(bool may_read_source) {
    Compacted done;
    SetCurrentStatementStartTimestamp();
    StartTransactionCommand();
    PushActiveSnapshot(GetTransactionSnapshot());
    pgstat_report_activity(STATE_RUNNING, "compacting a rollup");
    // It gives way before a deadlock could cost somebody else's transaction.
    constexpr int patience_ms = 100;
    const ErrorData* error = attempt(patience_ms, [&] {
      if (!try_lock_compaction(parts())) return;
      done = compact(parts(), {.on_source = may_read_source ? Effort::unlimited : 0,
                               .reports_progress = true});
    });
    if (report_failure(error != nullptr ? error : done.error, parts()))
      rests_until_ = GetCurrentTimestamp() + longest_pause;
    PopActiveSnapshot();
    CommitTransactionCommand();
    return done;
  }

  Objects objects_;
  TimestampTz rests_until_ = 0;
  int64 dead_rows_ = 0;
  TimestampTz source_rests_until_ = 0;
  TimestampTz vacuum_rests_until_ = 0;
};

bool tend_all(PlainArray<Ward>& wards) {
  StartTransactionCommand();
  MemoryContextSwitchTo(PortalContext);
  const PlainArray<Objects> rollups = all_rollups();
  CommitTransactionCommand();
  bool had_work = false;
  for (const Objects& objects : rollups) {
    MemoryContextSwitchTo(TopMemoryContext);
    if (std::ranges::count(wards, objects.parts, &Ward::parts) == 0) wards.push_back(Ward(objects));
    had_work |= std::ranges::find(wards, objects.parts, &Ward::parts)->tend();
  }
  MemoryContextSwitchTo(TopMemoryContext);
  MemoryContextReset(PortalContext);
  return had_work;
}

// Whatever the database's own settings are. A lost compaction loses nothing.
void set_up_session() {
  for (const auto& [name, value] : {
         std::pair{"default_transaction_isolation", "read committed"},
             {"default_transaction_read_only", "off"}, {"synchronous_commit", "off"},
             {"max_parallel_workers_per_gather", "0"},
#if PG_VERSION_NUM >= 170000
             {"transaction_timeout", "0"},
#endif
         {
           "search_path", "pg_catalog, pg_temp"
         }
       }) {
    SetConfigOption(name, value, PGC_SUSET, PGC_S_OVERRIDE);
  }
}

}  // namespace

// Like autovacuum, it connects as a superuser and does each rollup's work as the owner.
extern "C" [[gnu::visibility("default")]] void sketches_rollup_worker(Datum database) {
  pqsignal(SIGTERM, die);
  BackgroundWorkerUnblockSignals();
  BackgroundWorkerInitializeConnectionByOid(DatumGetObjectId(database), InvalidOid, 0);
  const LOCKTAG tag = presence();
  if (LockAcquire(&tag, ExclusiveLock, true, true) == LOCKACQUIRE_NOT_AVAIL) return;
  set_up_session();
  PortalContext = AllocSetContextCreate(TopMemoryContext, "rollup worker", ALLOCSET_DEFAULT_SIZES);

  PlainArray<Ward> wards;
  for (TimestampTz last_work = GetCurrentTimestamp();
       GetCurrentTimestamp() - last_work < idle_life;) {
    WaitLatch(MyLatch, WL_TIMEOUT | WL_EXIT_ON_PM_DEATH, round_ms, PG_WAIT_EXTENSION);
    CHECK_FOR_INTERRUPTS();
    if (tend_all(wards)) last_work = GetCurrentTimestamp();
    pgstat_report_stat(false);
    pgstat_report_activity(STATE_IDLE, nullptr);
  }
}

bool summon_worker() {
  static TimestampTz last_start = 0;
  if (RecoveryInProgress()) return false;
  if (GetCurrentTimestamp() - last_start < idle_life) return true;
  const LOCKTAG tag = presence();
  int holders = 0;
  GetLockConflicts(&tag, ShareLock, &holders);
  if (holders > 0) return true;

  BackgroundWorker worker{};
  strlcpy(worker.bgw_name, "sketches rollup worker", BGW_MAXLEN);
  strlcpy(worker.bgw_type, worker.bgw_name, BGW_MAXLEN);
  strlcpy(worker.bgw_library_name, "sketches", BGW_MAXLEN);
  strlcpy(worker.bgw_function_name, "sketches_rollup_worker", BGW_MAXLEN);
  worker.bgw_flags = BGWORKER_SHMEM_ACCESS | BGWORKER_BACKEND_DATABASE_CONNECTION;
  worker.bgw_start_time = BgWorkerStart_RecoveryFinished;
  worker.bgw_restart_time = BGW_NEVER_RESTART;
  worker.bgw_main_arg = ObjectIdGetDatum(MyDatabaseId);
  if (!RegisterDynamicBackgroundWorker(&worker, nullptr)) return false;
  last_start = GetCurrentTimestamp();
  return true;
}

bool report_failure(const ErrorData* error, Oid parts) {
  if (error == nullptr || error->sqlerrcode == ERRCODE_LOCK_NOT_AVAILABLE) return false;
  // To the log alone: it may tell of rows that this session has no right to.
  ereport(LOG_SERVER_ONLY, errcode(error->sqlerrcode),
          errmsg("could not compact \"%s\": %s", exists(parts) ? get_rel_name(parts) : "a rollup",
                 error->message));
  return true;
}

}  // namespace sketches::pg::rollup
