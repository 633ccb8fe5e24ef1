// The core's memory and interrupts, from the server.
#include "pg/server/boundary.hpp"

extern "C" {
#include <miscadmin.h>
#include <utils/memutils.h>
}

namespace sketches::host {
namespace {

void* allocate_in(MemoryContext context, size_t bytes) {
  // A ServerError leaves ErrorContext current, and the server resets it after the error.
  Assert(context != ErrorContext);
  // Most uninterruptible passes over a large sketch, such as a copy, begin with an allocation.
  constexpr size_t large = size_t{1} << 20;
  if (bytes >= large) check_interrupts();
  // With a valid size and NO_OOM the server can't raise an error here, so this needs no guard.
  void* memory =
      AllocHugeSizeIsValid(bytes)
          ? MemoryContextAllocExtended(context, bytes, MCXT_ALLOC_HUGE | MCXT_ALLOC_NO_OOM)
          : nullptr;
  if (memory == nullptr) fail(Cause::no_memory, "out of memory for %zu bytes of a sketch", bytes);
  return memory;
}

}  // namespace

void* allocate(size_t bytes) { return allocate_in(CurrentMemoryContext, bytes); }

void* allocate_beside(void* neighbour, size_t bytes) {
  return allocate_in(GetMemoryChunkContext(neighbour), bytes);
}

void release(void* memory) noexcept { pfree(memory); }

void check_interrupts() {
  if (INTERRUPTS_PENDING_CONDITION()) pg::guarded([] { ProcessInterrupts(); });
}

}  // namespace sketches::host
