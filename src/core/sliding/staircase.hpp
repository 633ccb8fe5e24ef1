// The largest value of every span: the events that no newer one matches, newest and lowest first.
//
// On steadily falling data that is every event. So the values are cut into bands no wider than
// epsilon, and far from the newest steps only the first step of each band is kept. The bands are
// fixed, and those of a larger epsilon are unions of them, so merging adds no error and no steps.
#pragma once

#include <optional>

#include "core/sliding/backlog.hpp"

namespace sketches::sliding {

// An integer in the order that PostgreSQL gives to doubles, with NaN on top. It negates with them.
using Height = int64_t;

constexpr Height infinite_height = std::bit_cast<Height>(std::numeric_limits<double>::infinity());
constexpr Height nan_height = std::bit_cast<Height>(std::numeric_limits<double>::quiet_NaN());
static_assert(nan_height == 0x7ff8'0000'0000'0000);

inline Height height_of(double value) {
  if (std::isnan(value)) return nan_height;
  const auto magnitude = std::bit_cast<Height>(std::abs(value));
  return value < 0 ? -magnitude : magnitude;
}

inline double value_of(Height height) {
  return height < 0 ? -std::bit_cast<double>(-height) : std::bit_cast<double>(height);
}

class Bands {
 public:
  explicit Bands(double epsilon) : fraction_bits_(-std::ilogb(epsilon)) {}

  // The greatest height in the same band.
  [[nodiscard]] Height top(Height height) const {
    const auto magnitude = static_cast<uint64_t>(std::abs(height));
    if (magnitude >= infinite_height) return height;
    // Subnormal numbers have fewer than the usual 52 bits after their leading one.
    const int fraction = std::min<int>(52, std::bit_width(magnitude >> 1));
    return height < 0 ? -static_cast<Height>(magnitude & ~mask(fraction))
                      : static_cast<Height>(magnitude | mask(fraction));
  }

 private:
  [[nodiscard]] uint64_t mask(int fraction) const {
    return (uint64_t{1} << std::max(0, fraction - fraction_bits_)) - 1;
  }

  int fraction_bits_;
};

struct Step {
  Age age;
  Height height;
  bool hides;  // stands for older, higher events of its band as well
};

// The true maximum is from `seen`, which is the value of an event in the span, to `at_most`.
struct Peak {
  Height seen;
  Height at_most;
};

class StaircaseView {
 public:
  StaircaseView() = default;
  // Takes its bytes from the reader.
  explicit StaircaseView(Reader& reader) : bytes_(reader.take(reader.varint())) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  [[nodiscard]] Vector<Step> steps() const;
  // Of the events with an age below `reach`, if there is one.
  [[nodiscard]] std::optional<Peak> peak_within(Age reach, Bands bands) const;

 private:
  friend class Staircase;

  template <class Visit>
  void for_each(Visit visit, Age reach = UINT64_MAX) const;

  Bytes bytes_;
};

class Staircase {
 public:
  [[gnu::always_inline]] void add(Age age, Height height, Bands bands) {
    if (!is_matched(age, height)) steps_.add({age, height, false}, Climb{bands});
  }

  void merge(const StaircaseView& other, Bands bands);
  void encode(Bands bands, Age horizon, Buffer& out) const;

 private:
  struct Climb {
    Bands bands;
    void operator()(std::span<Step> by_age, Vector<Step>& out) const;
  };

  // Spares most events of unordered input the sorting.
  [[nodiscard]] bool is_matched(Age age, Height height) const {
    const std::span<const Step> steps = steps_.settled();
    if (steps.empty() || age < steps[0].age) return false;
    return steps[last_up_to(steps, std::array{age})[0]].height >= height;
  }

  Backlog<Step> steps_;
};

}  // namespace sketches::sliding
