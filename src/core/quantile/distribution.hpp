// Percentiles and range counts of a stored quantile sketch.
#pragma once

#include <optional>

#include "core/quantile/quantile.hpp"
#include "core/quantile/spike.hpp"

namespace sketches::quantile {

constexpr Range fraction_range{"q", 0, 1, Range::Type::real};

class Distribution {
 public:
  struct Percentile {
    double value;
    double low;
    double high;
  };

  explicit Distribution(const Quantile::View& sketch);

  [[nodiscard]] uint64_t total() const { return extent_.total; }

  // As percentile_disc defines it. There must be a value.
  [[nodiscard]] Percentile at(double fraction) const;

  // The most that a percentile can be off, as a share of it. `of_middles` is that of the buckets.
  [[nodiscard]] double relative_error(double of_middles) const;

  // How many values are at most this key. The bounds are certain.
  [[nodiscard]] Estimate count_up_to(FloatKey key) const;
  [[nodiscard]] Estimate count_between(FloatKey first, FloatKey last) const;

  // From the lowest that a finite value can be to the highest, if there is one.
  [[nodiscard]] std::optional<KeyRange> finite_keys() const;

 private:
  struct Bucket {
    int64_t number;
    KeyRange keys;     // narrowed by the extent
    FloatKey middle;   // within the accuracy of them all
    uint64_t through;  // the count of this bucket and all before it
  };

  [[nodiscard]] uint64_t count_of(const Bucket& bucket) const;
  [[nodiscard]] std::optional<Spike> spike_in(const Bucket& bucket) const;
  [[nodiscard]] double value_for(const Bucket& bucket) const;
  [[nodiscard]] double share_up_to(KeyRange keys, FloatKey key) const;

  Quantile::Extent extent_;
  double accuracy_;
  Vector<Bucket> buckets_;
};

}  // namespace sketches::quantile
