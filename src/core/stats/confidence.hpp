// Confidence levels and the intervals that they give.
#pragma once

#include <algorithm>

#include "core/stats/counts.hpp"
#include "core/stats/range.hpp"

namespace sketches {

class Confidence {
 public:
  static constexpr Range range{"confidence", 0, 1, Range::Type::open_real};

  explicit Confidence(double level) : level_(range.checked(level)) {}

  [[nodiscard]] double level() const { return level_; }

  // The level that is wrong only this share as often.
  [[nodiscard]] Confidence with_share_of_risk(double share) const {
    return Confidence(std::clamp(1 - (1 - level_) * share, level_, std::nextafter(1.0, 0.0)));
  }

  // How many standard errors to either side hold the truth at this level.
  [[nodiscard]] double standard_errors() const;

  // For an estimate whose error is normal on a logarithmic scale, and a count known to be reached.
  [[nodiscard]] Bounds around(double estimate, double standard_error, uint64_t at_least) const;

  // For `seen` distinct hashes, behind which `collisions` more values are expected to hide.
  [[nodiscard]] Bounds with_collisions(uint64_t seen, double collisions) const;

 private:
  double level_;
};

}  // namespace sketches
