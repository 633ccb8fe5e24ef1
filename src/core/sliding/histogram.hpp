// An exponential histogram that takes events in any order, and merges without losing accuracy.
//
// A bucket is the exact weight of some events, and a range of 2^level ages that holds them, aligned
// to its own length. So any two buckets are nested or apart, and histograms that were built apart
// cut time at the same places: their buckets coincide instead of piling up.
//
// A span is unsure only of the buckets that its edges split. The invariant: a bucket longer than
// one tick, with the buckets around it, weighs at most epsilon times the buckets wholly newer than
// it, plus any slack of its Tolerance. Both sides add up in a merge, so the union of two histograms
// keeps it.
#pragma once

#include "core/sliding/bucket_coding.hpp"
#include "core/sliding/bucket_log.hpp"
#include "core/sliding/tolerance.hpp"

namespace sketches::sliding {

// How a histogram is stored.
struct Layout {
  Coding coding = Coding::varints;
  Age origin = 0;  // the first age is counted from this one, which must not be higher
};

class HistogramView {
 public:
  HistogramView() = default;
  explicit HistogramView(Bytes bytes, Layout layout = {}) : bytes_(bytes), layout_(layout) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  [[nodiscard]] size_t count_buckets() const;
  // The age of the newest event, or the largest age if there is none. With slack it may be too low.
  [[nodiscard]] Age newest() const;
  // Whether every event has kept its own age.
  [[nodiscard]] bool is_exact() const;
  [[nodiscard]] Estimate weight_within(Ages ages) const;
  // For a histogram of all events: the slack that is sure to be there, and the most there can be.
  [[nodiscard]] Slack least_slack(Share share) const;
  [[nodiscard]] Slack most_slack(Share share) const;
  void verify(const Tolerance& tolerance) const;
  // Writes the same buckets, less those from the horizon on, and joins none.
  void copy(Layout layout, Age horizon, Buffer& out) const;

 private:
  friend class Histogram;
  friend class HistogramUnion;

  // Returns the bytes after the last bucket that it visits.
  template <bool is_padded = false, class Visit>
  Bytes for_each_while(Visit visit) const;
  template <class Visit>
  void for_each(Visit visit, Age reach = UINT64_MAX) const;

  // Whether slack now lets the histogram shrink by much, although it has no new event.
  [[nodiscard]] bool may_shrink(const Tolerance& tolerance) const;

  Bytes bytes_;
  Layout layout_;
};

// The owner keeps the tolerance, since it may have thousands of histograms. The tolerance must
// never shrink.
//
// Joining takes a pass over all buckets, so new ones wait until they outnumber the settled ones.
// Both lists stay packed in between, since a query may hold millions of them.
class Histogram {
 public:
  // `weight` must not be 0.
  [[gnu::always_inline]] void add(Age age, uint64_t weight, const Tolerance& tolerance) {
    total_ = checked_total(total_, weight);
    if (waiting_.is_full()) [[unlikely]] {
      make_room(tolerance);
    }
    waiting_.append({age, weight, 0});
  }

  void merge(const HistogramView& other, const Tolerance& tolerance);
  void merge(const Histogram& other, const Tolerance& tolerance);
  // Writes nothing if no event is left.
  void encode(const Tolerance& tolerance, Layout layout, Age horizon, Buffer& out) const;

  [[nodiscard]] HistogramView settled() const { return HistogramView(settled_); }
  [[nodiscard]] size_t count_waiting() const { return waiting_.size(); }

 private:
  [[nodiscard]] bool is_due() const;
  void make_room(const Tolerance& tolerance);
  template <class List>
  void add_whole(const List& list);
  // Returns the number of buckets written.
  size_t write_joined(const Tolerance& tolerance, Layout layout, Age horizon, Buffer& out) const;
  void settle(const Tolerance& tolerance);

  Vector<uint8_t> settled_;  // in the stored form
  size_t settled_count_ = 0;
  BucketLog waiting_;
  uint64_t total_ = 0;
};

// Joins many stored histograms in one pass, and keeps its memory for the next ones.
class HistogramUnion {
 public:
  static constexpr size_t padding = 64;

  // Each part must have `padding` readable bytes after it. Parts that follow each other in time
  // need no sorting if the newest comes first.
  void write(std::span<const HistogramView> parts, const Tolerance& tolerance, Layout layout,
             Age horizon, Buffer& out);

 private:
  // The parts' buckets in order, with those that coincide added up. Weights are running totals.
  std::span<Bucket> gather(std::span<const HistogramView> parts);

  UnsetVector<Bucket> buckets_;
};

}  // namespace sketches::sliding
