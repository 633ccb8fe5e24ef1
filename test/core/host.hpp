// What tests can see of the core's use of its host.
#pragma once

#include <exception>

#include "core/base/host.hpp"

namespace sketches::test {

struct Cancelled : std::exception {};

struct HostState {
  size_t bytes = 0;
  size_t peak_bytes = 0;
  size_t allocations = 0;
  bool cancelled = false;
};

extern HostState host_state;

// Stands for a memory context: its end frees all that it still holds. Memory is in no arena, and
// costs no more than malloc, while none is current.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  size_t blocks = 0;   // held now
  size_t changes = 0;  // allocations and releases so far
};

// Makes an arena the current one.
class ArenaScope {
 public:
  explicit ArenaScope(Arena& arena);
  ArenaScope(const ArenaScope&) = delete;
  ArenaScope& operator=(const ArenaScope&) = delete;
  ~ArenaScope();

 private:
  Arena* outer_;
};

}  // namespace sketches::test
