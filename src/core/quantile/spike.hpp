// Timeouts, caps and defaults put much of the weight on one round number. The stored buckets don't
// say where, but a bucket that towers over its neighbours most likely has its excess there.
#pragma once

#include <optional>

#include "core/base/float_order.hpp"

namespace sketches::quantile {

struct Spike {
  FloatKey key;
  uint64_t count;
};

// For a bucket of `count` values within these keys, beside buckets of `below` and `above` values.
// `extreme` is the sketch's minimum or maximum, if the bucket holds it.
std::optional<Spike> find_spike(KeyRange keys, uint64_t count, uint64_t below, uint64_t above,
                                std::optional<FloatKey> extreme);

// The same for whole microseconds, which people make round in seconds.
std::optional<Spike> find_spike_in_microseconds(KeyRange keys, uint64_t count, uint64_t below,
                                                uint64_t above, std::optional<FloatKey> extreme);

}  // namespace sketches::quantile
