// The likeliest load of a sketch whose cells are hit with chances that halve from rank to rank.
//
// The model: after `load` values a row, a cell that one value hits with chance a is still clear
// with chance exp(-a load), independently of the others.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

namespace sketches {

// Visits the ranks, rarest first, with the odds against a cell being set. Each rank has twice the
// chance of the next, or the same, so one expm1 and a doubling formula serve all.
template <class Visit>
void for_each_odds(double load, std::span<const double> chances, Visit visit) {
  double growth = std::expm1(load * chances.back());
  for (int rank = static_cast<int>(chances.size()) - 1; rank >= 0 && growth < 1e100; --rank) {
    visit(rank, 1 / growth);
    if (rank > 0 && chances[rank - 1] > chances[rank]) growth *= growth + 2;
  }
}

// `ones` counts the cells of each rank that are set, and `clear_weight` sums the chances of those
// that are known to be clear. Both must be above 0.
//
// Solves sum(ones * chance * odds) = clear_weight. The left side is convex and falls, so Newton's
// steps rise to the root from any start below it.
inline double likeliest_load(const uint32_t* ones, std::span<const double> chances,
                             double clear_weight) {
  // Since odds >= 1/x - 1/2, the ranks from any one upwards give a load below the root.
  double load = 0;
  double set = 0;
  double set_weight = 0;
  for (size_t rank = chances.size(); rank-- > 0;) {
    set += ones[rank];
    set_weight += ones[rank] * chances[rank];
    load = std::max(load, set / (clear_weight + set_weight / 2));
  }

  for (int step = 0; step < 50; ++step) {
    double excess = -clear_weight;
    double slope = 0;
    for_each_odds(load, chances, [&](int rank, double odds) {
      const double term = ones[rank] * chances[rank] * odds;
      excess += term;
      slope += term * chances[rank] * (1 + odds);
    });
    const double change = excess / slope;
    load += change;
    if (change < load * 1e-4) break;  // convergence is quadratic, so the rest is under 1e-8
  }
  return load;
}

}  // namespace sketches
