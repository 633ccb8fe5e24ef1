// Percentiles and range counts of a stored quantile sketch.
#pragma once

#include <optional>

#include "core/quantile/quantile.hpp"
#include "core/quantile/spike.hpp"

namespace sketches::quantile {

constexpr Range fraction_range{"q", 0, 1, Range::Type::real};

class Distribution {
 public:
  // So many values, each of which is known this well.
  struct Share {
    uint64_t count;
    Answer each;
  };

  explicit Distribution(const Quantile::View& sketch);

  [[nodiscard]] uint64_t total() const { return extent_.total; }
  [[nodiscard]] Scale scale() const { return extent_.scale; }
  [[nodiscard]] bool is_whole() const { return extent_.whole; }

  // As percentile_disc defines it. There must be a value.
  [[nodiscard]] Answer at(double fraction) const;

  // The values in order, after the first `skipped` and up to the one of rank `last`, from 1.
  [[nodiscard]] Vector<Share> shares(uint64_t skipped, uint64_t last) const;

  // The most that a percentile can be off, as a share of it. For points in time, as a share of
  // the range of the finite ones.
  [[nodiscard]] double relative_error() const;

  // How many values are at most this key. The bounds are certain.
  [[nodiscard]] Estimate count_up_to(Key key) const;
  [[nodiscard]] Estimate count_between(Key first, Key last) const;

  // From the lowest that a finite value can be to the highest, if there is one.
  [[nodiscard]] std::optional<KeyRange> finite_keys() const;

 private:
  struct Bucket {
    int64_t number;
    KeyRange keys;     // narrowed by the extent
    Key middle;        // within the accuracy of them all
    uint64_t through;  // the count of this bucket and all before it
  };

  [[nodiscard]] uint64_t count_of(const Bucket& bucket) const;
  [[nodiscard]] std::optional<Spike> spike_in(const Bucket& bucket) const;
  [[nodiscard]] std::optional<Key> safe_spike_in(const Bucket& bucket) const;
  [[nodiscard]] Key mean_of(const Bucket& bucket) const;
  [[nodiscard]] Answer answer(Key value, KeyRange keys) const;
  [[nodiscard]] std::span<const Bucket> finite_buckets() const;
  [[nodiscard]] double error_in_range() const;
  [[nodiscard]] Estimate count_keys_up_to(Key key) const;
  [[nodiscard]] double share_up_to(KeyRange keys, Key key) const;

  Quantile::Extent extent_;
  double accuracy_;
  Resolution resolution_;
  Vector<Bucket> buckets_;
};

}  // namespace sketches::quantile
