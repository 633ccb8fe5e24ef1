#include "pg/rollup/compact/giving_way.hpp"

#include "pg/rollup/compact/compaction.hpp"

extern "C" {
#include <catalog/pg_index.h>
#include <storage/latch.h>
#include <storage/proc.h>
#include <utils/timeout.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr int interval_ms = 25;

// These don't change while the timer runs.
TimeoutId timer = MAX_TIMEOUTS;
LOCKTAG own_lock;
Oid own_parts = InvalidOid;
PlainArray<Oid> own_relations;

volatile sig_atomic_t is_giving_way = 0;

// A signal handler can't take the lock manager's locks, so this reads without them. Shared memory
// stays readable, and an outdated value costs only a needless or a late interruption.
bool waits_for_us(const volatile PGPROC& process) {
  const LOCK* lock = process.waitLock;
  if (lock == nullptr) return false;
  const LOCKTAG tag = lock->tag;
  if (std::memcmp(&tag, &own_lock, sizeof(LOCKTAG)) == 0) return true;
  return tag.locktag_type == LOCKTAG_RELATION && tag.locktag_field1 == MyDatabaseId &&
         process.waitLockMode >=
             (tag.locktag_field2 == own_parts ? ShareLock : AccessExclusiveLock) &&
         std::ranges::binary_search(own_relations, tag.locktag_field2);
}

// It cancels the query, since a user's function could catch any other error and go on.
void on_timer() {
  const std::span processes(ProcGlobal->allProcs, ProcGlobal->allProcCount);
  if (std::ranges::none_of(processes, waits_for_us))
    return enable_timeout_after(timer, interval_ms);
  is_giving_way = 1;
  QueryCancelPending = 1;
  InterruptPending = 1;
  SetLatch(MyLatch);
}

// Returns whether the timer has cancelled the query.
bool stop_timer() {
  disable_timeout(timer, false);
  if (is_giving_way != 0) QueryCancelPending = 0;
  return is_giving_way != 0;
}

}  // namespace

void run_giving_way(const Rollup& rollup, bool reads_source, bool& gave_way, Callback work) {
  if (timer == MAX_TIMEOUTS) timer = RegisterTimeout(USER_TIMEOUT, on_timer);
  const Objects& objects = rollup.objects;
  own_lock = compaction_lock(objects.parts);
  own_parts = objects.parts;
  own_relations = {};
  for (const Oid table : {rollup.definition.source, objects.parts, objects.history, objects.log})
    own_relations.push_back(table);
  if (reads_source) {
    for (const Oid table : tree_of(rollup.definition.source, NoLock))
      own_relations.push_back(table);
    for (size_t i = 0, tables = own_relations.size(); i < tables; ++i) {
      for_each_catalog_row(IndexRelationId, IndexIndrelidIndexId,
                           {{Anum_pg_index_indrelid, own_relations[i]}},
                           [](HeapTuple row, TupleDesc) {
                             own_relations.push_back(form_of<FormData_pg_index>(row)->indexrelid);
                             return true;
                           });
    }
  }
  own_relations.sort_distinct();
  is_giving_way = 0;

  MemoryContext memory = CurrentMemoryContext;
  enable_timeout_after(timer, interval_ms);
  PG_TRY();
  { work(); }
  PG_CATCH();
  {
    if (!stop_timer() || geterrcode() != ERRCODE_QUERY_CANCELED) PG_RE_THROW();
    MemoryContextSwitchTo(memory);
    FlushErrorState();
    gave_way = true;
    ereport(ERROR, errcode(ERRCODE_LOCK_NOT_AVAILABLE), errmsg("another process needs its locks"));
  }
  PG_END_TRY();
  stop_timer();
}

}  // namespace sketches::pg::rollup
