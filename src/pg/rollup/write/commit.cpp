#include "pg/rollup/write/commit.hpp"

#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/compact/vacuum.hpp"
#include "pg/rollup/log/log.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/worker_slots.hpp"

extern "C" {
#include <common/hashfn.h>
#include <utils/snapmgr.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

bool wants_worker = false;
List* overdue = NIL;  // the parts of some rollups, in TopTransactionContext

// True about once in `one_in` rows. It draws at random, since no session knows how much is pending,
// and many write just once.
bool is_due(int64 rows, uint32 one_in) {
  static uint32 draws = static_cast<uint32>(MyStartTimestamp);
  return murmurhash32(++draws) % one_in < rows;
}

// An old snapshot can keep vacuum from clearing the log, which slows each compaction. So the larger
// the log, the less often a writer compacts it.
bool is_worth_scanning_log(Oid parts) {
  const Rollup* rollup = Rollup::find(parts);
  return rollup != nullptr && is_due(Log::most_idle_pages, Log::pages_of(*rollup) + 1);
}

// Compacts in the committing writer, for want of a worker. It waits for no lock, and reads no more
// of the source than a commit can afford.
void compact_here(Oid parts) {
  Compacted done;
  PushActiveSnapshot(GetTransactionSnapshot());
  const ErrorData* error = try_in_subtransaction(1, [&] {
    if (!try_lock_compaction(parts) || !is_worth_scanning_log(parts)) return;
    done = compact(parts, small_effort);
    const Rollup* rollup = Rollup::find(parts);
    if (rollup == nullptr) return;
    // Without a vacuum, the storage would grow until autovacuum comes, and each compaction would
    // scan it.
    if (is_due(done.entries_drained, 4096)) vacuum_log(*rollup, false);
    if (is_due(done.rows_removed, 1024)) vacuum_small_parts(*rollup);
  });
  report_failure(error != nullptr ? error : done.error, parts);
  PopActiveSnapshot();
}

void at_end_of_transaction(XactEvent event, void* /*argument*/) {
  const bool is_ending_well = event == XACT_EVENT_PRE_COMMIT || event == XACT_EVENT_PRE_PREPARE;
  const List* due = std::exchange(overdue, NIL);
  if (!std::exchange(wants_worker, false) || !is_ending_well || wake_worker()) return;
  // Don't compact in a prepared transaction, which could hold the lock indefinitely.
  if (event == XACT_EVENT_PRE_PREPARE) return;
  for (int i = 0; i < list_length(due); ++i) compact_here(list_nth_oid(due, i));
}

}  // namespace

void listen_for_commits() {
  static bool is_listening = false;
  if (!std::exchange(is_listening, true)) RegisterXactCallback(at_end_of_transaction, nullptr);
}

void note_writes(Oid parts, int64 rows, bool has_removals) {
  listen_for_commits();
  wants_worker |= has_removals || is_due(rows, 64);
  if (!is_due(rows, 256)) return;
  wants_worker = true;
  MemoryContext outer = MemoryContextSwitchTo(TopTransactionContext);
  overdue = list_append_unique_oid(overdue, parts);
  MemoryContextSwitchTo(outer);
}

}  // namespace sketches::pg::rollup
