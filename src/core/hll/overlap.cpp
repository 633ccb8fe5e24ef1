#include "core/hll/overlap.hpp"

#include "core/hll/estimate.hpp"

namespace sketches::hll {
namespace {

enum class Part { common, only_first };

Estimate from_tokens(const Hll::View& a, const Hll::View& b, Part part, Confidence confidence) {
  const Vector<uint32_t> first = Hll(a, a.params()).tokens();
  const Vector<uint32_t> second = Hll(b, b.params()).tokens();
  Vector<uint32_t> common;
  std::set_intersection(first.begin(), first.end(), second.begin(), second.end(),
                        std::back_inserter(common));
  const uint64_t count = part == Part::common ? common.size() : first.size() - common.size();

  // A shared token can be a coincidence, and each side can hide values behind one token.
  const uint64_t either = first.size() + second.size() - common.size();
  const int64_t slack = confidence.with_collisions(0, token_collisions(either)).high;
  const auto value = static_cast<int64_t>(count);
  return {value, {std::max<int64_t>(0, value - slack), value + slack}};
}

// The three estimates err together, the more the sets overlap, and most of that cancels.
double standard_error(int precision, double a, double b, double common, Part part) {
  const double either = a + b - common;
  const auto covary = [&](double first, double second, double shared) {
    return covariance(precision, first, second, shared);
  };
  // only_first is either - b, and common is a - only_first.
  double variance = covary(either, either, either) + covary(b, b, b) - 2 * covary(either, b, b);
  if (part == Part::common) {
    variance += covary(a, a, a) - 2 * (covary(a, either, a) - covary(a, b, common));
  }
  return std::sqrt(std::max(0.0, variance));
}

Estimate from_matrices(const Hll::View& first, const Hll::View& second, Part part,
                       Confidence confidence) {
  const Hll::Params params{std::min(first.params().precision, second.params().precision)};
  Hll merged(first, params);
  const double a = estimate(merged.to_matrix().counts());
  const double b = estimate(Hll(second, params).to_matrix().counts());
  merged.merge(second);
  const double only_first = estimate(merged.to_matrix().counts()) - b;
  const double value = part == Part::common ? a - only_first : only_first;

  // The error depends on the true overlap. Each end is the furthest value that would, were it
  // true, leave the estimate within reach: so a difference too small to show isn't taken for none.
  // The upper end is cut by a second bound below. Either can be wrong, so they share the risk.
  constexpr double risk_of_cut = 0.05;
  const double reach = confidence.with_share_of_risk(1 - risk_of_cut / 2).standard_errors();
  // A part that sets only a few cells moves the estimate in steps of about this size.
  const double one_cell = std::ldexp(b + only_first, -params.precision) / 2;
  const auto end = [&](double direction) {
    double common = 0;  // where the error is largest
    double bound = value;
    for (int step = 0; step < 6; ++step) {
      const double error = standard_error(params.precision, a, b, common, part);
      bound = value + direction * (reach * error + one_cell);
      common = std::clamp(part == Part::common ? bound : a - bound, 0.0, std::min(a, b));
    }
    return nearest_count(bound);
  };

  // No part is larger than the set that holds it.
  const Confidence of_cut = confidence.with_share_of_risk(risk_of_cut);
  int64_t largest = nearest_count(estimate(first.counts()));
  int64_t highest = bounds(first.counts(), of_cut).high;
  if (part == Part::common) {
    largest = std::min(largest, nearest_count(estimate(second.counts())));
    highest = std::min(highest, bounds(second.counts(), of_cut).high);
  }
  const int64_t count = std::min(nearest_count(value), largest);
  return {count, {std::min(end(-1), count), std::max(std::min(end(1), highest), count)}};
}

Estimate overlap(const Hll::View& a, const Hll::View& b, Part part, Confidence confidence) {
  if (a.empty() || (b.empty() && part == Part::common)) return {};
  if (b.empty()) return {nearest_count(estimate(a.counts())), bounds(a.counts(), confidence)};
  const bool small = a.form() == Hll::Form::tokens && b.form() == Hll::Form::tokens;
  return small ? from_tokens(a, b, part, confidence) : from_matrices(a, b, part, confidence);
}

}  // namespace

Estimate intersection(const Hll::View& a, const Hll::View& b, Confidence confidence) {
  return overlap(a, b, Part::common, confidence);
}

Estimate difference(const Hll::View& a, const Hll::View& b, Confidence confidence) {
  return overlap(a, b, Part::only_first, confidence);
}

}  // namespace sketches::hll
