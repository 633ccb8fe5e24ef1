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

}  // namespace sketches::test
