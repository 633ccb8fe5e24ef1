#include "core/theta/hash_set.hpp"

namespace sketches::theta {

void HashSet::grow(size_t most) {
  constexpr size_t first_slots = 8;
  constexpr size_t large_slots = size_t{1} << 16;  // from here on, memory counts more than moves
  const size_t factor = slots_.size() < large_slots ? 4 : 2;
  const size_t slots = std::clamp(slots_.size() * factor, first_slots, 2 * most);
  const UnsetVector<uint64_t> hashes = below(UINT64_MAX);
  slots_ = Vector<uint64_t>(slots);
  shift_ = 64 - std::countr_zero(slots);
  for (size_t i = 0; i < hashes.size(); ++i) {
    poll_interrupts(i);
    slot_of(hashes[i]) = hashes[i];
  }
}

void HashSet::clear() {
  std::ranges::fill(slots_, 0);
  size_ = 0;
}

UnsetVector<uint64_t> HashSet::below(uint64_t limit) const {
  if (size_ == 0) return {};
  UnsetVector<uint64_t> hashes(size_ + 1);
  size_t count = 0;
  for (const uint64_t slot : slots_) {
    hashes[count] = slot;
    count += slot - 1 < limit - 1 ? 1 : 0;  // a free slot wraps around
  }
  hashes.resize(count);
  return hashes;
}

}  // namespace sketches::theta
