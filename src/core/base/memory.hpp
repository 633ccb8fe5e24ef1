// The standard containers, in the host's memory.
#pragma once

#include <string>
#include <vector>

#include "core/base/host.hpp"

namespace sketches {

template <class T>
struct Allocator {
  using value_type = T;
  Allocator() = default;
  template <class U>
  Allocator(const Allocator<U>& /*other*/) noexcept {}  // NOLINT(google-explicit-constructor)
  T* allocate(size_t count) { return static_cast<T*>(host::allocate(count * sizeof(T))); }
  void deallocate(T* memory, size_t /*count*/) noexcept { host::release(memory); }
  bool operator==(const Allocator& /*other*/) const noexcept { return true; }
};

template <class T>
using Vector = std::vector<T, Allocator<T>>;

// Leaves new elements unset, for large arrays that are about to be filled.
template <class T>
struct UnsetAllocator : Allocator<T> {
  using Allocator<T>::Allocator;
  template <class U>
  void construct(U* element) {
    new (element) U;
  }
};

template <class T>
using UnsetVector = std::vector<T, UnsetAllocator<T>>;

using Text = std::basic_string<char, std::char_traits<char>, Allocator<char>>;

}  // namespace sketches
