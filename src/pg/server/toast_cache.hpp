// Opens the sketch argument of a lookup. A sketch stored out of line is read in slices at first,
// and kept whole once the lookups have cost as much as reading it would.
#pragma once

#include <list>
#include <unordered_map>

#include "pg/server/memory.hpp"
#include "pg/server/varlena.hpp"

namespace sketches::pg {

class ToastCache final : SliceFetcher {
 public:
  // The result is valid until the next call.
  Source open(Datum datum) {
    const varlena* value = varlena_of(datum);
    if (is_readable_in_place(value)) return whole_ = bytes_in_place(value);
    if (last_loaded_ != nullptr && last_loaded_->stands_for(value)) {
      return whole_ = last_loaded_->whole;
    }
    return open_toasted(datum);
  }

  // The bytes of the sketch last opened. Empty if it is read in slices.
  [[nodiscard]] Bytes whole() const { return whole_; }
  // The sketch that a join is likely to open next, if it cycles through several.
  [[nodiscard]] Bytes likely_next() const {
    return loaded_.entries.size() > 1 ? loaded_.entries.front().whole : Bytes();
  }

 private:
  struct Entry {
    // A TOAST pointer names one value for good. A value compressed in line is its own key.
    Vector<uint8_t> key;
    size_t lookups = 0;
    uint64_t last_turn = 0;
    Bytes whole;

    bool stands_for(const varlena* value) const {
      constexpr size_t pointer_bytes = VARHDRSZ_EXTERNAL + sizeof(varatt_external);
      if (VARATT_IS_EXTERNAL_ONDISK(value)) {
        return key.size() == pointer_bytes && std::memcmp(key.data(), value, pointer_bytes) == 0;
      }
      return same_bytes(key, key_of(value));
    }

    [[nodiscard]] size_t memory() const;
  };

  using Entries = std::list<Entry, Allocator<Entry>>;

  struct Queue {
    Entries entries;  // the longest unused first
    size_t memory = 0;
  };

  static Bytes key_of(const varlena* value) {
    return {reinterpret_cast<const uint8_t*>(value), VARSIZE_ANY(value)};
  }

  Source open_toasted(Datum datum);
  Entries::iterator entry_for(const varlena* value);
  bool make_room(size_t size, uint64_t unused_since);
  void load(Entries::iterator entry, Datum datum);
  void forget_oldest(Queue& queue);
  [[nodiscard]] Bytes fetch(size_t offset, size_t count) const override;

  const Entry* last_loaded_ = nullptr;
  Bytes whole_;
  Datum sliced_ = 0;
  MemoryContext context_ = CurrentMemoryContext;
  // A join can cycle through many sketches.
  std::unordered_map<std::string_view, Entries::iterator, std::hash<std::string_view>,
                     std::equal_to<>,
                     Allocator<std::pair<const std::string_view, Entries::iterator>>>
      by_key_;
  Queue seen_;
  Queue loaded_;
  uint64_t turn_ = 0;
};

}  // namespace sketches::pg
