#include "core/topk_distinct/estimate.hpp"

#include <numeric>

#include "core/base/sort.hpp"
#include "core/hll/estimate.hpp"

namespace sketches::topk_distinct {
namespace {

// The risk is shared by all items that competed for a place. Once some were dropped, each item can
// be wrong in two ways: in what was seen of it, and in what was missed.
Confidence for_each_bound(const View& sketch, Confidence confidence) {
  const double items = static_cast<double>(sketch.size()) + static_cast<double>(sketch.drops());
  return confidence.with_share_of_risk((sketch.offset() > 0 ? 0.5 : 1) / std::max(1.0, items));
}

Estimate seen_of(const View& sketch, const StoredItem& item, Confidence confidence) {
  if (const std::optional<uint64_t> tokens = sketch.token_count(item)) {
    return {static_cast<int64_t>(*tokens),
            confidence.with_collisions(*tokens, hll::token_collisions(*tokens))};
  }
  const hll::RankCounts cells = sketch.hll_of(item).counts();
  const double count = std::max(1.0, hll::estimate(cells));
  const uint64_t ones = std::accumulate(cells.ones.begin(), cells.ones.end(), uint64_t{0});
  return {nearest_count(count),
          confidence.around(count, count * sketch.params().standard_error(), ones)};
}

// The tokens of a dropped set undercount it where two values shared a token. Such collisions are
// most frequent if each dropped set was as large as it could be.
int64_t most_missed(uint64_t missed, Confidence confidence) {
  if (missed == 0) return 0;
  const uint64_t per_set = std::min<uint64_t>(missed, hll::token_limit(Params::max_precision));
  const double sets = static_cast<double>(missed) / static_cast<double>(per_set);
  return confidence.with_collisions(missed, sets * hll::token_collisions(per_set)).high;
}

}  // namespace

Estimate count_of(const View& sketch, const std::optional<StoredItem>& item,
                  Confidence confidence) {
  const Confidence each = for_each_bound(sketch, confidence);
  Estimate count = item ? seen_of(sketch, *item, each) : Estimate{};
  const int64_t missed = most_missed(item ? item->missed : sketch.offset(), each);
  count.bounds.high += std::min(missed, INT64_MAX - count.bounds.high);
  return count;
}

Vector<RankedItem> top_items(const View& sketch, size_t count, Confidence confidence) {
  Vector<RankedItem> items;
  items.reserve(sketch.size());
  sketch.for_each_item([&](const StoredItem& item) {
    items.push_back({item.value, count_of(sketch, item, confidence)});
  });
  // The stored order is that of the bytes, and both sorts are stable.
  const auto sort_falling = [&items](auto number_of) {
    sort_by_key(std::span(items), [=](const RankedItem& item) {
      return ~static_cast<uint64_t>(number_of(item.count));
    });
  };
  sort_falling([](const Estimate& estimate) { return estimate.bounds.high; });
  sort_falling([](const Estimate& estimate) { return estimate.value; });
  items.resize(std::min(count, items.size()));
  return items;
}

}  // namespace sketches::topk_distinct
