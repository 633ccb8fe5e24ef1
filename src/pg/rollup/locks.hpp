// Strong locks on busy relations.
#pragma once

#include "pg/rollup/catalog/relations.hpp"

extern "C" {
#include <storage/lock.h>
}

namespace sketches::pg::rollup {

struct WantedLock {
  Oid relation;
  LOCKMODE mode;
};

// Takes all the locks. A request that waits for a long transaction blocks everyone queued behind
// it, so this soon leaves the queue, waits for the holders outside it, and tries again.
void lock_without_holding_up(std::span<const WantedLock> locks);

// Whether this transaction holds the lock, in that mode or a stronger one.
using pg::holds_lock;
bool holds_lock(Oid relation, LOCKMODE mode);

}  // namespace sketches::pg::rollup
