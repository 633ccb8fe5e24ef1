#include "pg/rollup/locks.hpp"

#include "pg/rollup/session.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <storage/lmgr.h>
}

namespace sketches::pg::rollup {

void lock_without_holding_up(std::span<const WantedLock> locks) {
  // This weaker lock gets any vacuum out of the way first, and doesn't block writers.
  for (const WantedLock& lock : locks) LockRelationOid(lock.relation, ShareUpdateExclusiveLock);
  constexpr int longest_timeout_ms = 60'000;
  for (int lock_timeout_ms = 100;;
       lock_timeout_ms = std::min(2 * lock_timeout_ms, longest_timeout_ms)) {
    const WantedLock* volatile awaited = nullptr;
    ErrorData* error = try_in_subtransaction(lock_timeout_ms, [&] {
      for (const WantedLock& lock : locks) {
        awaited = &lock;
        LockRelationOid(lock.relation, lock.mode);
      }
    });
    if (error == nullptr) return;
    if (error->sqlerrcode != ERRCODE_LOCK_NOT_AVAILABLE) ReThrowError(error);
    LOCKTAG tag;
    SET_LOCKTAG_RELATION(tag, MyDatabaseId, awaited->relation);
    WaitForLockers(tag, awaited->mode, false);
  }
}

bool holds_lock(Oid relation, LOCKMODE mode) {
  LOCKTAG tag;
  SET_LOCKTAG_RELATION(tag, MyDatabaseId, relation);
  return holds_lock(tag, mode);
}

}  // namespace sketches::pg::rollup
