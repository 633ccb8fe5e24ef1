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

// A request that waited for one long transaction would hold up all who come behind it. So this soon
// leaves the queue, waits for the long ones outside it, and tries again.
void lock_without_holding_up(std::span<const WantedLock> locks);

// Whether this transaction holds the lock, in that mode or a stronger one.
using pg::holds_lock;
bool holds_lock(Oid relation, LOCKMODE mode);

}  // namespace sketches::pg::rollup
