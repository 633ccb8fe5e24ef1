#include "core/quantile/distribution.hpp"

#include <numeric>

namespace sketches::quantile {
namespace {

// Moves the end that is further from zero to the last integer before it.
KeyRange whole_keys(KeyRange keys) {
  return {key_of(std::trunc(value_of(keys.first))), key_of(std::trunc(value_of(keys.last)))};
}

// How far a value can be from the truth, which may be anywhere within these keys.
double worst_error(double value, KeyRange keys) {
  return std::max(std::abs(value / value_of(keys.first) - 1),
                  std::abs(value / value_of(keys.last) - 1));
}

}  // namespace

Distribution::Distribution(const Quantile::View& sketch)
    : extent_(sketch.extent()), accuracy_(sketch.params().accuracy) {
  buckets_.reserve(std::min<uint64_t>(extent_.total, 2 * Quantile::bucket_limit));
  uint64_t through = 0;
  sketch.for_each_bucket([&](int64_t bucket, uint64_t count) {
    KeyRange keys = sketch.resolution().keys(bucket);
    // A bucket has an even number of keys, and this rounds away from zero to the round one.
    const FloatKey middle =
        bucket < 0 ? std::midpoint(keys.first, keys.last) : std::midpoint(keys.last, keys.first);
    if (extent_.whole) keys = whole_keys(keys);
    keys = {std::max(keys.first, extent_.min), std::min(keys.last, extent_.max)};
    buckets_.push_back(
        {bucket, keys, std::min(std::max(middle, keys.first), keys.last), through += count});
  });
}

uint64_t Distribution::count_of(const Bucket& bucket) const {
  return bucket.through - (&bucket == buckets_.data() ? 0 : (&bucket)[-1].through);
}

std::optional<Spike> Distribution::spike_in(const Bucket& bucket) const {
  const auto beside = [&](int side) {
    const size_t place = &bucket - buckets_.data() + side;
    const bool adjoins = place < buckets_.size() && buckets_[place].number - side == bucket.number;
    return adjoins ? count_of(buckets_[place]) : 0;
  };
  std::optional<FloatKey> extreme;
  if (bucket.keys.first == extent_.min) extreme = extent_.min;
  if (bucket.keys.last == extent_.max) extreme = extent_.max;
  return find_spike(bucket.keys, count_of(bucket), beside(-1), beside(1), extreme);
}

// A spike is a guess, which must not cost the accuracy if it is wrong.
double Distribution::value_for(const Bucket& bucket) const {
  const auto spike = spike_in(bucket);
  const bool is_safe = spike && worst_error(value_of(spike->key), bucket.keys) < accuracy_;
  return value_of(is_safe ? spike->key : bucket.middle);
}

double Distribution::relative_error(double of_middles) const {
  double error = of_middles;
  for (size_t i = 0; i < buckets_.size(); ++i) {
    poll_interrupts(i);
    const Bucket& bucket = buckets_[i];
    if (spike_in(bucket)) error = std::max(error, worst_error(value_for(bucket), bucket.keys));
  }
  return error;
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
  return {value_for(bucket), value_of(bucket.keys.first), value_of(bucket.keys.last)};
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
  const Spike spike = spike_in(*bucket).value_or(Spike{key, 0});
  const double spread = static_cast<double>(inside - spike.count) * share_up_to(bucket->keys, key);
  const int64_t share =
      nearest_count(spread + static_cast<double>(spike.key <= key ? spike.count : 0));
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
