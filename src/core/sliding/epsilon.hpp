// The relative error that a sliding sketch may have.
#pragma once

#include "core/stats/range.hpp"

namespace sketches::sliding {

constexpr Range epsilon_range{"epsilon", 0.0001, 0.5, Range::Type::real};

inline double read_epsilon(Reader& reader) {
  const auto epsilon = reader.get<double>();
  require_intact(epsilon_range.holds(epsilon), "its epsilon is out of range");
  return epsilon;
}

// The parameters of the sketches that have no other.
struct EpsilonParams {
  double epsilon = 0.01;

  static constexpr std::array ranges{epsilon_range};
  static EpsilonParams from(double epsilon) { return {epsilon}; }
  bool operator==(const EpsilonParams&) const = default;
  void describe(Info& info) const { info.add("epsilon", epsilon); }
};

}  // namespace sketches::sliding
