// sketch_sliding_minmax: extremes, from a staircase of the values and one of their negatives.
//
// Follows Datar, Gionis, Indyk and Motwani, "Maintaining Stream Statistics over Sliding Windows"
// (2002).
#pragma once

#include "core/sketch.hpp"
#include "core/sliding/epsilon.hpp"
#include "core/sliding/staircase.hpp"

namespace sketches::sliding {

struct Extreme {
  std::optional<double> value;  // of an event in the span, if one is sure to be within epsilon
  double low;
  double high;
};

class MinMax {
 public:
  static constexpr Traits traits{
      .family = Family::sliding_minmax, .format_version = 1, .fixed_kind = KindCode::number};
  using Hash = Xxh3;
  using Params = EpsilonParams;

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] bool empty() const { return maxima_.empty(); }
    [[nodiscard]] Span all_kept() const { return timeline_.all_kept(); }
    // Nothing if the span surely has no event.
    [[nodiscard]] std::optional<Extreme> min(Span span) const { return extreme(span, -1); }
    [[nodiscard]] std::optional<Extreme> max(Span span) const { return extreme(span, 1); }
    void verify() const;
    void describe(Info& info) const;

   private:
    friend class MinMax;

    // The maximum for a `sign` of 1, and the minimum for -1.
    [[nodiscard]] std::optional<Extreme> extreme(Span span, int sign) const;

    Params params_;
    Timeline timeline_;
    StaircaseView minima_;
    StaircaseView maxima_;
  };

  explicit MinMax(Params params) : params_(params), bands_(bands_for(params.epsilon)) {}

  [[nodiscard]] Params params() const { return params_; }

  [[gnu::always_inline]] void add(double value, Moment at) {
    const Age age = timeline_.admit(at);
    const FloatKey height = key_of(value);
    minima_.add(age, -height, bands_);
    maxima_.add(age, height, bands_);
  }

  void trim(Moment cutoff) { timeline_.trim(cutoff); }
  void merge(const View& other);
  void encode(Buffer& out) const;

 private:
  Params params_;
  Resolution bands_;
  Timeline timeline_;
  Staircase minima_;
  Staircase maxima_;
};

}  // namespace sketches::sliding
