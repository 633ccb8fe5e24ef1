// The textbook HyperLogLog (Flajolet, Fusy, Gandouet and Meunier) that the matrix contains.
#pragma once

#include "core/hll/hll.hpp"

namespace sketches::hll {

constexpr Range register_range{"a register", 0, 64};

// For each row, the position of the first 1 bit in its rarest hash, or 0 if it has none.
Vector<int16_t> registers(const Hll::View& sketch);

// The paper's estimator: a harmonic mean, its bias constant, and linear counting for small sets.
// The correction for large sets is for 32-bit hashes, and doesn't apply.
double estimate_from_registers(std::span<const int16_t> registers);

}  // namespace sketches::hll
