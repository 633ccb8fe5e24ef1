#include "core/topk/counter_table.hpp"

#include <functional>
#include <numeric>

namespace sketches::topk {

// Most values were seen once or twice since the last cut, so a histogram of the small leads usually
// finds it without a selection.
CounterTable::Cut CounterTable::cut_to(size_t count) const {
  const std::span<const Counter> counters = entries();
  if (counters.size() <= count) return {};
  constexpr uint64_t large = 63;
  // Neighbours mostly have equal leads. In one histogram each would wait for the one before.
  std::array<std::array<uint32_t, 4>, large + 1> lanes{};
  for (size_t i = 0; i < counters.size(); ++i) ++lanes[std::min(counters[i].lead, large)][i % 4];
  std::array<uint32_t, large + 1> histogram{};
  for (size_t lead = 0; lead <= large; ++lead)
    histogram[lead] = std::reduce(lanes[lead].begin(), lanes[lead].end());
  if (histogram[large] <= count) {
    Cut cut{large - 1, count - histogram[large]};
    while (histogram[cut.lead] <= cut.ties) cut.ties -= histogram[cut.lead--];
    return cut;
  }

  Vector<uint64_t> leads;
  leads.reserve(counters.size());
  for (const Counter& counter : counters) leads.push_back(counter.lead);
  const auto cut = leads.begin() + static_cast<ptrdiff_t>(count);
  std::nth_element(leads.begin(), cut, leads.end(), std::greater());
  return {*cut, static_cast<size_t>(std::count(leads.begin(), cut, *cut))};
}

uint64_t CounterTable::keep_largest(size_t count) {
  host::check_interrupts();
  Cut cut = cut_to(count);
  retain([&cut](Counter& counter) {
    if (!cut.keeps(counter)) return false;
    counter.lead -= cut.lead;
    return true;
  });
  return cut.lead;
}

}  // namespace sketches::topk
