#include "core/quantile/quantile.hpp"

#include "core/base/bisect.hpp"
#include "core/quantile/distribution.hpp"

namespace sketches {
namespace {

using quantile::Folding;
using quantile::Key;
using quantile::Scale;
using quantile::whole_keys;

void fold_sorted(Vector<CountTable::Entry>& buckets, const Folding& folded) {
  size_t kept = 0;
  for (const CountTable::Entry entry : buckets) {
    const auto key = static_cast<uint64_t>(folded(static_cast<int64_t>(entry.key)));
    if (kept == 0 || buckets[kept - 1].key != key) buckets[kept++] = {key, 0};
    buckets[kept - 1].count += entry.count;
  }
  buckets.resize(kept);
}

// A point in time is stored as its key, and any other value as a double.
int64_t stored_bits(Scale scale, Key key) {
  return scale.is_of_points() ? key : std::bit_cast<int64_t>(value_of(key));
}

Key key_of_stored(Scale scale, int64_t bits) {
  return scale.is_of_points() ? bits : key_of(std::bit_cast<double>(bits));
}

// The buckets that stay in use. Nothing if a count would fall below 0.
std::optional<Vector<CountTable::Entry>> buckets_without(const Quantile::View& whole,
                                                         const Quantile::View& part) {
  Vector<CountTable::Entry> buckets;
  whole.for_each_bucket([&](int64_t bucket, uint64_t count) {
    buckets.push_back({static_cast<uint64_t>(bucket), count});
  });
  const Folding folded(whole.extent().scale, part.resolution(), whole.resolution());
  auto entry = buckets.begin();
  bool fits = true;
  part.for_each_bucket([&](int64_t bucket, uint64_t count) {
    const auto key = static_cast<uint64_t>(folded(bucket));
    while (entry != buckets.end() && entry->key != key) ++entry;
    fits &= entry != buckets.end() && entry->count >= count;
    if (fits) entry->count -= count;
  });
  if (!fits) return std::nullopt;
  std::erase_if(buckets, [](CountTable::Entry one) { return one.count == 0; });
  return buckets;
}

}  // namespace

Quantile::View::View(const Source& body) {
  Reader reader(body.all());
  params_.accuracy = reader.get<double>();
  require_intact(Params::ranges[0].holds(params_.accuracy), "its accuracy is out of range");
  extent_.total = reader.varint();
  require_intact(extent_.total <= max_count, "its total is out of range");
  if (empty()) return;

  const auto min = reader.get<int64_t>();
  const auto max = reader.get<int64_t>();
  const auto values = reader.get<uint8_t>();  // whether numbers are whole, or else a time's kind
  const Scale scale(values <= 1 ? KindCode::number : static_cast<KindCode>(values));
  require_intact(scale.is_number() || scale.is_interval() || scale.is_of_points(),
                 "its kind of value is wrong");
  extent_ = {extent_.total, key_of_stored(scale, min), key_of_stored(scale, max),
             values == 1 || scale.is_interval(), scale};
  resolution_ = Resolution(reader.get<uint8_t>());
  step_bits_ = reader.get<uint8_t>();
  runs_ = reader.rest();
  require_intact(extent_.min <= extent_.max, "its minimum is above its maximum");
  require_intact(scale.holds(extent_.min) && scale.holds(extent_.max),
                 "its minimum or maximum is out of range");
  require_intact(resolution_.shift() <= scale.coarsest(params_.accuracy).shift() && step_bits_ < 64,
                 "its resolution is out of range");
}

void Quantile::View::verify() const {
  int64_t last_bucket = 0;
  for_each_bucket([&](int64_t bucket, uint64_t /*count*/) {
    last_bucket = bucket;
    const KeyRange keys = extent_.scale.keys(resolution_, bucket);
    require_intact(extent_.scale.holds(keys.first) &&
                       (!extent_.scale.is_of_points() || bucket_of(keys.first) == bucket),
                   "a bucket is out of range");
    // A bucket that holds an integer starts with one.
    const FloatKey nearest_zero = bucket < 0 ? keys.last : keys.first;
    require_intact(!extent_.whole || is_whole(value_of(nearest_zero)), "a bucket holds no integer");
  });
  if (empty()) return;
  require_intact(
      last_bucket == bucket_of(extent_.max) && (extent_.total > 1 || extent_.min == extent_.max) &&
          (!extent_.whole || (is_whole(value_of(extent_.min)) && is_whole(value_of(extent_.max)))),
      "its minimum or maximum is out of place");
}

void Quantile::View::describe(Info& info) const {
  size_t buckets = 0;
  for_each_bucket([&](int64_t /*bucket*/, uint64_t /*count*/) { ++buckets; });
  info.add("form", resolution_.shift() == 0 ? "exact" : "approximate");
  info.add("buckets", buckets);
  info.add("total", extent_.total);
  info.add("expected_error", quantile::Distribution(*this).relative_error());
  if (!extent_.scale.is_number())
    info.add("error_relative_to", extent_.scale.is_of_points() ? "range" : "value");
}

Vector<CountTable::Entry> Quantile::sorted_buckets() const {
  // Buckets are signed, and the table sorts the negative ones last.
  Vector<CountTable::Entry> buckets = counts_.sorted();
  const auto negative =
      std::partition_point(buckets.begin(), buckets.end(),
                           [](CountTable::Entry entry) { return entry.key <= max_count; });
  std::rotate(buckets.begin(), negative, buckets.end());
  return buckets;
}

void Quantile::fold(Resolution resolution) {
  if (resolution.shift() <= resolution_.shift()) return;
  const Folding folded(extent_.scale, resolution_, resolution);
  CountTable counts;
  if (counts_.size() > bucket_limit) counts.reserve(bucket_limit - 1);
  counts_.for_each([&](CountTable::Entry entry) {
    counts.add(folded(static_cast<int64_t>(entry.key)), entry.count);
  });
  counts_ = std::move(counts);
  resolution_ = resolution;
}

Resolution Quantile::finest_fitting(std::span<const CountTable::Entry> buckets) const {
  const Scale scale = extent_.scale;
  const size_t limit = scale.bucket_limit(params_.accuracy);
  const auto fits = [&](int shift) {
    const Folding folded(scale, resolution_, Resolution(shift));
    size_t used = 0;
    int64_t previous = INT64_MIN;
    for (size_t i = 0; i < buckets.size() && used <= limit; ++i) {
      const int64_t bucket = folded(static_cast<int64_t>(buckets[i].key));
      used += bucket != std::exchange(previous, bucket) ? 1 : 0;
    }
    return used <= limit;
  };
  const int coarsest = scale.coarsest(params_.accuracy).shift();
  if (resolution_.shift() >= coarsest) return resolution_;
  return Resolution(static_cast<int>(least_enough(resolution_.shift(), coarsest, fits)));
}

void Quantile::coarsen() {
  const int coarsest = extent_.scale.coarsest(params_.accuracy).shift();
  if (resolution_.shift() < coarsest) fold(finest_fitting(sorted_buckets()));
  coarsen_above_ =
      resolution_.shift() == coarsest ? UINT32_MAX : extent_.scale.bucket_limit(params_.accuracy);
}

std::optional<Quantile> Quantile::at_accuracy(const View& sketch, Params params) {
  const Scale scale = sketch.extent().scale;
  const double own = sketch.params().accuracy;
  const int shift = sketch.resolution().shift();
  if (params.accuracy < own && shift > 0 &&
      (shift > scale.coarsest(params.accuracy).shift() ||
       scale.bucket_limit(params.accuracy) != scale.bucket_limit(own))) {
    return std::nullopt;
  }
  Quantile result(params);
  result.merge(sketch);
  result.params_ = params;
  result.coarsen_above_ = bucket_limit;
  return result;
}

std::optional<Quantile> Quantile::without(const View& whole, const View& part) {
  const Extent& all = whole.extent();
  const Extent& some = part.extent();
  if (!part.empty() &&
      (part.kind() != whole.kind() || part.params().accuracy > whole.params().accuracy ||
       part.resolution().shift() > whole.resolution().shift())) {
    return std::nullopt;
  }
  const auto buckets = buckets_without(whole, part);
  if (!buckets) return std::nullopt;

  Quantile rest(whole.params());
  rest.resolution_ = whole.resolution();
  Extent& left = rest.extent_;
  // Only exact buckets can show that all the fractions were in `part`.
  const bool shows_numbers = all.scale.is_number() && whole.resolution().shift() == 0;
  for (const auto [bucket, count] : *buckets) {
    poll_interrupts(rest.counts_.size());
    KeyRange keys = all.scale.keys(whole.resolution(), static_cast<int64_t>(bucket));
    if (all.whole) keys = whole_keys(keys);
    left = {left.total + count, std::min(left.min, std::max(keys.first, all.min)),
            std::max(left.max, std::min(keys.last, all.max)),
            left.whole && (shows_numbers ? is_whole(value_of(keys.first)) : all.whole), all.scale};
    rest.counts_.add(bucket, count);
  }
  if (left.total == 1) left.min = left.max = some.max < all.max ? left.max : left.min;
  if (std::min(left.min, some.min) != all.min || std::max(left.max, some.max) != all.max ||
      (left.whole && some.whole) != all.whole) {
    return std::nullopt;
  }
  return rest;
}

void Quantile::merge(const View& other) {
  const Extent& more = other.extent();
  const Scale scale = other.empty() ? extent_.scale : more.scale;
  if (extent_.total > 0) require_compatible_kinds(kind(), scalar_kind(scale.kind()));
  extent_ = {checked_total(extent_.total, more.total), std::min(extent_.min, more.min),
             std::max(extent_.max, more.max), extent_.whole && more.whole, scale};
  if (other.params().accuracy > params_.accuracy) {
    params_ = other.params();
    coarsen_above_ = bucket_limit;
  }
  fold(other.resolution());
  if (other.resolution().shift() == resolution_.shift()) {
    other.for_each_bucket([this](int64_t bucket, uint64_t count) { counts_.add(bucket, count); });
  } else {
    const Folding folded(scale, other.resolution(), resolution_);
    other.for_each_bucket(
        [this, folded](int64_t bucket, uint64_t count) { counts_.add(folded(bucket), count); });
  }
  // Coarsening leaves it nearly full, so it would be due again after each small part. Encoding
  // coarsens whatever is left.
  constexpr size_t slack = 2;
  if (counts_.size() > slack * coarsen_above_) coarsen();
}

void Quantile::encode(Buffer& out) const {
  out.put<double>(params_.accuracy);
  out.varint(extent_.total);
  if (extent_.total == 0) return;

  const Scale scale = extent_.scale;
  Vector<CountTable::Entry> buckets = sorted_buckets();
  Resolution resolution = resolution_;
  if (buckets.size() > coarsen_above_) {
    resolution = finest_fitting(buckets);
    fold_sorted(buckets, Folding(scale, resolution_, resolution));
  }

  // Small integers have many trailing zero bits, which the distances between them needn't repeat.
  uint64_t distances = 0;
  for (const CountTable::Entry& bucket : buckets) distances |= bucket.key - buckets[0].key;
  const int step_bits = distances == 0 ? 0 : std::countr_zero(distances);
  const auto gap_after = [&](size_t i) {
    return ((buckets[i + 1].key - buckets[i].key) >> step_bits) - 1;
  };

  out.put<int64_t>(stored_bits(scale, extent_.min));
  out.put<int64_t>(stored_bits(scale, extent_.max));
  out.put<uint8_t>(scale.is_number() ? uint8_t{extent_.whole} : static_cast<uint8_t>(scale.kind()));
  out.put<uint8_t>(resolution.shift());
  out.put<uint8_t>(step_bits);
  for (size_t first = 0, last = 0; first < buckets.size(); first = ++last) {
    while (last + 1 < buckets.size() && gap_after(last) == 0) ++last;
    out.varint(last - first);
    for (size_t i = first; i <= last; ++i) {
      poll_interrupts(i);
      out.varint(buckets[i].count);
    }
    if (last + 1 < buckets.size()) out.varint(gap_after(last));
  }
}

}  // namespace sketches
