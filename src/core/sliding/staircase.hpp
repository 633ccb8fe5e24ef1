// The largest value of every span: the events that no newer one matches, newest and lowest first.
//
// On steadily falling data that is every event. So the values are cut into bands no wider than
// epsilon, and far from the newest steps only the first step of each band is kept. The bands are
// fixed, and those of a larger epsilon are unions of them, so merging adds no error and no steps.
#pragma once

#include <optional>

#include "core/base/float_order.hpp"
#include "core/sliding/backlog.hpp"

namespace sketches::sliding {

inline Resolution bands_for(double epsilon) {
  return Resolution(mantissa_bits + std::ilogb(epsilon));
}

struct Step {
  Age age;
  FloatKey height;
  bool hides;  // stands for older, higher events of its band as well
};

// What a staircase knows of a span. A newer, higher event leaves no trace of an older one, so a
// span that ends in the past may have events and no step.
struct Peak {
  std::optional<KeyRange> steps;  // the heights of its lowest and highest step
  FloatKey at_most = -nan_key;    // no event of the span, or after it, is higher
};

class StaircaseView {
 public:
  StaircaseView() = default;
  // Takes its bytes from the reader.
  explicit StaircaseView(Reader& reader) : bytes_(reader.take(reader.varint())) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  [[nodiscard]] Vector<Step> steps() const;
  // The age of the newest event, or the largest age if there is none.
  [[nodiscard]] Age newest() const;
  [[nodiscard]] Peak peak_within(Ages ages, Resolution bands) const;

 private:
  friend class Staircase;

  template <class Visit>
  void for_each(Visit visit, Age reach = UINT64_MAX) const;

  Bytes bytes_;
};

class Staircase {
 public:
  [[gnu::always_inline]] void add(Age age, FloatKey height, Resolution bands) {
    if (!is_matched(age, height)) steps_.add({age, height, false}, Climb{bands});
  }

  void merge(const StaircaseView& other, Resolution bands);
  void encode(Resolution bands, Age horizon, Buffer& out) const;

 private:
  struct Climb {
    Resolution bands;
    void operator()(std::span<Step> by_age, Vector<Step>& out) const;
  };

  // Whether a settled step is as new and as high. That spares most unordered events the sorting.
  [[nodiscard]] bool is_matched(Age age, FloatKey height) const {
    const std::span<const Step> steps = steps_.settled();
    if (steps.empty() || age < steps[0].age) return false;
    return steps[last_up_to(steps, std::array{age})[0]].height >= height;
  }

  Backlog<Step> steps_;
};

}  // namespace sketches::sliding
