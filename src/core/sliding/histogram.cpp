#include "core/sliding/histogram.hpp"

#include "core/base/cpu.hpp"

namespace sketches::sliding {
namespace {

using Wide = unsigned __int128;

// Writes the stored form, less the buckets from the horizon on.
class BucketWriter {
 public:
  BucketWriter(Buffer& out, Layout layout, Age horizon)
      : out_(out), coding_(layout.coding), horizon_(horizon), previous_(layout.origin) {}

  [[nodiscard]] size_t count() const { return count_; }

  [[gnu::always_inline]] void write(const Bucket& bucket) {
    if (bucket.age >= horizon_) return;
    const uint64_t gap = (bucket.age >> bucket.level) - (previous_ >> bucket.level);
    const StoredBucket stored{bucket.level, gap, bucket.weight};
    if (coding_ == Coding::packed) {
      write_packed(stored, out_);
    } else {
      write_varints(stored, out_);
    }
    previous_ = bucket.age;
    ++count_;
  }

 private:
  Buffer& out_;
  Coding coding_;
  Age horizon_;
  Age previous_;
  size_t count_ = 0;
};

// Walks a list of buckets, and tracks two weights: of the buckets wholly newer than the current
// one, and of those that enclose it.
class Surroundings {
 public:
  void move_to(const Bucket& bucket) {
    for (; !open_.empty() && open_.back().oldest() < bucket.age; open_.pop_back()) {
      newer_ += open_.back().weight;
    }
    around_ = passed_ - newer_;
    passed_ += bucket.weight;
    open_.push_back(bucket);
  }
  [[nodiscard]] uint64_t newer() const { return newer_; }
  [[nodiscard]] uint64_t around() const { return around_; }

 private:
  Vector<Bucket> open_;
  uint64_t passed_ = 0;
  uint64_t newer_ = 0;
  uint64_t around_ = 0;
};

constexpr auto is_not_before = [](const Bucket& a, const Bucket& b) {
  return a.age > b.age || (a.age == b.age && a.level <= b.level);
};

// Puts the longer of two buckets that start together first, and adds up those that coincide.
std::span<Bucket> nested(std::span<Bucket> by_age) {
  size_t size = 0;
  for (size_t next = 0; next < by_age.size(); ++next) {
    poll_interrupts(next);
    const Bucket bucket = by_age[next];
    size_t place = size;
    const auto follows_peer = [&] { return place > 0 && by_age[place - 1].age == bucket.age; };
    while (follows_peer() && by_age[place - 1].level < bucket.level) --place;
    if (follows_peer() && by_age[place - 1].level == bucket.level) {
      by_age[place - 1].weight += bucket.weight;
      continue;
    }
    for (size_t i = size++; i > place; --i) by_age[i] = by_age[i - 1];
    by_age[place] = bucket;
  }
  return by_age.first(size);
}

// Most unordered events fall in a bucket that has room and none inside it, and need no sorting.
// Returns the others.
std::span<Bucket> absorb(std::span<Bucket> settled, std::span<Bucket> waiting,
                         const Tolerance& tolerance) {
  // The longer buckets of a merged histogram rely on its single events staying where they are.
  const auto is_long = [](const Bucket& bucket) { return bucket.level > 0; };
  if (settled.empty() || std::any_of(waiting.begin(), waiting.end(), is_long)) return waiting;

  Surroundings weights;
  Vector<uint64_t> limits(settled.size());
  for (size_t i = 0; i < settled.size(); ++i) {
    weights.move_to(settled[i]);
    if (i + 1 < settled.size() && settled[i + 1].age <= settled[i].oldest()) continue;
    limits[i] = is_long(settled[i])
                    ? tolerance.room(settled[i].age, weights.newer(), weights.around())
                    : max_count;
  }

  size_t left = 0;
  constexpr size_t lanes = 8;
  for (size_t first = 0; first < waiting.size(); first += lanes) {
    poll_interrupts(first / lanes);
    const size_t count = std::min(lanes, waiting.size() - first);
    std::array<Age, lanes> ages{};
    for (size_t lane = 0; lane < count; ++lane) ages[lane] = waiting[first + lane].age;
    const auto homes = last_up_to(settled, ages);
    for (size_t lane = 0; lane < count; ++lane) {
      const Bucket event = waiting[first + lane];
      Bucket& home = settled[homes[lane]];
      if ((event.age ^ home.age) >> home.level == 0 &&
          home.weight + event.weight <= limits[homes[lane]]) {
        home.weight += event.weight;
      } else {
        waiting[left++] = event;
      }
    }
  }
  return waiting.first(left);
}

std::span<Bucket> with_running_totals(std::span<Bucket> buckets) {
  uint64_t total = 0;
  for (Bucket& bucket : buckets) bucket.weight = total += bucket.weight;
  return buckets;
}

// Halves time again and again, and makes one bucket of each range that is light enough.
class Joiner {
 public:
  Joiner(std::span<Bucket> buckets, const Tolerance& tolerance, BucketWriter& out)
      : buckets_(buckets), tolerance_(tolerance), out_(out) {}

  // `around` is the weight of the buckets that enclose these.
  void join(size_t first, size_t end, uint64_t around) {
    while (first < end) {
      poll_interrupts(steps_++);
      const Bucket& head = buckets_[first];
      if (end - first == 1) return out_.write({head.age, weight(first, end), head.level});

      const int level = std::max<int>(head.level, std::bit_width(head.age ^ buckets_[end - 1].age));
      const Age half = Age{1} << (level - 1);
      const Age start = head.age & ~(2 * half - 1);
      const size_t inner = first + (head.level == level ? 1 : 0);
      const size_t middle = first_from(start + half, inner, end);
      const uint64_t own = weight(first, inner);
      // A range that is being filled from one end would use up its room before the rest of its
      // events arrive. So it is judged as if both halves were as heavy as the heavier.
      const uint64_t expected = own + 2 * std::max(weight(inner, middle), weight(middle, end));
      if (level <= max_level &&
          expected <= tolerance_.room(start, weight(0, first) - around, around)) {
        return out_.write({start, weight(first, end), level});
      }
      if (inner > first) out_.write({start, own, level});
      around += own;
      join(inner, middle, around);
      first = middle;
    }
  }

 private:
  [[nodiscard]] uint64_t weight(size_t first, size_t end) const {
    const auto before = [this](size_t index) {
      return index == 0 ? 0 : buckets_[index - 1].weight;
    };
    return before(end) - before(first);
  }

  [[nodiscard]] size_t first_from(Age age, size_t first, size_t end) const {
    if (buckets_[first].age >= age) return first;
    return first + 1 + last_up_to(buckets_.subspan(first, end - first), std::array{age - 1})[0];
  }

  std::span<Bucket> buckets_;  // their weights are running totals
  Tolerance tolerance_;
  BucketWriter& out_;
  size_t steps_ = 0;
};

// Checks each bucket, and returns the bytes after the last one that it visits.
template <class Read, class Visit>
Bytes for_each_stored(Bytes bytes, Age origin, Read read, Visit visit) {
  Reader reader(bytes);
  Bucket previous{origin, 0, max_level + 1};
  uint64_t total = 0;
  for (size_t i = 0; !reader.rest().empty(); ++i) {
    poll_interrupts(i);
    const auto [level, gap, weight] = read(reader);
    require_intact(gap <= ~previous.age >> level, "a time is out of range");
    const Bucket bucket{((previous.age >> level) + gap) << level, weight, level};
    if (gap == 0) [[unlikely]] {
      require_intact(bucket.age == previous.age && level < previous.level,
                     "its buckets are out of order");
    }
    require_intact(weight > 0 && weight <= max_count - total, "a weight is out of range");
    total += weight;
    if (!visit(bucket)) break;
    previous = bucket;
  }
  return reader.rest();
}

}  // namespace

template <bool is_padded, class Visit>
Bytes HistogramView::for_each_while(Visit visit) const {
  if (layout_.coding == Coding::varints) {
    const auto read = [](Reader& reader) { return read_varints(reader); };
    return for_each_stored(bytes_, layout_.origin, read, visit);
  }
  const auto read = [](Reader& reader) {
    const Bytes rest = reader.rest();
    return read_packed(is_padded ? load<uint64_t>(rest.data()) : word_at(rest, 0), reader);
  };
  return for_each_stored(bytes_, layout_.origin, read, visit);
}

template <class Visit>
void HistogramView::for_each(Visit visit, Age reach) const {
  for_each_while([&](const Bucket& bucket) {
    if (bucket.age < reach) visit(bucket);
    return bucket.age < reach;
  });
}

size_t HistogramView::count_buckets() const {
  size_t count = 0;
  for_each([&](const Bucket& /*bucket*/) { ++count; });
  return count;
}

Age HistogramView::newest() const {
  Age newest = UINT64_MAX;
  for_each_while([&](const Bucket& bucket) {
    newest = bucket.age;
    return false;
  });
  return newest;
}

bool HistogramView::is_exact() const {
  bool exact = true;
  for_each_while([&](const Bucket& bucket) { return exact = bucket.level == 0; });
  return exact;
}

Estimate HistogramView::weight_within(Ages ages) const {
  if (ages.empty()) return {};
  Bounds bounds;
  Wide share = Wide{1} << (max_level - 1);  // of the split buckets, in 2^-63ths; rounds to nearest
  for_each(
      [&](const Bucket& bucket) {
        if (bucket.oldest() < ages.first) return;
        bounds.high += static_cast<int64_t>(bucket.weight);
        if (bucket.age >= ages.first && bucket.oldest() < ages.reach) {
          bounds.low += static_cast<int64_t>(bucket.weight);
        } else {
          const Age inside =
              std::min(bucket.oldest(), ages.reach - 1) - std::max(bucket.age, ages.first) + 1;
          share += Wide{bucket.weight} * (inside << (max_level - bucket.level));
        }
      },
      ages.reach);
  return {bounds.low + static_cast<int64_t>(share >> max_level), bounds};
}

// Adds a step only when the slack has grown by a sixteenth, which keeps the list short and wastes
// little.
Slack HistogramView::least_slack(Share share) const {
  Slack slack;
  Surroundings weights;
  for_each([&](const Bucket& bucket) {
    weights.move_to(bucket);
    const uint64_t weight = share.of(weights.newer());
    if (weight > slack.highest() + slack.highest() / 16) slack.rise(bucket.age, weight);
  });
  return slack;
}

Slack HistogramView::most_slack(Share share) const {
  Slack slack;
  uint64_t total = 0;
  for_each([&](const Bucket& bucket) {
    total += bucket.weight;
    if (share.of(total) > slack.highest()) slack.rise(bucket.age + 1, share.of(total));
  });
  return slack;
}

bool HistogramView::may_shrink(const Tolerance& tolerance) const {
  constexpr size_t worth_joining = 256;
  return bytes_.size() >= worth_joining && tolerance.slack_at(newest()) > 0;
}

void HistogramView::copy(Layout layout, Age horizon, Buffer& out) const {
  BucketWriter writer(out, layout, horizon);
  if (horizon != UINT64_MAX || layout.coding != layout_.coding) {
    return for_each([&](const Bucket& bucket) { writer.write(bucket); }, horizon);
  }
  if (layout.origin == layout_.origin) return out.append(bytes_);
  // Only the first bucket depends on the origin.
  out.append(for_each_while([&](const Bucket& bucket) {
    writer.write(bucket);
    return false;
  }));
}

void HistogramView::verify(const Tolerance& tolerance) const {
  Surroundings weights;
  Buffer rewritten;
  BucketWriter writer(rewritten, layout_, UINT64_MAX);
  for_each([&](const Bucket& bucket) {
    writer.write(bucket);
    weights.move_to(bucket);
    require_intact(bucket.level == 0 || weights.around() + bucket.weight <=
                                            tolerance.limit(bucket.age, weights.newer()),
                   "a bucket is too heavy for its epsilon");
  });
  // A merge may copy these bytes as they are, so validation's round trip would not check their
  // form.
  require_intact(same_bytes(rewritten.bytes(), bytes_), "it is not in canonical form");
}

// Small histograms come by the thousand in a grid. They settle sooner, since longer logs would lose
// more in cache misses than they save in joining.
bool Histogram::is_due() const {
  constexpr size_t least_batch = 64;
  constexpr size_t waiting_per_settled = 5;
  constexpr size_t small = 256;
  constexpr size_t bytes_per_settled_if_small = 16;
  if (waiting_.size() < least_batch) return false;
  return waiting_.size() >= waiting_per_settled * settled_count_ ||
         (settled_count_ < small &&
          waiting_.bytes() >= bytes_per_settled_if_small * settled_count_);
}

void Histogram::make_room(const Tolerance& tolerance) {
  if (is_due()) return settle(tolerance);
  waiting_.grow();
}

size_t Histogram::write_joined(const Tolerance& tolerance, Layout layout, Age horizon,
                               Buffer& out) const {
  host::check_interrupts();
  // The last to arrive comes first, so that events in order need no moving.
  Vector<Bucket> buckets(waiting_.size() + settled_count_);
  const std::span<Bucket> arrived = std::span(buckets).first(waiting_.size());
  const std::span<Bucket> kept = std::span(buckets).subspan(waiting_.size());
  waiting_.for_each([next = arrived.rbegin()](const Bucket& bucket) mutable { *next++ = bucket; });
  settled().for_each([next = kept.begin()](const Bucket& bucket) mutable { *next++ = bucket; });
  std::span<Bucket> distinct = buckets;
  if (std::adjacent_find(buckets.begin(), buckets.end(), is_not_before) != buckets.end()) {
    if (!std::is_sorted(buckets.begin(), buckets.end(), is_newer)) {
      buckets = merged_by_age(
          kept, put_in_order(arrived) ? arrived : sorted_by_age(absorb(kept, arrived, tolerance)));
    }
    distinct = nested(buckets);
  }
  BucketWriter writer(out, layout, horizon);
  Joiner(with_running_totals(distinct), tolerance, writer).join(0, distinct.size(), 0);
  return writer.count();
}

void Histogram::settle(const Tolerance& tolerance) {
  Buffer joined;
  settled_count_ = write_joined(tolerance, {}, UINT64_MAX, joined);
  settled_.assign(joined.bytes().begin(), joined.bytes().end());
  waiting_.clear();
}

// A histogram must arrive whole. Joining in between would spend the allowance that its newer
// buckets bring, which its older ones have spent already.
template <class List>
void Histogram::add_whole(const List& list) {
  list.for_each([this](const Bucket& bucket) {
    total_ = checked_total(total_, bucket.weight);
    if (waiting_.is_full()) waiting_.grow();
    waiting_.append(bucket);
  });
}

void Histogram::merge(const HistogramView& other, const Tolerance& tolerance) {
  if (total_ > 0) {
    add_whole(other);
    if (is_due()) settle(tolerance);
    return;
  }
  // A stored list that meets no other stays as it is, so what counts as a valid sketch doesn't
  // depend on how this version joins.
  other.for_each([this](const Bucket& bucket) {
    total_ += bucket.weight;
    ++settled_count_;
  });
  Buffer copied;
  other.copy({}, UINT64_MAX, copied);
  settled_.assign(copied.bytes().begin(), copied.bytes().end());
}

void Histogram::merge(const Histogram& other, const Tolerance& tolerance) {
  add_whole(other.settled());
  add_whole(other.waiting_);
  if (is_due()) settle(tolerance);
}

void Histogram::encode(const Tolerance& tolerance, Layout layout, Age horizon, Buffer& out) const {
  if (waiting_.size() > 0 || settled().may_shrink(tolerance)) {
    write_joined(tolerance, layout, horizon, out);
  } else {
    settled().copy(layout, horizon, out);
  }
}

std::span<Bucket> HistogramUnion::gather(std::span<const HistogramView> parts) {
  size_t count = 0;
  uint64_t total = 0;
  bool is_in_order = true;
  for (const HistogramView& part : parts) {
    // Prefetch this grid's next cell: there are more grids than the processor can follow by itself.
    __builtin_prefetch(part.bytes_.data() + part.bytes_.size() + padding);
    const size_t first = count;
    if (buckets_.size() < first + part.bytes_.size()) buckets_.resize(first + part.bytes_.size());
    Bucket* next = buckets_.data() + first;
    uint64_t running = total;
    part.for_each_while</*is_padded=*/true>([&](const Bucket& bucket) {
      *next++ = {bucket.age, running += bucket.weight, bucket.level};
      return true;
    });
    count = next - buckets_.data();
    total = checked_total(total, running - total);
    if (first > 0 && first < count) {
      is_in_order &= !is_not_before(buckets_[first - 1], buckets_[first]);
    }
  }
  const std::span<Bucket> all = std::span(buckets_).first(count);
  if (is_in_order) return all;
  for (size_t i = count - 1; i > 0; --i) all[i].weight -= all[i - 1].weight;
  return with_running_totals(nested(sorted_by_age(all)));
}

void HistogramUnion::write(std::span<const HistogramView> parts, const Tolerance& tolerance,
                           Layout layout, Age horizon, Buffer& out) {
  if (parts.size() == 1 && !parts[0].may_shrink(tolerance))
    return parts[0].copy(layout, horizon, out);
  const std::span<Bucket> buckets = vectorised([&] { return gather(parts); });
  BucketWriter writer(out, layout, horizon);
  Joiner(buckets, tolerance, writer).join(0, buckets.size(), 0);
}

}  // namespace sketches::sliding
