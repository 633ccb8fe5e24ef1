#include "core/hll/registers.hpp"

#include <cmath>

namespace sketches::hll {
namespace {

double bias_constant(size_t registers) {
  switch (registers) {
    case 16: return 0.673;
    case 32: return 0.697;
    case 64: return 0.709;
    default: return 0.7213 / (1 + 1.079 / static_cast<double>(registers));
  }
}

}  // namespace

Vector<int16_t> registers(const Hll::View& sketch) {
  Hll decoded(sketch, sketch.params());
  const Matrix& matrix = decoded.to_matrix();
  Vector<int16_t> highest(size_t{1} << matrix.precision());
  const int used_ranks = matrix.counts().used_ranks;
  for (int rank = 0; rank < used_ranks; ++rank) {
    const uint8_t* column = matrix.bits_of(rank).data();
    for (size_t row = 0; row < highest.size(); ++row) {
      if (test_bit(column, row)) highest[row] = static_cast<int16_t>(rank + 1);
    }
  }
  return highest;
}

double estimate_from_registers(std::span<const int16_t> registers) {
  const size_t count = registers.size();
  if (!std::has_single_bit(count) || count < 1U << min_precision || count > 1U << max_precision) {
    fail(Cause::invalid_parameter,
         "the number of registers must be a power of two between %d and %d, not %zu",
         1 << min_precision, 1 << max_precision, count);
  }
  double inverse_sum = 0;
  double zeros = 0;
  for (const int16_t value : registers) {
    inverse_sum += std::exp2(-register_range.checked(value));
    zeros += value == 0 ? 1 : 0;
  }
  const auto m = static_cast<double>(count);
  const double raw = bias_constant(count) * m * m / inverse_sum;
  return raw <= 2.5 * m && zeros > 0 ? m * std::log(m / zeros) : raw;
}

}  // namespace sketches::hll
