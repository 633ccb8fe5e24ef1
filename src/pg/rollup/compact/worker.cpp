// Compaction in the background. A database's writers wake its worker, which stays for as long as it
// finds work and no other database waits for one.
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/compact/giving_way.hpp"
#include "pg/rollup/compact/vacuum.hpp"
#include "pg/rollup/log/log.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/worker_slots.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <pgstat.h>
#include <postmaster/bgworker.h>
#include <postmaster/interrupt.h>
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
// How long a busy worker keeps its slot while other databases wait.
constexpr int64 longest_turn = USECS_PER_SEC;
constexpr int64 longest_pause = 3 * USECS_PER_SEC;

// The worker's lock timeout. It expires before a deadlock could abort somebody else's transaction.
constexpr int lock_timeout_ms = 100;

template <class Work>
void in_transaction(const Work& work) {
  SetCurrentStatementStartTimestamp();
  StartTransactionCommand();
  PushActiveSnapshot(GetTransactionSnapshot());
  work();
  PopActiveSnapshot();
  CommitTransactionCommand();
}

// Call it in a transaction.
void report_activity(const char* work, const Objects& objects) {
  if (exists(objects.view))
    pgstat_report_activity(STATE_RUNNING, psprintf("%s rollup %s", work, sql_name(objects.view)));
}

// When one rollup is next due for each kind of work.
class Schedule {
 public:
  explicit Schedule(const Objects& objects) : objects_(objects) {}

  [[nodiscard]] Oid parts() const { return objects_.parts; }

  // Returns whether the rollup had work.
  bool do_due_work() {
    if (GetCurrentTimestamp() < rests_until_) return false;
    const bool may_read_source = GetCurrentTimestamp() >= source_rests_until_;
    const Compacted done = compact_once(may_read_source);
    // Under endless updates, reading the source takes at most a quarter of the time.
    if (may_read_source && !done.has_more_slices)
      source_rests_until_ = rest_after(done.microseconds_on_source);
    // A query that has failed will likely fail again, however long it takes.
    if (done.error != nullptr)
      source_rests_until_ = GetCurrentTimestamp() + 3 * done.microseconds_on_source;
    vacuum_log_if_due(done.entries_drained);
    dead_rows_ += done.rows_removed;
    constexpr int64 worth_a_vacuum = 2000;
    if (dead_rows_ >= worth_a_vacuum && GetCurrentTimestamp() >= vacuum_rests_until_) {
      const TimestampTz start = GetCurrentTimestamp();
      MemoryContextSwitchTo(PortalContext);
      vacuum_groups(objects_,
                    [](const Objects& objects) { report_activity("vacuuming", objects); });
      vacuum_rests_until_ = rest_after(3 * (GetCurrentTimestamp() - start));
      dead_rows_ = 0;
    }
    return done.rows_removed + done.entries_drained > 0 || done.has_due_periods ||
           done.has_more_slices || gave_way_ || (done.has_stale_groups && !may_read_source);
  }

 private:
  static TimestampTz rest_after(int64 microseconds) {
    return GetCurrentTimestamp() + std::min(3 * microseconds, longest_pause);
  }

  // Every read scans all of the log's pages. So the log is truncated once a burst of writes is
  // over.
  void vacuum_log_if_due(int64 entries_drained) {
    constexpr int64 worth_a_vacuum = 5000;
    constexpr int64 between_shrinkings = 5 * USECS_PER_SEC;
    dead_entries_ += entries_drained;
    may_have_grown_ |= entries_drained > 0;
    const TimestampTz start = GetCurrentTimestamp();
    const bool shrinks = (may_have_grown_ && entries_drained == 0) || start > shrinks_again_at_;
    if ((dead_entries_ < worth_a_vacuum && !shrinks) || start < log_rests_until_) return;
    const auto vacuum = [&] {
      const Rollup* rollup = Rollup::find(parts());
      if (rollup == nullptr ||
          (dead_entries_ < worth_a_vacuum && Log::pages_of(*rollup) <= Log::most_idle_pages))
        return;
      vacuum_log(*rollup, shrinks);
      dead_entries_ = 0;
    };
    in_transaction(
        [&] { report_failure(try_in_subtransaction(lock_timeout_ms, vacuum), parts()); });
    log_rests_until_ = rest_after(3 * (GetCurrentTimestamp() - start));
    if (!shrinks) return;
    may_have_grown_ = false;
    shrinks_again_at_ = start + between_shrinkings;
  }

  Compacted compact_once(bool may_read_source) {
    Compacted done;
    in_transaction([&] {
      report_activity("compacting", objects_);
      const TimestampTz start = GetCurrentTimestamp();
      gave_way_ = false;
      const ErrorData* error = try_in_subtransaction(lock_timeout_ms, [&] {
        const Rollup* rollup = try_lock_compaction(parts()) ? Rollup::find(parts()) : nullptr;
        if (rollup == nullptr) return;
        const bool reads_source = may_read_source && has_marks(*rollup);
        run_giving_way(*rollup, reads_source, gave_way_, [&] {
          done =
              compact(parts(), {.on_source = reads_source ? Effort::unlimited : 0,
                                .reports_progress = true,
                                .works_in_slices = true,
                                .microseconds_on_tiers = may_read_source ? USECS_PER_SEC / 5 : -1});
        });
      });
      if (gave_way_) done.microseconds_on_source = GetCurrentTimestamp() - start;
      if (report_failure(error != nullptr ? error : done.error, parts()))
        rests_until_ = GetCurrentTimestamp() + longest_pause;
    });
    return done;
  }

  Objects objects_;
  TimestampTz rests_until_ = 0;
  bool gave_way_ = false;
  int64 dead_rows_ = 0;
  int64 dead_entries_ = 0;  // in the log
  bool may_have_grown_ = true;
  TimestampTz log_rests_until_ = 0;
  TimestampTz shrinks_again_at_ = 0;
  TimestampTz source_rests_until_ = 0;
  TimestampTz vacuum_rests_until_ = 0;
};

// Whether any rollup had work.
bool run_round(PlainArray<Schedule>& schedules) {
  StartTransactionCommand();
  MemoryContextSwitchTo(PortalContext);
  const PlainArray<Registered> rollups = all_rollups();
  CommitTransactionCommand();
  bool had_work = false;
  for (const Registered& rollup : rollups) {
    const Oid parts = rollup.objects.parts;
    MemoryContextSwitchTo(TopMemoryContext);
    if (std::ranges::count(schedules, parts, &Schedule::parts) == 0)
      schedules.push_back(Schedule(rollup.objects));
    had_work |= std::ranges::find(schedules, parts, &Schedule::parts)->do_due_work();
  }
  MemoryContextSwitchTo(TopMemoryContext);
  MemoryContextReset(PortalContext);
  return had_work;
}

// Overrides the database's own settings. Commits can be asynchronous, since a compaction that is
// lost in a crash loses no data.
void set_up_session() {
  if (has_transaction_timeout)
    SetConfigOption("transaction_timeout", "0", PGC_USERSET, PGC_S_OVERRIDE);
  for (const auto& [name, value] : {std::pair{"default_transaction_isolation", "read committed"},
                                    {"default_transaction_read_only", "off"},
                                    {"synchronous_commit", "off"},
                                    {"max_parallel_workers_per_gather", "0"},
                                    {"search_path", "pg_catalog, pg_temp"}}) {
    SetConfigOption(name, value, PGC_SUSET, PGC_S_OVERRIDE);
  }
}

}  // namespace

// Like autovacuum, it connects as a superuser and does each rollup's work as the owner.
extern "C" [[gnu::visibility("default")]] void sketches_rollup_worker(Datum database) {
  if (!claim_worker_slot(DatumGetObjectId(database))) return;
  pqsignal(SIGTERM, die);
  pqsignal(SIGHUP, SignalHandlerForConfigReload);
  BackgroundWorkerUnblockSignals();
  // Clear the wakeup before connecting, or a database that refuses connections would queue up for
  // ever.
  take_wakeup();
  BackgroundWorkerInitializeConnectionByOid(DatumGetObjectId(database), InvalidOid, 0);
  set_up_session();
  PortalContext = AllocSetContextCreate(TopMemoryContext, "rollup worker", ALLOCSET_DEFAULT_SIZES);

  PlainArray<Schedule> schedules;
  const TimestampTz start = GetCurrentTimestamp();
  for (TimestampTz last_work = start; GetCurrentTimestamp() - last_work < idle_life;) {
    // A writer wakes the worker just before it commits, so this wait must come before the round.
    const bool was_woken = take_wakeup();
    WaitLatch(MyLatch, WL_TIMEOUT | WL_EXIT_ON_PM_DEATH, round_ms, PG_WAIT_EXTENSION);
    CHECK_FOR_INTERRUPTS();
    if (std::exchange(ConfigReloadPending, 0) != 0) ProcessConfigFile(PGC_SIGHUP);
    const bool had_work = run_round(schedules);
    if (had_work || was_woken) last_work = GetCurrentTimestamp();
    pgstat_report_stat(false);
    pgstat_report_activity(STATE_IDLE, nullptr);
    if (is_worker_slot_wanted() && (!had_work || GetCurrentTimestamp() - start > longest_turn)) {
      if (had_work) ask_for_another_turn();
      return;
    }
  }
}

}  // namespace sketches::pg::rollup
