#include "pg/rollup/write/subtransactions.hpp"

#include "pg/server/postgres.hpp"

extern "C" {
#include <access/xact.h>
#include <utils/memutils.h>
}

namespace sketches::pg::rollup {
namespace {

size_t bytes_in_use(MemoryContext memory) {
  MemoryContextCounters counters{};
  memory->methods->stats(memory, nullptr, nullptr, &counters, false);
  return counters.totalspace - counters.freespace;
}

size_t bytes_when_empty = 0;

// At commit, the server deletes a subtransaction's context only if it is freshly reset.
void on_subtransaction(SubXactEvent event, SubTransactionId /*ending*/, SubTransactionId /*parent*/,
                       void* /*argument*/) {
  MemoryContext memory = CurTransactionContext;
  if (event == SUBXACT_EVENT_COMMIT_SUB && !memory->isReset && memory->firstchild == nullptr &&
      memory->reset_cbs == nullptr && bytes_in_use(memory) == bytes_when_empty) {
    MemoryContextReset(memory);
  }
}

}  // namespace

void free_empty_subtransaction_memory() {
  if (bytes_when_empty > 0) return;
  MemoryContext empty =
      AllocSetContextCreate(CurrentMemoryContext, "empty", ALLOCSET_DEFAULT_SIZES);
  RegisterSubXactCallback(on_subtransaction, nullptr);
  bytes_when_empty = bytes_in_use(empty);
  MemoryContextDelete(empty);
}

}  // namespace sketches::pg::rollup
