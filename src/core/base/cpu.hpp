// Runs a loop with the best instructions that this processor has. One source serves every
// instruction set, so all give the same bytes.
#pragma once

namespace sketches {

#ifdef __x86_64__

// Tests switch it off to compare with the portable code.
inline bool use_avx2 = [] {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}();

template <class Loop>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto compiled_for_avx2(const Loop& loop) {
  return loop();
}

template <class Loop>
auto vectorised(const Loop& loop) {
  return use_avx2 ? compiled_for_avx2(loop) : loop();
}

#else

inline bool use_avx2 = false;

// The baseline of other 64-bit processors already has vectors and bit counting.
template <class Loop>
auto vectorised(const Loop& loop) {
  return loop();
}

#endif

}  // namespace sketches
