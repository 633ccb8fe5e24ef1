#include "core/quantile/distribution.hpp"

#include <numeric>

namespace sketches::quantile {
namespace {

// How far a value can be from the truth, which may be anywhere within these keys.
double worst_error(double value, KeyRange keys) {
  return std::max(std::abs(value / value_of(keys.first) - 1),
                  std::abs(value / value_of(keys.last) - 1));
}

}  // namespace

Distribution::Distribution(const Quantile::View& sketch)
    : extent_(sketch.extent()),
      accuracy_(sketch.params().accuracy),
      resolution_(sketch.resolution()) {
  buckets_.reserve(std::min<uint64_t>(extent_.total, 2 * Quantile::bucket_limit));
  uint64_t through = 0;
  sketch.for_each_bucket([&](int64_t bucket, uint64_t count) {
    KeyRange keys = scale().keys(resolution_, bucket);
    // A bucket has an even number of keys, and this rounds away from zero to the round one.
    const Key middle =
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
  if (scale().is_of_points()) return std::nullopt;
  const auto beside = [&](int side) {
    const size_t place = &bucket - buckets_.data() + side;
    const bool adjoins = place < buckets_.size() && buckets_[place].number - side == bucket.number;
    return adjoins ? count_of(buckets_[place]) : 0;
  };
  std::optional<Key> extreme;
  if (bucket.keys.first == extent_.min) extreme = extent_.min;
  if (bucket.keys.last == extent_.max) extreme = extent_.max;
  const auto find = scale().is_interval() ? find_spike_in_microseconds : find_spike;
  return find(bucket.keys, count_of(bucket), beside(-1), beside(1), extreme);
}

// A spike is a guess, which must not cost the accuracy if it is wrong.
std::optional<Key> Distribution::safe_spike_in(const Bucket& bucket) const {
  const auto spike = spike_in(bucket);
  const bool is_safe = spike && worst_error(value_of(spike->key), bucket.keys) < accuracy_;
  return is_safe ? std::optional(spike->key) : std::nullopt;
}

// Unlike the middle, it needn't be round, and so leans to neither side.
Key Distribution::mean_of(const Bucket& bucket) const {
  const auto [first, last] = bucket.keys;
  if (scale().is_of_points() || first == last) return std::midpoint(first, last);
  return safe_spike_in(bucket).value_or(key_of(std::midpoint(value_of(first), value_of(last))));
}

Answer Distribution::answer(Key value, KeyRange keys) const {
  return {value, scale().around(keys.first).first, scale().around(keys.last).last};
}

double Distribution::error_in_range() const {
  const std::span<const Bucket> finite = finite_buckets();
  if (resolution_.shift() == 0 || finite.empty()) return 0;
  const double half_bucket = std::ldexp(0.5, resolution_.shift());
  const auto least_range =
      static_cast<double>(__int128{finite.back().keys.first} - finite.front().keys.last);
  return half_bucket / std::max(half_bucket, least_range);
}

double Distribution::relative_error() const {
  if (scale().is_of_points()) return error_in_range();
  double error = resolution_.relative_error();
  for (size_t i = 0; i < buckets_.size(); ++i) {
    poll_interrupts(i);
    const Bucket& bucket = buckets_[i];
    if (!spike_in(bucket)) continue;
    const Key value = safe_spike_in(bucket).value_or(bucket.middle);
    error = std::max(error, worst_error(value_of(value), bucket.keys));
  }
  return error;
}

Answer Distribution::at(double fraction) const {
  const auto rank = std::clamp<uint64_t>(
      nearest_count(std::ceil(fraction * static_cast<double>(total()))), 1, total());
  if (rank == 1 || rank == total()) {
    const Key exact = rank == 1 ? extent_.min : extent_.max;
    return answer(exact, {exact, exact});
  }
  const Bucket& bucket = *std::partition_point(
      buckets_.begin(), buckets_.end(), [=](const Bucket& one) { return one.through < rank; });
  return answer(safe_spike_in(bucket).value_or(bucket.middle), bucket.keys);
}

Vector<Distribution::Share> Distribution::shares(uint64_t skipped, uint64_t last) const {
  Vector<Share> shares;
  shares.reserve(buckets_.size() + 2);
  uint64_t done = skipped;
  const auto add_through = [&](uint64_t rank, Key value, KeyRange keys) {
    rank = std::min(rank, last);
    if (rank > done) shares.push_back({rank - std::exchange(done, rank), answer(value, keys)});
  };
  add_through(1, extent_.min, {extent_.min, extent_.min});
  for (size_t i = 0; i < buckets_.size() && done < last; ++i) {
    poll_interrupts(i);
    const Bucket& bucket = buckets_[i];
    add_through(std::min(bucket.through, total() - 1), mean_of(bucket), bucket.keys);
  }
  add_through(total(), extent_.max, {extent_.max, extent_.max});
  return shares;
}

// Takes the values as spread evenly. Within a bucket, keys are in proportion to numbers.
double Distribution::share_up_to(KeyRange keys, Key key) const {
  if (!extent_.whole)
    return static_cast<double>(key - keys.first + 1) /
           static_cast<double>(keys.last - keys.first + 1);
  const double first = value_of(keys.first);
  return (std::floor(value_of(key)) - first + 1) / (value_of(keys.last) - first + 1);
}

Estimate Distribution::count_keys_up_to(Key key) const {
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

// A value that was rounded to the same key as the limit may lie on either side of it.
Estimate Distribution::count_up_to(Key key) const {
  Estimate count = count_keys_up_to(key);
  if (const Key below = scale().around(key).first; below != key)
    count.bounds.low = count_keys_up_to(below).bounds.low;
  return count;
}

Estimate Distribution::count_between(Key first, Key last) const {
  if (first > last) return {};
  const Estimate through = count_up_to(last);
  Estimate before = count_keys_up_to(first - 1);
  if (scale().around(first).last != first) before.bounds.high = count_keys_up_to(first).bounds.high;
  return {through.value - before.value,
          {std::max<int64_t>(0, through.bounds.low - before.bounds.high),
           through.bounds.high - before.bounds.low}};
}

std::span<const Distribution::Bucket> Distribution::finite_buckets() const {
  const auto is_finite = [this](const Bucket& bucket) { return scale().is_finite(bucket.middle); };
  const auto first = std::find_if(buckets_.begin(), buckets_.end(), is_finite);
  if (first == buckets_.end()) return {};
  return {first, std::find_if(buckets_.rbegin(), buckets_.rend(), is_finite).base()};
}

std::optional<KeyRange> Distribution::finite_keys() const {
  const std::span<const Bucket> finite = finite_buckets();
  if (finite.empty()) return std::nullopt;
  return KeyRange{finite.front().keys.first, finite.back().keys.last};
}

}  // namespace sketches::quantile
