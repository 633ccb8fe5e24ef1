#include "pg/server/toast_cache.hpp"

#include "core/base/hash.hpp"

extern "C" {
#include <access/detoast.h>
#include <miscadmin.h>
}

namespace sketches::pg {
namespace {

constexpr size_t slots = 512;
// Reading this much of a whole value takes about as long as the slices of one lookup.
constexpr size_t bytes_per_lookup = size_t{16} * 1024;
// What several sketches may take together, unless work_mem is larger. One alone may be any size.
constexpr size_t shared_budget = size_t{64} * 1024 * 1024;

bool can_be_sliced(const varlena* value) {
  if (!VARATT_IS_EXTERNAL_ONDISK(value)) return false;
  varatt_external pointer{};
  std::memcpy(&pointer, VARDATA_EXTERNAL(value), sizeof pointer);
  return !VARATT_EXTERNAL_IS_COMPRESSED(pointer);
}

}  // namespace

Source ToastCache::open_toasted(Datum datum) {
  const varlena* value = varlena_of(datum);
  // A pointer into memory says nothing of what it will point at next time.
  if (VARATT_IS_EXTERNAL(value) && !VARATT_IS_EXTERNAL_ONDISK(value)) return varlena_bytes(datum);

  Entry& entry = entry_for(value);
  last_ = &entry;
  if (entry.whole.empty()) {
    const size_t size = toast_raw_datum_size(datum) - VARHDRSZ;
    if (can_be_sliced(value) && ++entry.lookups * bytes_per_lookup < size) {
      sliced_ = datum;
      return {*this, size};
    }
    load(entry, datum, size);
  }
  return entry.whole;
}

ToastCache::Entry& ToastCache::entry_for(const varlena* value) {
  const MemoryScope scope(context_);
  entries_.resize(slots);
  const Bytes key = key_of(value);
  Entry& entry = entries_[hash_bytes(key) % slots];
  if (!entry.stands_for(value)) {
    unload(entry);
    entry.key.assign(key.begin(), key.end());
  }
  return entry;
}

void ToastCache::load(Entry& entry, Datum datum, size_t size) {
  if (loaded_bytes_ + size > std::max(shared_budget, static_cast<size_t>(work_mem) * 1024)) {
    for (Entry& other : entries_) unload(other);
  }
  const MemoryScope scope(context_);
  entry.whole = varlena_bytes(datum);
  loaded_bytes_ += entry.whole.size();
}

void ToastCache::unload(Entry& entry) {
  if (!entry.whole.empty()) host::release(const_cast<uint8_t*>(entry.whole.data()) - VARHDRSZ);
  loaded_bytes_ -= entry.whole.size();
  entry.whole = {};
  entry.lookups = 0;
}

Bytes ToastCache::fetch(size_t offset, size_t count) const {
  if (count == 0) return {};
  const Bytes slice = bytes_in_place(guarded([&] {
    return detoast_attr_slice(varlena_of(sliced_), static_cast<int32>(offset),
                              static_cast<int32>(count));
  }));
  require_intact(slice.size() == count, "it is cut short");
  return slice;
}

}  // namespace sketches::pg
