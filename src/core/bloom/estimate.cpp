#include "core/bloom/estimate.hpp"

#include "core/base/cpu.hpp"

namespace sketches::bloom {
namespace {

constexpr double bits = block_bits;

// How many blocks have each number of ones.
using Fill = std::array<uint32_t, block_bits + 1>;

Fill fill_of(const Bloom::View& filter) {
  Fill fill{};
  vectorised([&fill, bitmap = filter.bitmap()] {
    for (size_t block = 0; block < bitmap.size() / block_bytes; ++block) {
      poll_interrupts(block);
      ++fill[count_ones({&bitmap[block * block_bytes], block_bytes})];
    }
  });
  return fill;
}

double fingerprints_possible(const Shape& shape) { return std::ldexp(1.0, shape.fingerprint_bits); }

// How many more values than distinct fingerprints there are likely to be.
double collisions(const Shape& shape, double fingerprints) {
  return fingerprints * std::max(0.0, fingerprints - 1) / (2 * fingerprints_possible(shape));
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

double standard_error(const Shape& shape, double fingerprints) {
  // The variance of a block's clear bits under a Poisson load, over the square of its slope.
  const double load = fingerprints / shape.blocks;
  const double one = hit_chance(shape, 1);
  const double two = hit_chance(shape, 2);
  const double relative_variance =
      std::exp(load * one) / bits + (1 - 1 / bits) * std::exp(load * (2 * one - two)) - 1;
  // The number of values is fixed, not Poisson.
  return std::sqrt(std::max(0.0, shape.blocks * relative_variance / (one * one) - fingerprints));
}

}  // namespace

double count(const Bloom::View& filter) {
  const Shape& shape = filter.params();
  const double fingerprints = filter.form() == Bloom::Form::list
                                  ? static_cast<double>(filter.listed())
                                  : fingerprints_for(shape, clear_bits(fill_of(filter)));
  return fingerprints + collisions(shape, fingerprints);
}

Bounds bounds(const Bloom::View& filter, Confidence confidence) {
  const Shape& shape = filter.params();
  if (filter.form() == Bloom::Form::list) {
    return confidence.with_collisions(filter.listed(),
                                      collisions(shape, static_cast<double>(filter.listed())));
  }
  const double clear = clear_bits(fill_of(filter));
  const double fingerprints = fingerprints_for(shape, clear);
  if (fingerprints <= 0) return {};
  Bounds bounds = confidence.around(fingerprints + collisions(shape, fingerprints),
                                    standard_error(shape, fingerprints), 0);
  if (clear == 0) bounds.high = max_count;
  return bounds;
}

double false_positive_rate(const Bloom::View& filter) {
  const Shape& shape = filter.params();
  if (filter.form() == Bloom::Form::list) {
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

}  // namespace sketches::bloom
