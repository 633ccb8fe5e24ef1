#include "pg/rollup/serializable.hpp"

#include "pg/rollup/log/log.hpp"
#include "pg/rollup/storage.hpp"

extern "C" {
#include <access/subtrans.h>
#include <storage/predicate.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {

void note_serializable_read(const Rollup& rollup) {
  if (!IsolationIsSerializable()) return;
  Snapshot snapshot = GetActiveSnapshot();
  Relation sealed = table_open(rollup.objects.history, AccessShareLock);
  PredicateLockRelation(sealed, snapshot);
  // SnapshotAny finds all that writers have appended since the snapshot. Even if compaction has
  // deleted it, vacuum must keep it while the snapshot is held.
  const auto check = [&](const auto& row) {
    const TransactionId writer = writer_of(row.slot);
    if (XidInMVCCSnapshot(writer, snapshot) && !TransactionIdIsCurrentTransactionId(writer))
      CheckForSerializableConflictOut(sealed, SubTransGetTopmostTransaction(writer), snapshot);
  };
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  for (const Level level : pending_levels) parts.scan(SnapshotAny, level, check);
  parts.close();
  if (rollup.has_log()) {
    Log log(rollup, AccessShareLock);
    log.scan(SnapshotAny, check);
    log.close();
  }
  table_close(sealed, AccessShareLock);
}

void note_serializable_write(const Rollup& rollup) {
  if (!IsolationIsSerializable()) return;
  Relation sealed = table_open(rollup.objects.history, AccessShareLock);
  CheckForSerializableConflictIn(sealed, nullptr, InvalidBlockNumber);
  table_close(sealed, AccessShareLock);
}

}  // namespace sketches::pg::rollup
