#include "core/set/string_table.hpp"

#include "core/base/bits.hpp"
#include "core/base/sort.hpp"
#include "core/set/ties.hpp"

namespace sketches::set {
namespace {

constexpr size_t most_at_once = 64;
constexpr size_t key_bytes = 7;

// Orders strings by their first `key_bytes` bytes. The last byte is their length, or one more than
// `key_bytes` for all that go on.
uint64_t sort_key(Bytes rest) {
  const uint64_t start = short_word(rest.data(), std::min(rest.size(), key_bytes));
  return __builtin_bswap64(start) | std::min(rest.size(), key_bytes + 1);
}

bool goes_on(uint64_t key) { return (key & 0xff) > key_bytes; }

}  // namespace

void StringTable::add(Values values) {
  std::array<std::string_view, most_at_once> batch;
  size_t count = 0;
  values.for_each([&](const uint8_t* stored) {
    batch[count++] = StringList::at(stored);
    if (count == batch.size()) add(std::span(batch).first(std::exchange(count, 0)));
  });
  add(std::span(batch).first(count));
}

// Prefetches the slots of all values, and then the strings that those point to, so that the cache
// misses overlap.
void StringTable::add(std::span<const std::string_view> values) {
  slots_.reserve(slots_.size() + values.size());
  std::array<Slot, most_at_once> items;
  for (size_t i = 0; i < values.size(); ++i) {
    items[i].short_hash = static_cast<uint32_t>(salted_hash(bytes_of(values[i]))) | 1;
    slots_.prefetch(items[i].hash());
  }
  for (const Slot& item : std::span(items).first(values.size())) {
    const Slot& likely =
        slots_.find(item.hash(), [&](Slot other) { return other.short_hash == item.short_hash; });
    __builtin_prefetch(strings_.address(likely.offset));
  }
  for (size_t i = 0; i < values.size(); ++i) {
    Slot& slot = slots_.find(items[i].hash(), [&](Slot other) {
      return other.short_hash == items[i].short_hash &&
             StringList::at(strings_.address(other.offset)) == values[i];
    });
    if (!slot.is_free()) continue;
    const auto offset = static_cast<uint32_t>(strings_.bytes());
    strings_.push(values[i]);
    slots_.fill(slot, {items[i].short_hash, offset});
  }
}

UnsetVector<StringTable::Sortable> StringTable::sorted(Values more) const {
  UnsetVector<Sortable> all;
  all.reserve(strings_.size() + more.size());
  for (const StringList* list : {&strings_, &more})
    list->for_each([&](const uint8_t* stored) { all.push_back({0, stored}); });
  sort(all);
  return all;
}

// A radix sort, a few bytes at a time. It keeps its own stack, since strings may share megabytes.
void StringTable::sort(std::span<Sortable> all) {
  struct Tie {
    std::span<Sortable> strings;
    size_t shared;  // bytes at their start
  };
  Vector<Tie> ties;
  if (all.size() > 1) ties.push_back({all, 0});
  for (size_t step = 0; !ties.empty(); ++step) {
    poll_interrupts(step);
    const Tie tie = ties.back();
    ties.pop_back();
    for (Sortable& one : tie.strings) one.key = sort_key(bytes_of(one.value()).subspan(tie.shared));
    sort_by_key(tie.strings, [](const Sortable& one) { return one.key; });
    for_each_tie(tie.strings, &Sortable::key, [&](std::span<Sortable> run) {
      if (goes_on(run[0].key)) ties.push_back({run, tie.shared + key_bytes});
    });
  }
}

}  // namespace sketches::set
