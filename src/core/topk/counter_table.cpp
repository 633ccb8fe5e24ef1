#include "core/topk/counter_table.hpp"

#include <functional>

#include "core/format/envelope.hpp"

namespace sketches::topk {
namespace {

struct Cut {
  uint64_t lead;  // the largest that is dropped
  size_t above;   // how many are larger
};

// Most values were seen once or twice since the last cut, so a histogram of the small leads usually
// finds it without a selection.
Cut find_cut(std::span<const CounterTable::Counter> counters, size_t kept) {
  constexpr uint64_t large = 63;
  std::array<uint32_t, large + 1> histogram{};
  for (const auto& counter : counters) ++histogram[std::min(counter.lead, large)];
  if (histogram[large] <= kept) {
    Cut cut{large - 1, histogram[large]};
    while (cut.above + histogram[cut.lead] <= kept) cut.above += histogram[cut.lead--];
    return cut;
  }

  Vector<uint64_t> leads;
  leads.reserve(counters.size());
  for (const auto& counter : counters) leads.push_back(counter.lead);
  const auto cut = leads.begin() + static_cast<ptrdiff_t>(kept);
  std::nth_element(leads.begin(), cut, leads.end(), std::greater());
  return {*cut, static_cast<size_t>(
                    std::count_if(leads.begin(), cut, [&](uint64_t lead) { return lead > *cut; }))};
}

}  // namespace

uint64_t CounterTable::keep_largest(size_t count) {
  host::check_interrupts();
  const Cut cut = find_cut(counters_, count);
  // Ties fill what room is left, so that flat data still has values to show.
  size_t ties = count - cut.above;
  size_t kept = 0;
  for (Counter counter : counters_) {
    const bool tie = counter.lead == cut.lead && ties > 0;
    const bool keep = counter.lead > cut.lead || tie;
    counter.lead -= cut.lead;
    counters_[kept] = counter;  // overwritten unless kept, which saves a mispredicted branch
    ties -= tie ? 1 : 0;
    kept += keep ? 1 : 0;
  }
  counters_.resize(kept);

  value_bytes_ = 0;
  for (Counter& counter : counters_) {
    if (counter.start != value_bytes_)
      std::memmove(&values_[value_bytes_], values_.data() + counter.start, counter.length);
    counter.start = std::exchange(value_bytes_, value_bytes_ + counter.length);
  }
  fill_index();
  return cut.lead;
}

void CounterTable::grow_index() {
  slots_.resize(std::max<size_t>(4 * slots_per_counter, 2 * slots_.size()));
  counters_.reserve(slots_.size() / slots_per_counter);
  fill_index();
}

void CounterTable::grow_values(size_t more) {
  require_storable(value_bytes_ + more);
  values_.resize(
      std::max(value_bytes_ + more, std::clamp<size_t>(2 * values_.size(), 32, max_stored_bytes)));
}

void CounterTable::fill_index() {
  std::fill(slots_.begin(), slots_.end(), 0);
  const size_t mask = slots_.size() - 1;
  for (size_t i = 0; i < counters_.size(); ++i) {
    poll_interrupts(i);
    size_t slot = counters_[i].hash & mask;
    while (slots_[slot] != 0) slot = (slot + 1) & mask;
    slots_[slot] = tag_of(counters_[i].hash) | (i + 1);
  }
}

}  // namespace sketches::topk
