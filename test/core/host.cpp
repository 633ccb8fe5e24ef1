// The core's memory and interrupts, for tests and fuzzers.
#include "host.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace sketches::test {

HostState host_state;

}  // namespace sketches::test

namespace sketches::host {

using test::host_state;

void* allocate(size_t bytes) {
  void* memory = std::malloc(std::max<size_t>(bytes, 1));
  if (memory == nullptr) throw std::bad_alloc();
  host_state.bytes += malloc_usable_size(memory);
  host_state.peak_bytes = std::max(host_state.peak_bytes, host_state.bytes);
  ++host_state.allocations;
  return memory;
}

void* allocate_beside(void* /*neighbour*/, size_t bytes) { return allocate(bytes); }

void release(void* memory) noexcept {
  host_state.bytes -= malloc_usable_size(memory);
  std::free(memory);
}

void check_interrupts() {
  if (host_state.cancelled) throw test::Cancelled();
}

}  // namespace sketches::host
