#include "core/bloom/tally.hpp"

#include <cmath>

#include "core/base/cpu.hpp"
#include "core/bloom/fill.hpp"

namespace sketches::bloom {
namespace {

constexpr double most_variance = Tally::unlimited * Tally::unlimited;

// Not std::clamp, which keeps a negative zero: equal tallies should have equal bytes.
double within(double low, double number, double high) {
  return std::max(low, std::min(number, high));
}

// Random errors can put the numbers out of range or out of order.
Tally in_order(const Tally& tally) {
  const double high = within(0, tally.high, Tally::unlimited);
  const double low = within(0, tally.low, high);
  return {low, within(low, tally.estimate, high), high, within(0, tally.variance, most_variance)};
}

double share(double part, double whole) { return part < whole ? part / whole : 1; }

// Strangers to the other filter pass it at a known rate. So those that it turned away tell how many
// it let through: a negative binomial number.
Tally overlap_with_list(const Filter::View& list, const Filter::View& other, double matched) {
  const Shape& shape = list.params();
  constexpr double nearly_all = 1 - 1e-9;
  // A stranger with the fingerprint of a common value adds nothing to the list.
  const double rate = std::clamp(
      false_positive_rate(other) - matched / fingerprints_possible(shape), 0.0, nearly_all);
  const double odds = rate / (1 - rate);
  const double refused = static_cast<double>(list.listed()) - matched;
  const double common = matched - refused * odds;
  const double hidden = collisions(shape, std::max(0.0, common));
  // More may have passed after the last that was turned away.
  return {common + hidden - odds, common + hidden, common + hidden,
          (refused + 1) * odds / (1 - rate) + hidden};
}

double clear_in_both(Bytes a, Bytes b) {
  return vectorised([=] {
    uint64_t clear = 0;
    for (size_t word = 0; word < a.size() / 8; ++word) {
      poll_interrupts(word);
      clear += std::popcount(~(load<uint64_t>(&a[8 * word]) | load<uint64_t>(&b[8 * word])));
    }
    return static_cast<double>(clear);
  });
}

// The values of each, less those of their union, whose bits are exactly known.
Tally overlap_of_bitmaps(const Filter::View& a, const Filter::View& b) {
  const Shape& shape = a.params();
  const Tally left = Tally::of_content(a);
  const Tally right = Tally::of_content(b);
  const double clear = clear_in_both(a.bitmap(), b.bitmap());
  const double common = left.estimate + right.estimate - values_for(shape, clear);
  if (clear <= 1) return {0, common, Tally::unlimited, 0};
  // Where few bits are clear, many values can pass before they set the next one.
  const double most_in_union = values_for(shape, clear - 1);
  // The covariance of two of these counts is the variance of a count of the values that they share.
  const double variance = variance_of_values(shape, most_in_union) -
                          (left.variance + right.variance) +
                          2 * variance_of_values(shape, std::max(0.0, common));
  return {left.estimate + right.estimate - most_in_union, common, common, variance};
}

// The common values, if all of the content of both were values.
Tally overlap_of_content(const Filter::View& a, const Filter::View& b, uint64_t matched) {
  if (a.form() == Filter::Form::list) return overlap_with_list(a, b, static_cast<double>(matched));
  if (b.form() == Filter::Form::list) return overlap_with_list(b, a, static_cast<double>(matched));
  return overlap_of_bitmaps(a, b);
}

}  // namespace

Tally Tally::of_content(const Filter::View& filter) {
  const Shape& shape = filter.params();
  if (filter.form() == Filter::Form::list) {
    const double hidden = collisions(shape, static_cast<double>(filter.listed()));
    const double values = static_cast<double>(filter.listed()) + hidden;
    return {values, values, values, hidden};
  }
  const double clear = clear_bits(filter);
  const double values = values_for(shape, clear);
  return {values, values, clear == 0 ? unlimited : values, variance_of_values(shape, values)};
}

Tally Tally::read(Bytes stored) {
  Reader reader(stored);
  const Tally tally{reader.get<double>(), reader.get<double>(), reader.get<double>(),
                    reader.get<double>()};
  require_intact(0 <= tally.low && tally.low <= tally.estimate && tally.estimate <= tally.high &&
                     tally.high <= unlimited && 0 <= tally.variance &&
                     tally.variance <= most_variance,
                 "its tally is out of range");
  return tally;
}

void Tally::write(Buffer& out) const {
  for (const double number : {low, estimate, high, variance}) out.put<double>(number);
}

bool Tally::is_told_by(const Tally& content) const {
  if (content.estimate <= 0) return true;
  // Too little to move a bound: a small part of the content's own error, or a very rare accident.
  constexpr double small_part = 0.05;
  constexpr double rare = 1e-6;
  return content.low - low <= small_part * std::sqrt(content.variance) + rare &&
         variance <= (1 + small_part) * content.variance + rare;
}

Tally tally_of_intersection(const Tallied& a, const Tallied& b, uint64_t matched) {
  if (a.content.empty() || b.content.empty()) return {};
  // Of two lists, either could be taken as the one that was probed. `a & b` must equal `b & a`.
  const bool swapped = a.content.listed() > b.content.listed();
  Tally both = overlap_of_content((swapped ? b : a).content, (swapped ? a : b).content, matched);
  // What a side holds by accident may be all in the overlap, or not at all.
  double accidents = 0;
  double errors = 0;
  double true_share = 1;
  for (const Tallied* side : {&a, &b}) {
    if (!side->own) continue;
    const Tally content = Tally::of_content(side->content);
    accidents += std::max(0.0, content.estimate - side->own->low);
    errors += std::sqrt(side->own->variance + content.variance);
    true_share = std::min(true_share, share(side->own->estimate, content.estimate));
    both.high = std::min(both.high, side->own->high);
  }
  return in_order({both.low - accidents, both.estimate * true_share, both.high,
                   both.variance + errors * errors});
}

void UnionTally::add(const Tally& own, const Tally& content) {
  sum_ = parts_++ == 0
             ? own
             : Tally{sum_.low + own.low, sum_.estimate + own.estimate, sum_.high + own.high};
  errors_ += std::sqrt(own.variance);
  greatest_low_ = std::max(greatest_low_, own.low);
  content_ += content.estimate;
  greatest_content_variance_ = std::max(greatest_content_variance_, content.variance);
}

std::optional<Tally> UnionTally::only() const {
  return parts_ == 1 ? std::optional(sum_) : std::nullopt;
}

// The accidents of a part may all remain, or be covered by the values of another.
Tally UnionTally::total(const Tally& plain, const Tally& whole) const {
  const double accidents = content_ - sum_.low;
  const double beyond_plain = whole.estimate - plain.estimate;
  return in_order({std::max({greatest_low_, plain.low, whole.low - accidents}),
                   plain.estimate + beyond_plain * share(sum_.estimate, content_),
                   plain.high + sum_.high,
                   errors_ * errors_ + plain.variance +
                       std::max(0.0, whole.variance - greatest_content_variance_)});
}

}  // namespace sketches::bloom
