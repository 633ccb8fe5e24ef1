// The counts of a stored sketch's items, with bounds that hold for all items together.
#pragma once

#include "core/stats/confidence.hpp"
#include "core/topk_distinct/view.hpp"

namespace sketches::topk_distinct {

struct RankedItem {
  Bytes value;
  Estimate count;
};

// The count of `item`, or with none, the bounds for any item that the sketch doesn't hold.
Estimate count_of(const View& sketch, const std::optional<StoredItem>& item, Confidence confidence);

// The first `count` items: by count, then by high bound, falling, and then by their bytes.
Vector<RankedItem> top_items(const View& sketch, size_t count, Confidence confidence);

}  // namespace sketches::topk_distinct
