#include "core/topk/counter_table.hpp"

#include <functional>

#include "core/format/envelope.hpp"

namespace sketches::topk {

// Most values were seen once or twice since the last cut, so a histogram of the small leads usually
// finds it without a selection.
CounterTable::Cut CounterTable::cut_to(size_t count) const {
  if (counters_.size() <= count) return {};
  constexpr uint64_t large = 63;
  std::array<uint32_t, large + 1> histogram{};
  for (const Counter& counter : counters_) ++histogram[std::min(counter.lead, large)];
  if (histogram[large] <= count) {
    Cut cut{large - 1, count - histogram[large]};
    while (histogram[cut.lead] <= cut.ties) cut.ties -= histogram[cut.lead--];
    return cut;
  }

  Vector<uint64_t> leads;
  leads.reserve(counters_.size());
  for (const Counter& counter : counters_) leads.push_back(counter.lead);
  const auto cut = leads.begin() + static_cast<ptrdiff_t>(count);
  std::nth_element(leads.begin(), cut, leads.end(), std::greater());
  return {*cut, static_cast<size_t>(std::count(leads.begin(), cut, *cut))};
}

uint64_t CounterTable::keep_largest(size_t count) {
  host::check_interrupts();
  Cut cut = cut_to(count);
  size_t kept = 0;
  for (Counter counter : counters_) {
    const bool keep = cut.keeps(counter);
    counter.lead -= cut.lead;
    counters_[kept] = counter;  // overwritten unless kept, which saves a mispredicted branch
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

void CounterTable::reserve_more(size_t count) {
  const size_t slots =
      std::bit_ceil(std::max<size_t>(4, counters_.size() + count) * slots_per_counter);
  if (slots <= slots_.size()) return;
  slots_.resize(slots);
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
