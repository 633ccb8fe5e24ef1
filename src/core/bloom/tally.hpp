// What is known of the number of values in a filter.
//
// An intersection keeps fingerprints and bits that met by accident, so its content looks like more
// values than it has. How many more can be told only while both sides are at hand. So it is worked
// out then, stored with the result, and carried into all that is made from that.
#pragma once

#include "core/bloom/filter.hpp"

namespace sketches::bloom {

// The number is from `low` to `high`, but for a random error of this variance.
struct Tally {
  static constexpr double unlimited = 0x1p63;
  static constexpr size_t stored_bytes = 4 * sizeof(double);

  double low = 0;
  double estimate = 0;
  double high = 0;
  double variance = 0;

  // Takes all of the content for values.
  static Tally of_content(const Filter::View& filter);

  static Tally read(Bytes stored);
  void write(Buffer& out) const;

  // Whether it says no more than the tally of its filter's content does.
  [[nodiscard]] bool is_told_by(const Tally& content) const;
};

// A filter's content, and the tally that is stored with it, if any.
struct Tallied {
  Filter::View content;
  std::optional<Tally> own;
};

// `matched` is as Filter::intersection gives it.
Tally tally_of_intersection(const Tallied& a, const Tallied& b, uint64_t matched);

// The tally of a union of filters that have their own, and of plain values.
class UnionTally {
 public:
  void add(const Tally& own, const Tally& content);

  // The tally of the only part, if there is just one.
  [[nodiscard]] std::optional<Tally> only() const;
  // From the tallies of the content of the plain values, and of the whole union.
  [[nodiscard]] Tally total(const Tally& plain, const Tally& whole) const;

 private:
  size_t parts_ = 0;
  Tally sum_;
  double errors_ = 0;  // parts can have the same error, so standard errors add up, not variances
  double greatest_low_ = 0;
  double content_ = 0;
  double greatest_content_variance_ = 0;
};

}  // namespace sketches::bloom
