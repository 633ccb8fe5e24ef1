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

// The share epsilon of a weight, rounded down. It is computed in integers, so that the shares of
// two weights never add up to more than that of their sum.
class Share {
 public:
  explicit Share(double epsilon) : scaled_(static_cast<uint64_t>(epsilon * 0x1p32)) {}
  [[nodiscard]] uint64_t of(uint64_t weight) const {
    return static_cast<unsigned __int128>(weight) * scaled_ >> 32;
  }

 private:
  uint64_t scaled_;
};

// The parameters of the sketches that have no other.
struct EpsilonParams {
  double epsilon = 0.01;

  static constexpr std::array ranges{epsilon_range};
  static EpsilonParams from(double epsilon) { return {epsilon}; }
  bool operator==(const EpsilonParams&) const = default;
  void describe(Info& info) const { info.add("epsilon", epsilon); }
};

}  // namespace sketches::sliding
