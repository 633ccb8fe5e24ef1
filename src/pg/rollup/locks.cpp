#include "pg/rollup/locks.hpp"

#include "pg/rollup/session.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <storage/lmgr.h>
}

namespace sketches::pg::rollup {

namespace {

// Takes all of the locks, or returns the one that it could not get in time. With a `first`, it
// waits only for that one.
const WantedLock* try_to_lock(std::span<const WantedLock> locks, int timeout_ms,
                              const WantedLock* first) {
  const WantedLock* volatile awaited = first;
  ErrorData* error = try_in_subtransaction(timeout_ms, [&] {
    if (first != nullptr) LockRelationOid(first->relation, first->mode);
    for (const WantedLock& lock : locks) {
      awaited = &lock;
      if (first == nullptr) {
        LockRelationOid(lock.relation, lock.mode);
      } else if (!ConditionalLockRelationOid(lock.relation, lock.mode)) {
        ereport(ERROR, errcode(ERRCODE_LOCK_NOT_AVAILABLE), errmsg("a relation is locked"));
      }
    }
  });
  if (error != nullptr && error->sqlerrcode != ERRCODE_LOCK_NOT_AVAILABLE) ReThrowError(error);
  return error != nullptr ? awaited : nullptr;
}

// It holds nothing meanwhile, since the holders may yet need any lock.
void wait_for_holders(const WantedLock& lock) {
  // Waiting for this weaker lock cancels an autovacuum, and doesn't block writers.
  LockRelationOid(lock.relation, ShareUpdateExclusiveLock);
  UnlockRelationOid(lock.relation, ShareUpdateExclusiveLock);
  LOCKTAG tag;
  SET_LOCKTAG_RELATION(tag, MyDatabaseId, lock.relation);
  WaitForLockers(tag, lock.mode, false);
}

}  // namespace

void lock_without_holding_up(std::span<const WantedLock> locks) {
  constexpr int longest_timeout_ms = 60'000;
  for (int timeout_ms = 100;; timeout_ms = std::min(2 * timeout_ms, longest_timeout_ms)) {
    const WantedLock* busy = try_to_lock(locks, timeout_ms, nullptr);
    if (busy == nullptr) return;
    wait_for_holders(*busy);
    if (busy == locks.data()) continue;
    // Its holders may have been waiting for an earlier lock of ours, as a writer does that goes on
    // to read the view.
    busy = try_to_lock(locks, timeout_ms, busy);
    if (busy == nullptr) return;
    wait_for_holders(*busy);
  }
}

bool holds_lock(Oid relation, LOCKMODE mode) {
  LOCKTAG tag;
  SET_LOCKTAG_RELATION(tag, MyDatabaseId, relation);
  return holds_lock(tag, mode);
}

}  // namespace sketches::pg::rollup
