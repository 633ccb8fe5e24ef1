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

// The true maximum is from `seen`, which is the value of an event in the span, to `at_most`.
struct Peak {
  FloatKey seen;
  FloatKey at_most;
};

class StaircaseView {
 public:
  StaircaseView() = default;
  // Takes its bytes from the reader.
  explicit StaircaseView(Reader& reader) : bytes_(reader.take(reader.varint())) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  [[nodiscard]] Vector<Step> steps() const;
  // Of the events with an age below `reach`, if there is one.
  [[nodiscard]] std::optional<Peak> peak_within(Age reach, Resolution bands) const;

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
    static constexpr bool absorbs = false;
    Resolution bands;
    void operator()(std::span<Step> by_age, Vector<Step>& out) const;
  };

  // Spares most events of unordered input the sorting.
  [[nodiscard]] bool is_matched(Age age, FloatKey height) const {
    const std::span<const Step> steps = steps_.settled();
    if (steps.empty() || age < steps[0].age) return false;
    return steps[last_up_to(steps, std::array{age})[0]].height >= height;
  }

  Backlog<Step> steps_;
};

}  // namespace sketches::sliding
