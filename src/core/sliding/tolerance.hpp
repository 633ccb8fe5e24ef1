// How much of a histogram's weight may be in doubt at the edge of a span.
#pragma once

#include <optional>

#include "core/sliding/backlog.hpp"
#include "core/sliding/epsilon.hpp"

namespace sketches::sliding {

// A share of all the events in a sketch that are newer than an age. A counter may leave that much
// in doubt beyond its own epsilon, which makes a light counter coarse and leaves a heavy one fine.
class Slack {
 public:
  // Sets the slack to `weight` from this age on. Call it in order of age.
  void rise(Age from, uint64_t weight) {
    if (steps_.empty()) steps_.push_back({0, 0});
    steps_.push_back({from, weight});
  }

  [[nodiscard]] uint64_t highest() const { return steps_.empty() ? 0 : steps_.back().weight; }

  [[nodiscard]] uint64_t at(Age age) const {
    return steps_.empty() ? 0 : steps_[last_up_to(std::span(steps_), std::array{age})[0]].weight;
  }

 private:
  struct Step {
    Age age;
    uint64_t weight;
  };

  Vector<Step> steps_;
};

// The invariant of a histogram, and the rule by which it joins buckets. For a bucket that starts at
// `age`, `newer` is the weight of the buckets wholly newer than it, and `around` of those around
// it.
class Tolerance {
 public:
  explicit Tolerance(double epsilon, const Slack* slack = nullptr)
      : share_(epsilon), slack_(slack) {}

  // Whatever the slack, a bucket and those around it stay within this share of `newer`.
  [[nodiscard]] Tolerance with_ceiling(double epsilon) const {
    Tolerance lower = *this;
    lower.ceiling_ = Share(epsilon);
    return lower;
  }

  // A new bucket may not use the slack. It only covers the buckets around that one, which may have
  // arrived with the slack spent.
  [[nodiscard]] Tolerance with_slack_only_inside() const {
    Tolerance lower = *this;
    lower.is_slack_only_inside_ = true;
    return lower;
  }

  [[nodiscard]] uint64_t slack_at(Age age) const { return slack_ == nullptr ? 0 : slack_->at(age); }

  // The most that a bucket and those around it may weigh.
  [[nodiscard]] uint64_t limit(Age age, uint64_t newer) const {
    const uint64_t limit = share_.of(newer) + slack_at(age);
    return ceiling_ ? std::min(limit, ceiling_->of(newer)) : limit;
  }

  // The most that a new bucket may weigh. Some is left over, or late events inside a full bucket
  // could never be joined.
  [[nodiscard]] uint64_t room(Age age, uint64_t newer, uint64_t around) const {
    uint64_t unused = std::max(limit(age, newer), around) - around;
    if (is_slack_only_inside_) unused = std::min(unused, share_.of(newer));
    return unused - unused / 4;
  }

 private:
  Share share_;
  const Slack* slack_;
  std::optional<Share> ceiling_;
  bool is_slack_only_inside_ = false;
};

}  // namespace sketches::sliding
