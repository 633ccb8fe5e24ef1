#include "pg/rollup/wait_point.hpp"

#include "pg/rollup/session.hpp"

namespace sketches::pg::rollup {

void wait_at([[maybe_unused]] WaitPoint point) {
#ifdef USE_ASSERT_CHECKING
  constexpr uint32 first_key = 7468;
  constexpr uint16 has_two_keys = 2;
  LOCKTAG tag;
  SET_LOCKTAG_ADVISORY(tag, MyDatabaseId, first_key, static_cast<uint32>(point), has_two_keys);
  // The worker would otherwise give up after a moment.
  const int settings = NewGUCNestLevel();
  set_local_guc("lock_timeout", "0");
  LockAcquire(&tag, ShareLock, false, false);
  LockRelease(&tag, ShareLock, false);
  AtEOXact_GUC(false, settings);
#endif
}

}  // namespace sketches::pg::rollup
