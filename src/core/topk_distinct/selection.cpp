#include "core/topk_distinct/selection.hpp"

#include "core/base/sort.hpp"

namespace sketches::topk_distinct {
namespace {

// Marks more candidates, the largest first, and returns the room that is left. Most have very few
// values, so a histogram of the small numbers leaves little or nothing to sort.
template <uint64_t Candidate::*number>
size_t mark_largest(std::span<Candidate> candidates, size_t room) {
  constexpr uint64_t large = 255;
  const auto bin_of = [](const Candidate& one) { return std::min(one.*number, uint64_t{large}); };
  std::array<size_t, large + 1> histogram{};
  for (const Candidate& one : candidates) histogram[bin_of(one)] += one.stays ? 0 : one.room;
  uint64_t edge = large;
  while (edge > 0 && histogram[edge] <= room) room -= histogram[edge--];

  UnsetVector<Candidate*> on_edge(candidates.size() + 1);
  size_t count = 0;
  for (Candidate& one : candidates) {
    on_edge[count] = &one;
    count += !one.stays && bin_of(one) == edge ? 1 : 0;
    one.stays |= bin_of(one) > edge;
  }
  on_edge.resize(count);
  if (edge == large)
    sort_by_key(std::span(on_edge), [](const Candidate* one) { return ~(one->*number); });
  for (Candidate* one : on_edge) {
    if (one->room > room) break;
    room -= one->room;
    one->stays = true;
  }
  return room;
}

}  // namespace

Dropped select_staying(std::span<Candidate> candidates, size_t room) {
  const size_t left = mark_largest<&Candidate::count>(candidates, room / 2);
  mark_largest<&Candidate::lead>(candidates, room - room / 2 + left);
  Dropped dropped;
  for (const Candidate& one : candidates) {
    dropped.items += one.stays ? 0 : 1;
    dropped.lead = std::max(dropped.lead, one.stays ? 0 : one.lead);
  }
  return dropped;
}

}  // namespace sketches::topk_distinct
