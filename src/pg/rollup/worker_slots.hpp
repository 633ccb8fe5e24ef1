// Which databases have a worker. The whole server has at most sketches.max_workers, each in one
// database, and the other databases that want one wait in a queue.
#pragma once

#include "pg/server/postgres.hpp"

namespace sketches::pg::rollup {

void define_worker_settings();

// Sees to it that a worker looks at this database's rollups. False if none can be had soon.
bool wake_worker();

// The rest is for the worker itself.

// Takes the slot that was reserved for the database, and passes it on however the process exits.
// False if the reservation has lapsed. Call it before connecting, which can fail.
bool claim_worker_slot(Oid database);

// Whether wake_worker() has been called since the last take_wakeup(). Call it before each round.
bool take_wakeup();

// Whether another database waits for this slot, or sketches.max_workers no longer allows for it.
bool is_worker_slot_wanted();

// Has the database queue up again when the worker exits.
void ask_for_another_turn();

}  // namespace sketches::pg::rollup
