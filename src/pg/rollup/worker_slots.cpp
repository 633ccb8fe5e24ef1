#include "pg/rollup/worker_slots.hpp"

#include <optional>

#include "pg/rollup/shared_memory.hpp"

extern "C" {
#include <access/xlog.h>
#include <miscadmin.h>
#include <postmaster/bgworker.h>
#include <storage/ipc.h>
#include <utils/guc.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr int most_workers = 64;
constexpr int most_waiting = 512;
// A worker that has not started within this time never will. If a database has queued for this
// long, its writers compact by themselves.
constexpr int64 longest_wait = 10 * USECS_PER_SEC;

// A longer round means that the worker is busy with one rollup, while the other logs pile up.
constexpr int64 longest_round = 2 * USECS_PER_SEC;

int max_workers = 2;

struct Slot {
  Oid database;
  int process;          // the worker's PID, or 0 until it has started
  TimestampTz seen_at;  // when it was reserved, or when the worker began its last round
  bool has_wakeup;

  [[nodiscard]] bool is_free(TimestampTz now) const {
    return database == InvalidOid || (process == 0 && now - seen_at > longest_wait);
  }
};

struct Waiter {
  Oid database;
  TimestampTz since;
};

struct SharedSlots {
  static constexpr const char* name = "sketches worker slots";

  std::array<Slot, most_workers> slots;
  std::array<Waiter, most_waiting> waiters;  // the first has waited longest
  int waiter_count;

  Slot* slot_of(Oid database, TimestampTz now) {
    Slot* slot = std::ranges::find_if(
        slots, [=](const Slot& one) { return one.database == database && !one.is_free(now); });
    return slot != slots.end() ? slot : nullptr;
  }

  // Returns when the database joined the queue, or nothing if the queue is full.
  std::optional<TimestampTz> enqueue(Oid database, TimestampTz now) {
    for (const Waiter& waiter : std::span(waiters).first(waiter_count)) {
      if (waiter.database == database) return waiter.since;
    }
    if (waiter_count == most_waiting) return std::nullopt;
    waiters[waiter_count++] = {database, now};
    return now;
  }

  // Reserves a free slot for the database that has waited longest, and returns that, if any.
  Oid admit_next(TimestampTz now) {
    if (waiter_count == 0) return InvalidOid;
    for (Slot& slot : std::span(slots).first(max_workers)) {
      if (!slot.is_free(now)) continue;
      slot = {waiters[0].database, 0, now, false};
      std::shift_left(waiters.begin(), waiters.begin() + waiter_count--, 1);
      return slot.database;
    }
    return InvalidOid;
  }
};

template <class Work>
auto with_slots(const Work& work) {
  const TimestampTz now = GetCurrentTimestamp();
  return with_shared<SharedSlots>([&](SharedSlots& shared) { return work(shared, now); });
}

bool register_worker(Oid database) {
  BackgroundWorker worker{};
  strlcpy(worker.bgw_name, "sketches rollup worker", BGW_MAXLEN);
  strlcpy(worker.bgw_type, worker.bgw_name, BGW_MAXLEN);
  strlcpy(worker.bgw_library_name, "sketches", BGW_MAXLEN);
  strlcpy(worker.bgw_function_name, "sketches_rollup_worker", BGW_MAXLEN);
  worker.bgw_flags = BGWORKER_SHMEM_ACCESS | BGWORKER_BACKEND_DATABASE_CONNECTION;
  worker.bgw_start_time = BgWorkerStart_RecoveryFinished;
  worker.bgw_restart_time = BGW_NEVER_RESTART;
  worker.bgw_main_arg = ObjectIdGetDatum(database);
  return RegisterDynamicBackgroundWorker(&worker, nullptr);
}

// Starts workers for as many waiting databases as there are free slots. If the server has no
// process to spare for one, that database goes to the back of the queue.
void start_workers() {
  while (const Oid database = with_slots(
             [](SharedSlots& shared, TimestampTz now) { return shared.admit_next(now); })) {
    if (register_worker(database)) continue;
    with_slots([=](SharedSlots& shared, TimestampTz now) {
      if (Slot* slot = shared.slot_of(database, now)) *slot = {};
      return shared.enqueue(database, now);
    });
    return;
  }
}

Slot* own_slot = nullptr;

void pass_slot_on(int /*exit_code*/, Datum /*argument*/) {
  with_slots([](SharedSlots& shared, TimestampTz now) {
    if (own_slot->has_wakeup) shared.enqueue(own_slot->database, now);
    return *own_slot = {};
  });
  start_workers();
}

}  // namespace

void define_worker_settings() {
  DefineCustomIntVariable("sketches.max_workers",
                          "The most workers that compact rollups, in all databases together.",
                          nullptr, &max_workers, max_workers, 0, most_workers, PGC_SIGHUP, 0,
                          nullptr, nullptr, nullptr);
}

bool wake_worker() {
  if (RecoveryInProgress() || max_workers == 0) return false;
  const bool comes_soon = with_slots([](SharedSlots& shared, TimestampTz now) {
    if (Slot* slot = shared.slot_of(MyDatabaseId, now)) return slot->has_wakeup = true;
    const auto since = shared.enqueue(MyDatabaseId, now);
    return since && now - *since <= longest_wait;
  });
  start_workers();
  return with_slots([=](SharedSlots& shared, TimestampTz now) {
    const bool has_any_worker =
        std::ranges::any_of(shared.slots, [=](const Slot& slot) { return !slot.is_free(now); });
    const Slot* slot = shared.slot_of(MyDatabaseId, now);
    if (slot == nullptr) return comes_soon && has_any_worker;
    return slot->process == 0 || now - slot->seen_at <= longest_round;
  });
}

bool claim_worker_slot(Oid database) {
  own_slot = with_slots([=](SharedSlots& shared, TimestampTz now) -> Slot* {
    Slot* slot = shared.slot_of(database, now);
    if (slot == nullptr || slot->process != 0) return nullptr;
    slot->process = MyProcPid;
    return slot;
  });
  if (own_slot != nullptr) on_shmem_exit(pass_slot_on, 0);
  return own_slot != nullptr;
}

bool take_wakeup() {
  return with_slots([](SharedSlots&, TimestampTz now) {
    own_slot->seen_at = now;
    return std::exchange(own_slot->has_wakeup, false);
  });
}

bool is_worker_slot_wanted() {
  return with_slots([](SharedSlots& shared, TimestampTz) {
    return shared.waiter_count > 0 || own_slot - shared.slots.data() >= max_workers;
  });
}

void ask_for_another_turn() {
  with_slots([](SharedSlots&, TimestampTz) { return own_slot->has_wakeup = true; });
}

}  // namespace sketches::pg::rollup
