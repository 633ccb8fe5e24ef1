#include "core/quantile/distribution.hpp"

#include <numeric>

namespace sketches::quantile {
namespace {

// Moves the end that is further from zero to the last integer before it.
KeyRange whole_keys(KeyRange keys) {
  return {key_of(std::trunc(value_of(keys.first))), key_of(std::trunc(value_of(keys.last)))};
}

}  // namespace

Distribution::Distribution(const Quantile::View& sketch) : extent_(sketch.extent()) {
  buckets_.reserve(std::min<uint64_t>(extent_.total, 2 * Quantile::bucket_limit));
  uint64_t through = 0;
  sketch.for_each_bucket([&](int64_t bucket, uint64_t count) {
    KeyRange keys = sketch.resolution().keys(bucket);
    // A bucket has an even number of keys, and this rounds away from zero to the round one.
    const FloatKey middle =
        bucket < 0 ? std::midpoint(keys.first, keys.last) : std::midpoint(keys.last, keys.first);
    if (extent_.whole) keys = whole_keys(keys);
    keys = {std::max(keys.first, extent_.min), std::min(keys.last, extent_.max)};
    buckets_.push_back({keys, std::min(std::max(middle, keys.first), keys.last), through += count});
  });
}

Distribution::Percentile Distribution::at(double fraction) const {
  const auto rank = std::clamp<uint64_t>(
      nearest_count(std::ceil(fraction * static_cast<double>(total()))), 1, total());
  if (rank == 1 || rank == total()) {
    const double exact = value_of(rank == 1 ? extent_.min : extent_.max);
    return {exact, exact, exact};
  }
  const Bucket& bucket = *std::partition_point(
      buckets_.begin(), buckets_.end(), [=](const Bucket& one) { return one.through < rank; });
  return {value_of(bucket.middle), value_of(bucket.keys.first), value_of(bucket.keys.last)};
}

// Takes the values as spread evenly. Within a bucket, keys are in proportion to numbers.
double Distribution::share_up_to(KeyRange keys, FloatKey key) const {
  if (!extent_.whole)
    return static_cast<double>(key - keys.first + 1) /
           static_cast<double>(keys.last - keys.first + 1);
  const double first = value_of(keys.first);
  return (std::floor(value_of(key)) - first + 1) / (value_of(keys.last) - first + 1);
}

Estimate Distribution::count_up_to(FloatKey key) const {
  const auto bucket = std::partition_point(buckets_.begin(), buckets_.end(),
                                           [=](const Bucket& one) { return one.keys.last <= key; });
  const auto before = static_cast<int64_t>(bucket == buckets_.begin() ? 0 : bucket[-1].through);
  if (bucket == buckets_.end() || key < bucket->keys.first) return {before, {before, before}};
  const int64_t inside = static_cast<int64_t>(bucket->through) - before;
  const int64_t share = nearest_count(static_cast<double>(inside) * share_up_to(bucket->keys, key));
  return {before + std::min(share, inside), {before, before + inside}};
}

Estimate Distribution::count_between(FloatKey first, FloatKey last) const {
  if (first > last) return {};
  const Estimate through = count_up_to(last);
  const Estimate before = count_up_to(first - 1);
  return {through.value - before.value,
          {std::max<int64_t>(0, through.bounds.low - before.bounds.high),
           through.bounds.high - before.bounds.low}};
}

std::optional<KeyRange> Distribution::finite_keys() const {
  const auto is_finite = [](const Bucket& bucket) {
    return std::isfinite(value_of(bucket.middle));
  };
  const auto first = std::find_if(buckets_.begin(), buckets_.end(), is_finite);
  if (first == buckets_.end()) return std::nullopt;
  return KeyRange{first->keys.first,
                  std::find_if(buckets_.rbegin(), buckets_.rend(), is_finite)->keys.last};
}

}  // namespace sketches::quantile
