// What a Bloom filter's fill says of its values and of its false positives.
#pragma once

#include "core/bloom/filter.hpp"

namespace sketches::bloom {

double fingerprints_possible(const Shape& shape);
// How many more values than distinct fingerprints there are likely to be.
double collisions(const Shape& shape, double fingerprints);

// Of a bitmap: its clear bits, the number of values that leaves so many clear on average, and the
// variance of that estimate.
double clear_bits(const Filter::View& filter);
double values_for(const Shape& shape, double clear);
double variance_of_values(const Shape& shape, double values);

double false_positive_rate(const Filter::View& filter);
// To over twice its rate.
bool is_overfilled(const Filter::View& filter);

}  // namespace sketches::bloom
