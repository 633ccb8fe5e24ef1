#include "pg/server/toast_cache.hpp"

#include "pg/server/slices.hpp"

extern "C" {
#include <access/detoast.h>
#include <miscadmin.h>
}

namespace sketches::pg {
namespace {

// Reading this much of a whole value takes about as long as the slices of one lookup.
constexpr size_t bytes_per_lookup = size_t{16} * 1024;
// What several sketches may take together, unless work_mem is larger. One alone may be any size.
constexpr size_t shared_budget = size_t{64} * 1024 * 1024;
// The keys of sketches that are not kept may take the budget divided by this.
constexpr size_t budget_per_seen_byte = 8;

size_t budget() { return std::max(shared_budget, static_cast<size_t>(work_mem) * 1024); }

}  // namespace

size_t ToastCache::Entry::memory() const {
  constexpr size_t nodes = 256;  // of the list and the map, as the server allocates them
  return nodes + key.size() + whole.size();
}

Source ToastCache::open_toasted(Datum datum) {
  const varlena* value = varlena_of(datum);
  last_loaded_ = nullptr;
  // A pointer into memory says nothing of what it will point at next time.
  if (VARATT_IS_EXTERNAL(value) && !VARATT_IS_EXTERNAL_ONDISK(value)) {
    return whole_ = varlena_bytes(datum);
  }

  const auto entry = entry_for(value);
  const uint64_t previous_turn = std::exchange(entry->last_turn, ++turn_);
  if (entry->whole.empty()) {
    const size_t size = toast_raw_datum_size(datum) - VARHDRSZ;
    const bool slices = can_be_sliced(value) && size > bytes_per_lookup;
    // A scan meets each sketch once, and should keep none.
    const bool pays =
        ++entry->lookups > 1 && (!slices || entry->lookups * bytes_per_lookup >= size);
    if (!pays || !make_room(size, previous_turn)) {
      if (!slices) return whole_ = varlena_bytes(datum);
      whole_ = {};
      sliced_ = datum;
      return {*this, size};
    }
    load(entry, datum);
  }
  last_loaded_ = &*entry;
  return whole_ = entry->whole;
}

// Finds or makes the value's entry, and moves it to the end of its queue.
ToastCache::Entries::iterator ToastCache::entry_for(const varlena* value) {
  // A join opens sketches in the same order each time, so the longest unused is likely to be next.
  if (Entries& loaded = loaded_.entries; !loaded.empty() && loaded.front().stands_for(value)) {
    const auto entry = loaded.begin();
    loaded.splice(loaded.end(), loaded, entry);
    __builtin_prefetch(loaded.front().whole.data());
    __builtin_prefetch(loaded.front().key.data());
    return entry;
  }
  const Bytes key = key_of(value);
  if (const auto found = by_key_.find(text_of(key)); found != by_key_.end()) {
    Entries& entries = (found->second->whole.empty() ? seen_ : loaded_).entries;
    entries.splice(entries.end(), entries, found->second);
    return found->second;
  }
  while (seen_.memory > budget() / budget_per_seen_byte) forget_oldest(seen_);
  const MemoryScope scope(context_);
  const auto entry = seen_.entries.emplace(seen_.entries.end());
  entry->key.assign(key.begin(), key.end());
  seen_.memory += entry->memory();
  by_key_.emplace(text_of(entry->key), entry);
  return entry;
}

// Only a sketch that has gone unused between two lookups of the new one gives way. Otherwise a
// cycle through more than fit would drop each just before its turn.
bool ToastCache::make_room(size_t size, uint64_t unused_since) {
  while (!loaded_.entries.empty() && loaded_.memory + size > budget()) {
    if (loaded_.entries.front().last_turn > unused_since) return false;
    forget_oldest(loaded_);
  }
  return true;
}

void ToastCache::load(Entries::iterator entry, Datum datum) {
  const MemoryScope scope(context_);
  const Bytes whole = varlena_bytes(datum);
  // It must be a copy of our own, which outlasts the row and which forget_oldest() can free.
  Assert(GetMemoryChunkContext(const_cast<uint8_t*>(whole.data()) - VARHDRSZ) == context_);
  seen_.memory -= entry->memory();
  entry->whole = whole;
  loaded_.memory += entry->memory();
  loaded_.entries.splice(loaded_.entries.end(), seen_.entries, entry);
}

void ToastCache::forget_oldest(Queue& queue) {
  const Entry& entry = queue.entries.front();
  Assert(&entry != last_loaded_ && queue.memory >= entry.memory());
  queue.memory -= entry.memory();
  if (!entry.whole.empty()) host::release(const_cast<uint8_t*>(entry.whole.data()) - VARHDRSZ);
  by_key_.erase(text_of(entry.key));
  queue.entries.pop_front();
}

Bytes ToastCache::fetch(size_t offset, size_t count) const {
  return fetch_slice(sliced_, offset, count);
}

}  // namespace sketches::pg
