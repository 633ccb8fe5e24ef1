// The union of two sorted lists of fingerprints.
#pragma once

#include <cstdint>
#include <span>

#include "core/base/memory.hpp"

namespace sketches::bloom {

UnsetVector<uint64_t> sorted_union(std::span<const uint64_t> a, std::span<const uint64_t> b);

}  // namespace sketches::bloom
