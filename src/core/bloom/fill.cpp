#include "core/bloom/fill.hpp"

#include <cmath>

#include "core/base/cpu.hpp"

namespace sketches::bloom {
namespace {

constexpr double bits = block_bits;

// How many blocks have each number of ones.
using Fill = std::array<uint32_t, block_bits + 1>;

Fill fill_of(const Filter::View& filter) {
  Fill fill{};
  vectorised([&fill, bitmap = filter.bitmap()] {
    for (size_t block = 0; block < bitmap.size() / block_bytes; ++block) {
      poll_interrupts(block);
      ++fill[count_ones({&bitmap[block * block_bytes], block_bytes})];
    }
  });
  return fill;
}

// The chance that one value sets at least one of `given` bits in its block.
double hit_chance(const Shape& shape, double given) {
  return 1 - std::pow(1 - given / bits, shape.probes);
}

double clear_bits(const Fill& fill) {
  double clear = 0;
  for (size_t ones = 0; ones < fill.size(); ++ones)
    clear += fill[ones] * static_cast<double>(block_bits - ones);
  return clear;
}

// The number of fingerprints that leaves this many bits clear on average. A full filter
// counts as half a bit short of it.
double fingerprints_for(const Shape& shape, double clear) {
  return std::log(std::max(clear, 0.5) / (bits * shape.blocks)) /
         std::log1p(-hit_chance(shape, 1) / shape.blocks);
}

}  // namespace

double fingerprints_possible(const Shape& shape) { return std::ldexp(1.0, shape.fingerprint_bits); }

double collisions(const Shape& shape, double fingerprints) {
  return fingerprints * std::max(0.0, fingerprints - 1) / (2 * fingerprints_possible(shape));
}

double clear_bits(const Filter::View& filter) { return clear_bits(fill_of(filter)); }

double values_for(const Shape& shape, double clear) {
  const double fingerprints = fingerprints_for(shape, clear);
  return fingerprints + collisions(shape, fingerprints);
}

double variance_of_values(const Shape& shape, double values) {
  // The variance of a block's clear bits under a Poisson load, over the square of its slope.
  const double load = values / shape.blocks;
  const double one = hit_chance(shape, 1);
  const double two = hit_chance(shape, 2);
  const double relative_variance =
      std::exp(load * one) / bits + (1 - 1 / bits) * std::exp(load * (2 * one - two)) - 1;
  // The number of values is fixed, not Poisson.
  return std::max(0.0, shape.blocks * relative_variance / (one * one) - values);
}

double false_positive_rate(const Filter::View& filter) {
  const Shape& shape = filter.params();
  if (filter.form() == Filter::Form::list) {
    return static_cast<double>(filter.listed()) / fingerprints_possible(shape);
  }
  const Fill fill = fill_of(filter);
  double sum = 0;
  for (size_t ones = 1; ones < fill.size(); ++ones) {
    if (fill[ones] > 0)
      sum += fill[ones] * std::pow(static_cast<double>(ones) / bits, shape.probes);
  }
  const double same_fingerprint =
      fingerprints_for(shape, clear_bits(fill)) / fingerprints_possible(shape);
  return std::min(1.0, sum / shape.blocks + same_fingerprint);
}

bool is_overfilled(const Filter::View& filter) {
  return !filter.params().is_growing() && false_positive_rate(filter) > 2 * filter.params().rate;
}

}  // namespace sketches::bloom
