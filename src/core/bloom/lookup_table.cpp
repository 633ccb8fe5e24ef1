#include "core/bloom/lookup_table.hpp"

namespace sketches::bloom {

LookupTable::LookupTable(const Filter::View& filter)
    : rows_(filter.listed() / mean_in_row),
      tags_((rows_ + 1) * row_size),
      first_((0 - reinterpret_cast<uintptr_t>(tags_.data())) / sizeof(uint32_t) % row_size) {
  // The fingerprints rise, so the rows fill one after another.
  size_t next = 0;
  filter.list().for_each([&](uint64_t fingerprint) {
    const size_t row = start_of_row(fingerprint);
    next = std::max(next, row);
    if (next < row + row_size && tag_of(fingerprint) != 0) tags_[next++] = tag_of(fingerprint);
  });
}

}  // namespace sketches::bloom
