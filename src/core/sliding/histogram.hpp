// An exponential histogram that takes events in any order, and merges without losing accuracy.
//
// A bucket is the exact weight of some events, and a range of 2^level ages that holds them, aligned
// to its own length. So any two buckets are nested or apart, and histograms that were built apart
// cut time at the same places: their buckets coincide instead of piling up.
//
// A span is unsure only of the buckets that its cutoff splits. The invariant: a bucket longer than
// one tick, with the buckets around it, weighs at most epsilon times the buckets wholly newer than
// it. Both sides add up in a merge, so the union of two histograms keeps it.
#pragma once

#include "core/sliding/backlog.hpp"

namespace sketches::sliding {

struct Bucket {
  Age age;  // its newest
  uint64_t weight;
  int level;

  [[nodiscard]] Age oldest() const { return age + ((Age{1} << level) - 1); }
};

class HistogramView {
 public:
  HistogramView() = default;
  explicit HistogramView(Bytes bytes) : bytes_(bytes) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  [[nodiscard]] size_t count_buckets() const;
  // The age of the newest event, which is always exact, or the largest age if there is none.
  [[nodiscard]] Age newest() const;
  // Of the events with an age below `reach`.
  [[nodiscard]] Estimate weight_within(Age reach) const;
  void verify(double epsilon) const;

 private:
  friend class Histogram;

  template <class Visit>
  void for_each(Visit visit, Age reach = UINT64_MAX) const;

  Bytes bytes_;
};

// The owner keeps the epsilon, since it may have thousands of histograms. It must never shrink.
class Histogram {
 public:
  // `weight` must not be 0.
  [[gnu::always_inline]] void add(Age age, uint64_t weight, double epsilon) {
    total_ = checked_total(total_, weight);
    buckets_.add({age, weight, 0}, Join{epsilon});
  }

  void merge(const HistogramView& other, double epsilon);
  void merge(const Histogram& other, double epsilon);
  // Writes nothing if no event is left.
  void encode(double epsilon, Age horizon, Buffer& out) const;

 private:
  struct Join {
    static constexpr bool absorbs = true;
    double epsilon;
    void operator()(std::span<Bucket> by_age, Vector<Bucket>& out) const;
    [[nodiscard]] std::span<Bucket> absorb(std::span<Bucket> settled,
                                           std::span<Bucket> waiting) const;
  };

  Backlog<Bucket> buckets_;
  uint64_t total_ = 0;
};

}  // namespace sketches::sliding
