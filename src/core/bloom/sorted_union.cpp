#include "core/bloom/sorted_union.hpp"

#include <algorithm>

namespace sketches::bloom {
namespace {

// Part of a union, a step at a time and with no branch to mispredict.
struct UnionLane {
  const uint64_t* a;
  const uint64_t* a_end;
  const uint64_t* b;
  const uint64_t* b_end;
  uint64_t* out;

  [[nodiscard]] size_t safe_steps() const { return std::min(a_end - a, b_end - b); }

  void step() {
    const uint64_t left = *a;
    const uint64_t right = *b;
    *out++ = std::min(left, right);
    a += left <= right ? 1 : 0;
    b += right <= left ? 1 : 0;
  }

  void finish() {
    for (size_t steps = 0; safe_steps() > 0; step()) poll_interrupts(steps++);
    out = std::copy(b, b_end, std::copy(a, a_end, out));
  }
};

}  // namespace

// Each step of a union waits for the one before, so the lower and upper halves go side by side.
UnsetVector<uint64_t> sorted_union(std::span<const uint64_t> a, std::span<const uint64_t> b) {
  constexpr uint64_t half = uint64_t{1} << 63;
  const size_t a_lower = std::ranges::lower_bound(a, half) - a.begin();
  const size_t b_lower = std::ranges::lower_bound(b, half) - b.begin();
  UnsetVector<uint64_t> both(a.size() + b.size());
  uint64_t* const upper_start = both.data() + a_lower + b_lower;
  UnionLane lower{a.data(), a.data() + a_lower, b.data(), b.data() + b_lower, both.data()};
  UnionLane upper{lower.a_end, a.data() + a.size(), lower.b_end, b.data() + b.size(), upper_start};
  while (const size_t steps = std::min({lower.safe_steps(), upper.safe_steps(), size_t{1} << 16})) {
    host::check_interrupts();
    for (size_t i = 0; i < steps; ++i) {
      lower.step();
      upper.step();
    }
  }
  lower.finish();
  upper.finish();
  const size_t upper_count = upper.out - upper_start;
  if (lower.out != upper_start) std::copy(upper_start, upper.out, lower.out);
  both.resize(lower.out - both.data() + upper_count);
  return both;
}

}  // namespace sketches::bloom
