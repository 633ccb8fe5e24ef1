// sketch_sliding_sum: counts, sums and averages, from a histogram of events and one of values.
//
// Follows Datar, Gionis, Indyk and Motwani, "Maintaining Stream Statistics over Sliding Windows"
// (2002).
#pragma once

#include <optional>

#include "core/sketch.hpp"
#include "core/sliding/epsilon.hpp"
#include "core/sliding/histogram.hpp"

namespace sketches::sliding {

struct Average {
  struct Quotient {
    int64_t sum;
    int64_t count;
    [[nodiscard]] double real() const {
      return static_cast<double>(sum) / static_cast<double>(count);
    }
  };
  std::optional<Quotient> value;  // if one is sure to be within epsilon
  Quotient low;
  Quotient high;
};

class Sum {
 public:
  static constexpr Traits traits{
      .family = Family::sliding_sum, .format_version = 1, .fixed_kind = KindCode::number};
  using Hash = Xxh3;
  using Params = EpsilonParams;

  // While every value is 1, one histogram serves as both.
  enum class Form : uint8_t { count, sum };

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] bool empty() const { return counts_.empty(); }
    [[nodiscard]] bool only_counts() const { return form_ == Form::count; }
    [[nodiscard]] Span all_kept() const { return timeline_.all_kept(); }
    [[nodiscard]] Estimate count(Span span) const { return counts_.weight_within(ages_of(span)); }
    [[nodiscard]] Estimate sum(Span span) const { return sums_.weight_within(ages_of(span)); }
    // The nearest number to a count or sum that is within epsilon of the truth. Fails if its bounds
    // are too far apart for one.
    [[nodiscard]] int64_t within_epsilon(Estimate total) const;
    // Nothing if the span surely has no event.
    [[nodiscard]] std::optional<Average> average(Span span) const;
    void verify() const;
    void describe(Info& info) const;

   private:
    friend class Sum;

    [[nodiscard]] Ages ages_of(Span span) const {
      return timeline_.ages_of(span, counts_.newest());
    }

    Params params_;
    Timeline timeline_;
    Form form_;
    HistogramView counts_;
    HistogramView sums_;
  };

  explicit Sum(Params params) : epsilon_(params.epsilon) {}

  [[nodiscard]] Params params() const { return {epsilon_}; }

  [[gnu::always_inline]] void add(Moment at) { add(1, at); }
  [[gnu::always_inline]] void add(uint64_t value, Moment at) {
    const Age age = timeline_.admit(at);
    if (value != 1 && !sums_) sums_ = counts_;
    counts_.add(age, 1, Tolerance(epsilon_));
    if (sums_ && value != 0) sums_->add(age, value, Tolerance(epsilon_));
  }

  void trim(Moment cutoff) { timeline_.trim(cutoff); }
  void merge(const View& other);
  void encode(Buffer& out) const;

 private:
  double epsilon_;
  Timeline timeline_;
  Histogram counts_;
  std::optional<Histogram> sums_;
};

inline uint64_t checked_summand(int64_t value) {
  if (value < 0) [[unlikely]] {
    fail_with_hint(Cause::invalid_parameter,
                   "Keep the positive and the negative values in two sketches, and subtract.",
                   "value must be between 0 and %" PRIu64 ", not %" PRId64
                   ": values that can cancel out have no sliding sum smaller than the rows",
                   max_count, value);
  }
  return static_cast<uint64_t>(value);
}

}  // namespace sketches::sliding
