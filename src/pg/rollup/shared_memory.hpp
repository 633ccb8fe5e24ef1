// Small structures that all of the server's processes share. The library needs no preloading, so
// they come from the 100 kB that the server keeps to spare.
#pragma once

#include "pg/server/postgres.hpp"

extern "C" {
#include <storage/lwlock.h>
#include <storage/shmem.h>
#include <storage/spin.h>
}

namespace sketches::pg::rollup {

template <class State>
struct Shared {
  // The first process to attach zeroes the state.
  static Shared& attach() {
    static Shared* attached = nullptr;
    if (attached != nullptr) return *attached;
    LWLockAcquire(AddinShmemInitLock, LW_EXCLUSIVE);
    bool exists = false;
    auto* found = static_cast<Shared*>(ShmemInitStruct(State::name, sizeof(Shared), &exists));
    if (!exists) {
      new (found) Shared{};
      SpinLockInit(&found->mutex);
    }
    LWLockRelease(AddinShmemInitLock);
    return *(attached = found);
  }

  slock_t mutex;
  State state;
};

// Returns `work(state)`, which runs under a spinlock and so must neither wait nor fail.
template <class State, class Work>
auto with_shared(const Work& work) {
  Shared<State>& shared = Shared<State>::attach();
  SpinLockAcquire(&shared.mutex);
  const auto result = work(shared.state);
  SpinLockRelease(&shared.mutex);
  return result;
}

}  // namespace sketches::pg::rollup
