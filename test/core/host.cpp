// The core's memory and interrupts, for tests and fuzzers.
#include "host.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>
#include <unordered_map>
#include <utility>

namespace sketches::test {

HostState host_state;

namespace {

Arena* current_arena = nullptr;
// Kept apart from the blocks, since a header would hide an underrun from ASan.
std::unordered_map<void*, Arena*> arena_of_block;

Arena* arena_of(void* memory) {
  const auto found = arena_of_block.find(memory);
  return found == arena_of_block.end() ? nullptr : found->second;
}

void* allocate_in(Arena* arena, size_t bytes) {
  void* memory = std::malloc(std::max<size_t>(bytes, 1));
  if (memory == nullptr) throw std::bad_alloc();
  host_state.bytes += malloc_usable_size(memory);
  host_state.peak_bytes = std::max(host_state.peak_bytes, host_state.bytes);
  ++host_state.allocations;
  if (arena != nullptr) {
    arena_of_block[memory] = arena;
    ++arena->blocks;
    ++arena->changes;
  }
  return memory;
}

}  // namespace

Arena::~Arena() {
  for (auto next = arena_of_block.begin(); blocks > 0;) {
    const auto [memory, arena] = *next++;
    if (arena == this) host::release(memory);
  }
}

ArenaScope::ArenaScope(Arena& arena) : outer_(std::exchange(current_arena, &arena)) {}
ArenaScope::~ArenaScope() { current_arena = outer_; }

}  // namespace sketches::test

namespace sketches::host {

using test::host_state;

void* allocate(size_t bytes) { return test::allocate_in(test::current_arena, bytes); }

void* allocate_beside(void* neighbour, size_t bytes) {
  return test::allocate_in(test::arena_of(neighbour), bytes);
}

void release(void* memory) noexcept {
  if (test::Arena* arena = test::arena_of(memory)) {
    test::arena_of_block.erase(memory);
    --arena->blocks;
    ++arena->changes;
  }
  host_state.bytes -= malloc_usable_size(memory);
  std::free(memory);
}

void check_interrupts() {
  if (host_state.cancelled) throw test::Cancelled();
}

}  // namespace sketches::host
