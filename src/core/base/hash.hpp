// The hash of a value's canonical bytes. Stored sketches depend on it, so it never changes.
#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/base/bytes.hpp"

static_assert(XXH_VERSION_NUMBER >= 800, "XXH3 is stable only from xxHash 0.8");

namespace sketches {

[[gnu::noinline]] inline uint64_t hash_long_bytes(Bytes bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

// Only XXH3's cases for short input are inlined. The others need so many registers that every
// caller would pay for saving them.
[[gnu::flatten]] inline uint64_t hash_bytes(Bytes bytes) {
  return bytes.size() <= 16 ? XXH3_64bits(bytes.data(), bytes.size()) : hash_long_bytes(bytes);
}

// What a family names as its `Hash`. The id is stored in every sketch.
struct Xxh3 {
  static constexpr uint8_t id = 1;

  static uint64_t of(Bytes bytes) { return hash_bytes(bytes); }
  // Reduced at compile time to the case for that length.
  template <size_t size>
  [[gnu::flatten]] static uint64_t of_fixed(const uint8_t* bytes) {
    return XXH3_64bits(bytes, size);
  }
};

template <class Hash = Xxh3, class T>
uint64_t hash_integer(T value) {
  std::array<uint8_t, sizeof(T)> bytes{};
  store<T>(bytes.data(), value);
  return Hash::template of_fixed<sizeof(T)>(bytes.data());
}

constexpr uint64_t golden_ratio = 0x9e3779b97f4a7c15;

// Output `index` (from 0) of the SplitMix64 generator: more independent bits from one hash.
constexpr uint64_t split_mix(uint64_t seed, uint64_t index) {
  uint64_t z = seed + (index + 1) * golden_ratio;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

// Anyone can choose values by their hash, and so pile them up in one place of a table. A host that
// serves strangers sets this at random, before it makes a sketch. No stored byte depends on it.
inline uint64_t table_salt = 0;

// The top bits choose the key's slot in a table in memory.
inline uint64_t scattered(uint64_t key) { return (key ^ table_salt) * golden_ratio; }

inline uint64_t salted_hash(Bytes bytes) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), table_salt);
}

}  // namespace sketches
