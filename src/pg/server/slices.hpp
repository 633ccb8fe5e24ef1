// Parts of a value that is stored out of line, fetched without the rest.
#pragma once

#include "core/format/source.hpp"
#include "pg/server/varlena.hpp"

namespace sketches::pg {

bool can_be_sliced(const varlena* value);
// In the current memory context.
Bytes fetch_slice(Datum datum, size_t offset, size_t count);

// A value that is read from its start, as far as needed. What it fetches goes into the memory
// context that was current when it was made.
class SlicedValue final : SliceFetcher {
 public:
  explicit SlicedValue(Datum datum);
  SlicedValue(const SlicedValue&) = delete;
  SlicedValue& operator=(const SlicedValue&) = delete;

  [[nodiscard]] Source source() const {
    return head_.size() == size_ ? Source(head_) : Source(*this, size_);
  }

 private:
  [[nodiscard]] Bytes fetch(size_t offset, size_t count) const override;

  Datum datum_;
  MemoryContext context_ = CurrentMemoryContext;
  Bytes head_;
  size_t size_;
};

}  // namespace sketches::pg
