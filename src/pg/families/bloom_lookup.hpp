// The call site of bloom_contains. A list that is asked again and again gets a table to answer
// from.
#pragma once

#include "core/bloom/bloom.hpp"
#include "core/bloom/lookup_table.hpp"
#include "pg/generic/lookup.hpp"

namespace sketches::pg {

class BloomLookup {
 public:
  explicit BloomLookup(FunctionCallInfo fcinfo) : lookup_(fcinfo) {}

  bool contains(FunctionCallInfo fcinfo) {
    return lookup_.largest<Bloom>(fcinfo, [this](const Bloom::View& filter, uint64_t hash) {
      const bloom::LookupTable* table = table_for(filter);
      return table != nullptr ? table->contains(filter, hash) : filter.contains(hash);
    });
  }

 private:
  // The address alone won't do: a subquery that runs again can put another filter in its place.
  struct Identity {
    const uint8_t* address = nullptr;
    size_t size = 0;
    uint32_t checksum = 0;
    bool operator==(const Identity&) const = default;
  };

  const bloom::LookupTable* table_for(const Bloom::View& filter) {
    const Bytes stored = lookup_.whole_sketch();
    if (!bloom::LookupTable::suits(filter) || stored.empty()) return nullptr;
    const Identity identity{stored.data(), stored.size(),
                            load<uint32_t>(stored.last(checksum_bytes).data())};
    if (identity != last_) [[unlikely]] {
      last_ = identity;
      lookups_ = 0;
      table_.reset();
    }
    if (table_) [[likely]] {
      return &*table_;
    }
    // Making the table costs about as much as it would have saved by then.
    constexpr size_t values_per_lookup = 4;
    if (++lookups_ * values_per_lookup >= filter.listed()) {
      const MemoryScope scope(context_);
      table_.emplace(filter);
    }
    return nullptr;
  }

  Lookup lookup_;
  MemoryContext context_ = CurrentMemoryContext;
  Identity last_;
  size_t lookups_ = 0;
  std::optional<bloom::LookupTable> table_;
};

}  // namespace sketches::pg
