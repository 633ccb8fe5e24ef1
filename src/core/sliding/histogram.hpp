// An exponential histogram that takes events in any order, and merges without losing accuracy.
//
// A bucket is the exact weight of some events, and a range of 2^level ages that holds them, aligned
// to its own length. So any two buckets are nested or apart, and histograms that were built apart
// cut time at the same places: their buckets coincide instead of piling up.
//
// A span is unsure only of the buckets that its edges split. The invariant: a bucket longer than
// one tick, with the buckets around it, weighs at most epsilon times the buckets wholly newer than
// it. Both sides add up in a merge, so the union of two histograms keeps it.
#pragma once

#include "core/sliding/bucket_log.hpp"

namespace sketches::sliding {

class HistogramView {
 public:
  HistogramView() = default;
  explicit HistogramView(Bytes bytes) : bytes_(bytes) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  [[nodiscard]] size_t count_buckets() const;
  // The age of the newest event, which is always exact, or the largest age if there is none.
  [[nodiscard]] Age newest() const;
  // Whether every event has kept its own age.
  [[nodiscard]] bool is_exact() const;
  [[nodiscard]] Estimate weight_within(Ages ages) const;
  void verify(double epsilon) const;

 private:
  friend class Histogram;

  template <class Visit>
  void for_each_while(Visit visit) const;
  template <class Visit>
  void for_each(Visit visit, Age reach = UINT64_MAX) const;

  Bytes bytes_;
};

// The owner keeps the epsilon, since it may have thousands of histograms. It must never shrink.
//
// Joining takes a pass over all buckets, so new ones wait until they outnumber the settled ones.
// Both lists stay packed in between, since a query may hold millions of them.
class Histogram {
 public:
  // `weight` must not be 0.
  [[gnu::always_inline]] void add(Age age, uint64_t weight, double epsilon) {
    total_ = checked_total(total_, weight);
    if (waiting_.is_full()) [[unlikely]] {
      make_room(epsilon);
    }
    waiting_.append({age, weight, 0});
  }

  void merge(const HistogramView& other, double epsilon);
  void merge(const Histogram& other, double epsilon);
  // Writes nothing if no event is left.
  void encode(double epsilon, Age horizon, Buffer& out) const;

 private:
  [[nodiscard]] HistogramView settled() const { return HistogramView(settled_); }
  [[nodiscard]] bool is_due() const;
  void make_room(double epsilon);
  template <class List>
  void add_whole(const List& list);
  // Returns the number of buckets written.
  size_t write_joined(double epsilon, Age horizon, Buffer& out) const;
  void settle(double epsilon);

  Vector<uint8_t> settled_;  // in the stored form
  size_t settled_count_ = 0;
  BucketLog waiting_;
  uint64_t total_ = 0;
};

}  // namespace sketches::sliding
