// Opens the sketch argument of a lookup. A sketch stored out of line is read in slices at first,
// and kept whole once the lookups have cost as much as reading it would.
#pragma once

#include "pg/server/memory.hpp"
#include "pg/server/varlena.hpp"

namespace sketches::pg {

class ToastCache final : SliceFetcher {
 public:
  // The result is valid until the next call.
  Source open(Datum datum) {
    const varlena* value = varlena_of(datum);
    if (is_readable_in_place(value)) return bytes_in_place(value);
    if (last_ != nullptr && !last_->whole.empty() && last_->stands_for(value)) return last_->whole;
    return open_toasted(datum);
  }

 private:
  struct Entry {
    // A TOAST pointer names one value for good. A value compressed in line is its own key.
    Vector<uint8_t> key;
    size_t lookups = 0;
    Bytes whole;

    bool stands_for(const varlena* value) const {
      constexpr size_t pointer_bytes = VARHDRSZ_EXTERNAL + sizeof(varatt_external);
      if (VARATT_IS_EXTERNAL_ONDISK(value)) {
        return key.size() == pointer_bytes && std::memcmp(key.data(), value, pointer_bytes) == 0;
      }
      return same_bytes(key, key_of(value));
    }
  };

  static Bytes key_of(const varlena* value) {
    return {reinterpret_cast<const uint8_t*>(value), VARSIZE_ANY(value)};
  }

  Source open_toasted(Datum datum);
  Entry& entry_for(const varlena* value);
  void load(Entry& entry, Datum datum, size_t size);
  void unload(Entry& entry);
  [[nodiscard]] Bytes fetch(size_t offset, size_t count) const override;

  MemoryContext context_ = CurrentMemoryContext;
  Vector<Entry> entries_;  // by hash, since a join can cycle through many sketches
  Entry* last_ = nullptr;
  size_t loaded_bytes_ = 0;
  Datum sliced_ = 0;
};

}  // namespace sketches::pg
