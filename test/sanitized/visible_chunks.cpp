// Shows ASan the bounds and the lifetime of the memory that our library gets from the server.
//
// The server cuts small chunks out of large blocks and reuses them, so ASan sees neither an overrun
// nor a use after free. But a chunk over 8 kB is a malloc() of its own, which pfree() and the reset
// of its context both pass to free(). So every chunk is made that large, and its excess poisoned.
// It stays a true chunk, which the server may free or measure.
//
// library.mk has the linker send our calls of each function F here, to __wrap_F.
#include <sanitizer/asan_interface.h>

#include <algorithm>
#include <cstring>

#include "pg/server/postgres.hpp"

extern "C" {
#include <access/detoast.h>
#include <utils/memutils.h>

decltype(MemoryContextAllocExtended) __real_MemoryContextAllocExtended;
decltype(pg_detoast_datum) __real_pg_detoast_datum;
decltype(detoast_attr_slice) __real_detoast_attr_slice;

void* __wrap_MemoryContextAllocExtended(MemoryContext context, Size size, int flags) {
  // The other kinds of context may keep and reuse a block, poison and all.
  if (!IsA(context, AllocSetContext) || !AllocSizeIsValid(size)) {
    return __real_MemoryContextAllocExtended(context, size, flags);
  }
  const Size padded = MAXALIGN(std::max<Size>(size, ALLOCSET_SEPARATE_THRESHOLD + 1));
  auto* chunk = static_cast<char*>(
      __real_MemoryContextAllocExtended(context, padded, flags | MCXT_ALLOC_HUGE));
  if (chunk != nullptr) ASAN_POISON_MEMORY_REGION(chunk + size, padded - size);
  return chunk;
}

void* __wrap_MemoryContextAlloc(MemoryContext context, Size size) {
  return __wrap_MemoryContextAllocExtended(context, size, 0);
}

void* __wrap_palloc(Size size) { return __wrap_MemoryContextAlloc(CurrentMemoryContext, size); }

void* __wrap_palloc0(Size size) { return std::memset(__wrap_palloc(size), 0, size); }

static varlena* moved_to_visible_chunk(varlena* value) {
  void* copy = std::memcpy(__wrap_palloc(VARSIZE_ANY(value)), value, VARSIZE_ANY(value));
  pfree(value);
  return static_cast<varlena*>(copy);
}

varlena* __wrap_pg_detoast_datum(varlena* value) {
  varlena* plain = __real_pg_detoast_datum(value);
  return plain == value ? value : moved_to_visible_chunk(plain);
}

varlena* __wrap_detoast_attr_slice(varlena* value, int32 offset, int32 count) {
  return moved_to_visible_chunk(__real_detoast_attr_slice(value, offset, count));
}
}
