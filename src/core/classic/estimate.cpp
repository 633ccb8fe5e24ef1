#include "core/classic/estimate.hpp"

#include "core/stats/likelihood.hpp"

namespace sketches::classic {
namespace {

// The chance that a value has this rank, and also that it has a higher one. So a register at a rank
// says that its cell of that rank is set, and that cells of as much chance in all are clear. One at
// the top says only that a value got past the rank below.
constexpr auto rank_chance = [] {
  std::array<double, max_rank + 1> chance{};
  for (int rank = 0; rank <= max_rank; ++rank)
    chance[rank] = 1.0 / static_cast<double>(uint64_t{1} << rank);
  return chance;
}();

uint32_t set_registers(const Census& census) {
  return census.shape.registers() - census.at_rank[0];
}

// The number of ranks up to the highest in use, not counting the top rank.
uint32_t used_ranks(const Census& census) {
  uint32_t highest = census.shape.top_rank();
  while (census.at_rank[highest] == 0) --highest;
  return std::min(highest + 1, census.shape.top_rank());
}

double likeliest_load(const Census& census) {
  const uint32_t top = census.shape.top_rank();
  const uint32_t used = used_ranks(census);
  double clear_weight = 0;
  for (uint32_t rank = 0; rank < used; ++rank)
    clear_weight += census.at_rank[rank] * rank_chance[rank];
  auto ones = census.at_rank;
  ones[0] = 0;
  ones[top - 1] += ones[top];
  return sketches::likeliest_load(ones.data(), std::span(rank_chance).first(used), clear_weight);
}

struct Fit {
  double count = 0;
  double standard_error = 0;
};

// The bias and the variance, to first order (Cox and Snell), follow from the slope and the curve of
// the log of each rank's probability at the likeliest load.
Fit fit_of(const Census& census) {
  const double registers = census.shape.registers();
  if (is_small_set(census.shape, set_registers(census))) {
    const double count = small_set_estimate(census.shape, set_registers(census));
    return {count, std::sqrt(std::max(0.0, count * (count - 1)) / (2 * registers))};
  }
  if (is_saturated(census)) {
    fail_with_hint(
        Cause::limit,
        "classic_hll_bounds gives the least that it can be. Build with a larger regwidth.",
        "the count is past what registers of width %d can tell", census.shape.regwidth);
  }
  const double load = likeliest_load(census);
  double information = 0;
  double skew = 0;
  const auto take = [&](double probability, double slope, double curve) {
    information += probability * slope * slope;
    skew -= probability * slope * (slope * slope + curve);
  };
  // Ranks this far above the highest in use are so rare that they can be lumped together.
  constexpr uint32_t spare_ranks = 8;
  const uint32_t top = std::min(census.shape.top_rank(), used_ranks(census) + spare_ranks);
  for_each_odds(load, std::span(rank_chance).first(top), [&](uint32_t rank, double odds) {
    const double chance = rank_chance[rank];
    const double set = 1 / (1 + odds);
    const double curve = -chance * chance * odds * (1 + odds);
    if (rank == top - 1) take(set, chance * odds, curve);
    if (rank == 0) return take(odds * set, -1, 0);
    take(odds * set * set, chance * (odds - 1), curve);
  });

  const double bias = std::min(skew / (2 * information * information), registers * load / 2);
  const double count = std::max<double>(set_registers(census), registers * load - bias);
  // The model lets the set's size vary as a Poisson count, which a real size doesn't.
  const double variance = registers / information - registers * load;
  return {count, std::sqrt(std::max(0.0, variance)) * count / (registers * load)};
}

// The count at which that many registers are expected to be below the top.
double count_that_leaves(double below_top, const Shape& shape) {
  const double registers = shape.registers();
  return registers * std::log(registers / below_top) / rank_chance[shape.top_rank() - 1];
}

}  // namespace

bool is_saturated(const Census& census) {
  return census.at_rank[census.shape.top_rank()] == census.shape.registers();
}

// The sum of the expected waits for each next register, which is unbiased.
double small_set_estimate(const Shape& shape, size_t set) {
  const double registers = shape.registers();
  return -registers * std::log1p(-static_cast<double>(set) / (registers + 0.5));
}

double estimate(const Census& census) { return fit_of(census).count; }

double relative_standard_error(const Census& census) {
  const Fit fit = fit_of(census);
  return fit.count == 0 ? 0 : fit.standard_error / fit.count;
}

Bounds bounds(const Census& census, Confidence confidence) {
  const uint32_t registers = census.shape.registers();
  const uint32_t set = set_registers(census);
  if (is_saturated(census)) {
    const double below_top = -std::log((1 - confidence.level()) / 2);
    const int64_t least = nearest_count(count_that_leaves(below_top, census.shape));
    return {std::max<int64_t>(set, least), max_count};
  }
  const Fit fit = fit_of(census);
  if (fit.count < registers / 4.0) {
    constexpr double few = 10;  // values that share a register: their number is far from normal
    // Expect at least the collisions of `set + 1` values, or the bounds would miss the chance that
    // one more value is hidden.
    const double hidden = std::max(fit.count - set, set * (set + 1.0) / (2 * registers));
    if (hidden < few) return confidence.with_collisions(set, hidden);
  }
  Bounds bounds = confidence.around(fit.count, fit.standard_error, set);

  // Near saturation the last registers below the top may be flukes. Wilson and Hilferty's formula
  // gives the least number of them that could have been expected.
  const double below_top = registers - census.at_rank[census.shape.top_rank()];
  if (below_top < registers / 2.0) {
    const double root =
        1 - 1 / (9 * below_top) - confidence.standard_errors() / (3 * std::sqrt(below_top));
    const double most =
        count_that_leaves(below_top * std::pow(std::max(0.0, root), 3), census.shape);
    bounds.high = std::max(bounds.high, nearest_count(most));
  }
  return bounds;
}

}  // namespace sketches::classic
