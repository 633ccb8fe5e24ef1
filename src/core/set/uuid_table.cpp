#include "core/set/uuid_table.hpp"

#include "core/base/sort.hpp"
#include "core/set/ties.hpp"

namespace sketches::set {

void UuidTable::add(Values values) {
  require_within_limit(slots_.size() * Uuid::bytes);
  slots_.reserve(slots_.size() + values.size());
  slots_.with_prefetch<UuidBlock::capacity>(values, [&](Slot item, uint64_t hash) {
    Slot& slot = slots_.find(hash, [&](const Slot& other) {
      return ((other.value.high ^ item.value.high) | (other.value.low ^ item.value.low)) == 0;
    });
    if (!slot.is_free()) return;
    if (item.is_free()) [[unlikely]] {
      has_zero_ = true;
    } else {
      slots_.fill(slot, item);
    }
  });
}

UnsetVector<Uuid> UuidTable::sorted(Values more) const {
  UnsetVector<Uuid> values(more.size() + slots_.size() + (has_zero_ ? 1 : 0));
  auto next = std::ranges::copy(more, values.begin()).out;
  slots_.for_each([&](Slot slot) { *next++ = slot.value; });
  if (has_zero_) *next = {};

  sort_by_key(std::span(values), [](Uuid value) { return value.high; });
  for_each_tie(std::span(values), &Uuid::high,
               [](std::span<Uuid> run) { sort_by_key(run, [](Uuid value) { return value.low; }); });
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

}  // namespace sketches::set
