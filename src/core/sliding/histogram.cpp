#include "core/sliding/histogram.hpp"

namespace sketches::sliding {
namespace {

using Wide = unsigned __int128;

// A stored bucket starts with its level and these flags, which stand for the commonest numbers.
constexpr int max_level = 63;
constexpr uint8_t gap_is_one = 0x40;
constexpr uint8_t weight_is_one = 0x80;

// How much weight may be in doubt, given what is sure. In integers, so that what two histograms
// are allowed never adds up to more than their merge is.
class Allowance {
 public:
  explicit Allowance(double epsilon) : scaled_(static_cast<uint64_t>(epsilon * 0x1p32)) {}
  uint64_t operator()(uint64_t sure) const { return Wide{sure} * scaled_ >> 32; }

  // For a bucket inside others. Some is left over, or late events inside a full bucket could never
  // be joined.
  [[nodiscard]] uint64_t room(uint64_t sure, uint64_t around) const {
    const uint64_t unused = std::max((*this)(sure), around) - around;
    return unused - unused / 4;
  }

 private:
  uint64_t scaled_;
};

// Follows a list of buckets, and knows the weights that are wholly newer than the last and around
// it.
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

// Halves time again and again, and makes one bucket of each range that is light enough.
class Joiner {
 public:
  Joiner(std::span<Bucket> buckets, double epsilon, Vector<Bucket>& out)
      : buckets_(buckets), allowance_(epsilon), out_(out) {
    uint64_t total = 0;
    for (Bucket& bucket : buckets_) bucket.weight = total += bucket.weight;
  }

  // `around` is the weight of the buckets that enclose these.
  void join(size_t first, size_t end, uint64_t around) {
    while (first < end) {
      poll_interrupts(steps_++);
      const Bucket& head = buckets_[first];
      if (end - first == 1) return out_.push_back({head.age, weight(first, end), head.level});

      const int level = std::max<int>(head.level, std::bit_width(head.age ^ buckets_[end - 1].age));
      const Age half = Age{1} << (level - 1);
      const Age start = head.age & ~(2 * half - 1);
      const size_t inner = first + (head.level == level ? 1 : 0);
      const size_t middle = first_from(start + half, inner, end);
      const uint64_t own = weight(first, inner);
      // A range that is being filled from one end would use up its room before the rest of its
      // events arrive. So it is judged as if both halves were as heavy as the heavier.
      const uint64_t expected = own + 2 * std::max(weight(inner, middle), weight(middle, end));
      if (level <= max_level && expected <= allowance_.room(weight(0, first) - around, around)) {
        return out_.push_back({start, weight(first, end), level});
      }
      if (inner > first) out_.push_back({start, own, level});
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
    return std::partition_point(buckets_.begin() + first, buckets_.begin() + end,
                                [age](const Bucket& bucket) { return bucket.age < age; }) -
           buckets_.begin();
  }

  std::span<Bucket> buckets_;  // their weights are running totals
  Allowance allowance_;
  Vector<Bucket>& out_;
  size_t steps_ = 0;
};

}  // namespace

template <class Visit>
void HistogramView::for_each(Visit visit, Age reach) const {
  Reader reader(bytes_);
  Bucket previous{0, 0, max_level + 1};
  uint64_t total = 0;
  for (size_t i = 0; !reader.rest().empty(); ++i) {
    poll_interrupts(i);
    const auto head = reader.get<uint8_t>();
    const int level = head & max_level;
    const uint64_t gap = (head & gap_is_one) != 0 ? 1 : reader.varint();
    const uint64_t weight = (head & weight_is_one) != 0 ? 1 : reader.varint();
    require_intact(gap <= ~previous.age >> level, "a time is out of range");
    const Bucket bucket{((previous.age >> level) + gap) << level, weight, level};
    require_intact(gap > 0 || (bucket.age == previous.age && level < previous.level),
                   "its buckets are out of order");
    require_intact(weight > 0 && weight <= max_count - total, "a weight is out of range");
    if (bucket.age >= reach) return;
    total += weight;
    visit(bucket);
    previous = bucket;
  }
}

size_t HistogramView::count_buckets() const {
  size_t count = 0;
  for_each([&](const Bucket& /*bucket*/) { ++count; });
  return count;
}

Age HistogramView::newest() const {
  Age newest = UINT64_MAX;
  for_each([&](const Bucket& bucket) { newest = std::min(newest, bucket.age); });
  return newest;
}

Estimate HistogramView::weight_within(Age reach) const {
  Bounds bounds;
  Wide share = Wide{1} << (max_level - 1);  // of the split buckets, in 2^-63ths; rounds to nearest
  for_each(
      [&](const Bucket& bucket) {
        bounds.high += static_cast<int64_t>(bucket.weight);
        if (bucket.oldest() < reach) {
          bounds.low += static_cast<int64_t>(bucket.weight);
        } else {
          share += Wide{bucket.weight} * ((reach - bucket.age) << (max_level - bucket.level));
        }
      },
      reach);
  return {bounds.low + static_cast<int64_t>(share >> max_level), bounds};
}

void HistogramView::verify(double epsilon) const {
  const Allowance allowance(epsilon);
  Surroundings weights;
  for_each([&](const Bucket& bucket) {
    weights.move_to(bucket);
    require_intact(
        bucket.level == 0 || weights.around() + bucket.weight <= allowance(weights.newer()),
        "a bucket is too heavy for its epsilon");
  });
}

void Histogram::Join::operator()(std::span<Bucket> by_age, Vector<Bucket>& out) const {
  const std::span<Bucket> buckets = nested(by_age);
  Joiner(buckets, epsilon, out).join(0, buckets.size(), 0);
}

// Most unordered events fall in a bucket that has room and none inside it, and need no sorting.
std::span<Bucket> Histogram::Join::absorb(std::span<Bucket> settled,
                                          std::span<Bucket> waiting) const {
  // The longer buckets of a merged histogram rely on its single events staying where they are.
  const auto is_long = [](const Bucket& bucket) { return bucket.level > 0; };
  if (settled.empty() || std::any_of(waiting.begin(), waiting.end(), is_long)) return waiting;

  const Allowance allowance(epsilon);
  Surroundings weights;
  Vector<uint64_t> limits(settled.size());
  for (size_t i = 0; i < settled.size(); ++i) {
    weights.move_to(settled[i]);
    if (i + 1 < settled.size() && settled[i + 1].age <= settled[i].oldest()) continue;
    limits[i] = is_long(settled[i]) ? allowance.room(weights.newer(), weights.around()) : max_count;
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

// A histogram must arrive whole. Joining in between would spend the allowance that its newer
// buckets bring, which its older ones have spent already.
void Histogram::merge(const HistogramView& other, double epsilon) {
  const auto list = [&](const auto& visit) {
    other.for_each([&](const Bucket& bucket) {
      total_ = checked_total(total_, bucket.weight);
      visit(bucket);
    });
  };
  buckets_.add_stored(list, Join{epsilon});
}

void Histogram::merge(const Histogram& other, double epsilon) {
  total_ = checked_total(total_, other.total_);
  const std::span<const Bucket> buckets = other.buckets_.items();
  buckets_.add_all([&](const auto& visit) { std::for_each(buckets.begin(), buckets.end(), visit); },
                   Join{epsilon});
}

void Histogram::encode(double epsilon, Age horizon, Buffer& out) const {
  Age previous = 0;
  size_t written = 0;
  for (const Bucket& bucket : buckets_.finished(horizon, Join{epsilon})) {
    poll_interrupts(written++);
    const uint64_t gap = (bucket.age >> bucket.level) - (previous >> bucket.level);
    out.put<uint8_t>(bucket.level | (gap == 1 ? gap_is_one : 0) |
                     (bucket.weight == 1 ? weight_is_one : 0));
    if (gap != 1) out.varint(gap);
    if (bucket.weight != 1) out.varint(bucket.weight);
    previous = bucket.age;
  }
}

}  // namespace sketches::sliding
