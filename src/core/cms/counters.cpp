#include "core/cms/counters.hpp"

#include "core/base/bits.hpp"
#include "core/base/cpu.hpp"

namespace sketches::cms {
namespace {

template <class Counter>
void add_counters(uint64_t* __restrict targets, const uint8_t* __restrict stored, size_t count,
                  int fold_bits) {
  if (fold_bits == 0) {
    for (size_t i = 0; i < count; ++i) targets[i] += load<Counter>(stored + i * sizeof(Counter));
    return;
  }
  for (size_t i = 0; i < count; ++i) {
    targets[i >> fold_bits] += load<Counter>(stored + i * sizeof(Counter));
  }
}

}  // namespace

int Counters::width_for(std::span<const uint64_t> counts) {
  const uint64_t used_bits = vectorised([counts] {
    uint64_t bits = 1;
    for (const uint64_t count : counts) bits |= count;
    return bits;
  });
  return static_cast<int>(std::bit_ceil(bytes_for_bits(std::bit_width(used_bits))));
}

void Counters::write(std::span<const uint64_t> counts, int width, Buffer& out) {
  uint8_t* stored = out.extend(counts.size() * width);
  with_counter_type(width, [&]<class Counter>(Counter) {
    vectorised([counts, stored] {
      uint8_t* next = stored;
      for (const uint64_t count : counts) {
        store<Counter>(std::exchange(next, next + sizeof(Counter)), count);
      }
    });
  });
}

void Counters::add_to(std::span<uint64_t> targets, size_t first, int fold_bits) const {
  const size_t count = targets.size() << fold_bits;
  const uint8_t* stored = bytes_.read(first * width_, count * width_).data();
  with_counter_type(width_, [&]<class Counter>(Counter) {
    vectorised([=] { add_counters<Counter>(targets.data(), stored, count, fold_bits); });
  });
}

}  // namespace sketches::cms
