// What the core needs from the program around it. The server binding and the tests each define it.
#pragma once

#if defined(SKETCHES_CORE) && defined(POSTGRES_H)
#error "the core must build without PostgreSQL"
#endif

#include <cstddef>

namespace sketches {
namespace host {

// Memory comes from the host's current arena, so change an object only while the arena that it was
// built in is current. Throws when there is none left.
void* allocate(size_t bytes);
// Allocates in the arena that holds `neighbour`.
void* allocate_beside(void* neighbour, size_t bytes);
void release(void* memory) noexcept;

// Throws if the user has cancelled the work.
void check_interrupts();

}  // namespace host

// For the body of a long loop whose steps are too short to check at each one. `step` must move by
// one each time: an offset in bytes could pass over its turn.
inline void poll_interrupts(size_t step) {
  if (step % 4096 == 4095) host::check_interrupts();
}

}  // namespace sketches
