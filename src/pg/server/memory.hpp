// C++ objects in the server's memory contexts.
#pragma once

#include <new>

#include "pg/server/postgres.hpp"

namespace sketches::pg {

// Makes a memory context the current arena.
class MemoryScope {
 public:
  explicit MemoryScope(MemoryContext context) : outer_(MemoryContextSwitchTo(context)) {}
  MemoryScope(const MemoryScope&) = delete;
  MemoryScope& operator=(const MemoryScope&) = delete;
  ~MemoryScope() { MemoryContextSwitchTo(outer_); }

 private:
  MemoryContext outer_;
};

// An object that lives as long as the context. Its destructor never runs, and needn't: all that it
// owns is in the context too.
template <class T, class... Arguments>
T* make_in(MemoryContext context, Arguments&&... arguments) {
  static_assert(alignof(T) <= MAXIMUM_ALIGNOF);
  const MemoryScope scope(context);
  return new (host::allocate(sizeof(T))) T(std::forward<Arguments>(arguments)...);
}

}  // namespace sketches::pg
