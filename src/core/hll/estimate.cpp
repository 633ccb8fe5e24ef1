#include "core/hll/estimate.hpp"

#include <numeric>

#include "core/stats/likelihood.hpp"

namespace sketches::hll {
namespace {

using ByRank = std::array<double, ranks>;

// The chance that a value has this rank. The last rank also takes those that would be higher.
constexpr ByRank rank_chance = [] {
  ByRank chance{};
  for (int rank = 0; rank < ranks; ++rank) {
    chance[rank] = 1.0 / static_cast<double>(uint64_t{2} << std::min(rank, max_rank - 1));
  }
  return chance;
}();

double rows_at(int precision) { return static_cast<double>(uint64_t{1} << precision); }

uint64_t total_ones(const RankCounts& counts) {
  return std::accumulate(counts.ones.begin(), counts.ones.begin() + counts.used_ranks, uint64_t{0});
}

double likeliest_load(const RankCounts& counts) {
  const double rows = rows_at(counts.precision);
  double clear_weight = counts.used_ranks < ranks ? rows * rank_chance[counts.used_ranks - 1] : 0;
  for (int rank = 0; rank < counts.used_ranks; ++rank) {
    clear_weight += (rows - counts.ones[rank]) * rank_chance[rank];
  }
  // A saturated matrix has no likeliest load: take it as half a cell short.
  clear_weight = std::max(clear_weight, rank_chance[max_rank] / 2);
  return sketches::likeliest_load(counts.ones.data(),
                                  std::span(rank_chance).first(counts.used_ranks), clear_weight);
}

// The first-order bias of the likeliest count (Cox and Snell): 0.3 / rows of it, for large sets.
double bias(double load, int used_ranks) {
  double second = 0;
  double third = 0;
  constexpr int spare_ranks = 4;  // each adds a half or a quarter as much as the one before
  const auto chances = std::span(rank_chance).first(std::min(ranks, used_ranks + spare_ranks));
  for_each_odds(load, chances, [&](int rank, double odds) {
    const double term = rank_chance[rank] * rank_chance[rank] * odds;
    second += term;
    third += term * rank_chance[rank];
  });
  return std::min(third / (2 * second * second), load / 2);
}

double standard_error(const RankCounts& counts, double count) {
  if (counts.precision == token_precision) return std::sqrt(token_collisions(total_ones(counts)));
  return std::sqrt(std::max(0.0, covariance(counts.precision, count, count, count)));
}

}  // namespace

// Two values share a token with the chance sum(rank_chance^2) / 2^26.
double token_collisions(uint64_t tokens) {
  const auto count = static_cast<double>(tokens);
  return count * (count - 1) / 2 / (3 * rows_at(token_precision));
}

double estimate(const RankCounts& counts) {
  const uint64_t ones = total_ones(counts);
  if (ones == 0) return 0;
  if (counts.precision == token_precision) {
    return static_cast<double>(ones) + token_collisions(ones);
  }
  const double load = likeliest_load(counts);
  return std::max(static_cast<double>(ones),
                  load * rows_at(counts.precision) - bias(load, counts.used_ranks));
}

Bounds bounds(const RankCounts& counts, Confidence confidence) {
  const uint64_t ones = total_ones(counts);
  if (ones == 0) return {};
  if (counts.precision == token_precision) {
    return confidence.with_collisions(ones, token_collisions(ones));
  }
  const double count = estimate(counts);
  if (ones == uint64_t{ranks} << counts.precision) {
    // Saturated. The last cells are all set by chance 1 - confidence at this load.
    const double cells = 2 * rows_at(counts.precision);
    const double load = std::log(-cells / std::log1p(-confidence.level())) / rank_chance[max_rank];
    return {nearest_count(std::min(count, load * rows_at(counts.precision))), max_count};
  }
  return confidence.around(count, standard_error(counts, count), ones);
}

double relative_standard_error(const RankCounts& counts) {
  const double count = estimate(counts);
  return count == 0 ? 0 : standard_error(counts, count) / count;
}

double covariance(int precision, double first, double second, double common) {
  // To first order an estimate is a weighted sum of the cells, and cells covary through the values
  // that the sets share.
  const double rows = rows_at(precision);
  double first_information = 0;
  double second_information = 0;
  double shared = 0;
  for (const double chance : rank_chance) {
    const double a = chance / rows;
    const double first_set = -std::expm1(-a * first);
    const double second_set = -std::expm1(-a * second);
    first_information += a * a * std::exp(-a * first) / first_set;
    second_information += a * a * std::exp(-a * second) / second_set;
    const double both_clear = std::exp(-a * (first + second - common));
    shared += a * a * both_clear * -std::expm1(-a * common) / (first_set * second_set);
  }
  // The model lets the sets' sizes vary as Poisson counts, which real sizes don't.
  return shared / (rows * first_information * second_information) - common;
}

}  // namespace sketches::hll
