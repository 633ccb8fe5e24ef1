// The valid values of a parameter, so that every refusal can state them.
#pragma once

#include <optional>

#include "core/base/error.hpp"
#include "core/stats/info.hpp"

namespace sketches {

struct Range {
  enum class Type { integer, real, open_real };  // open: the ends themselves are not valid

  const char* name;
  double min;
  double max;
  Type type = Type::integer;
  // For a last parameter that a call can leave out while it gives the others.
  std::optional<double> if_omitted = std::nullopt;

  [[nodiscard]] constexpr bool holds(double value) const {
    return type == Type::open_real ? value > min && value < max : value >= min && value <= max;
  }

  [[nodiscard]] double checked(double value) const {
    if (!holds(value)) [[unlikely]] {
      refuse(number_text(value).c_str());
    }
    return value;
  }

  [[noreturn]] void refuse(const char* value) const {
    fail(Cause::invalid_parameter,
         type == Type::open_real ? "%s must be above %s and below %s, not %s"
                                 : "%s must be between %s and %s, not %s",
         name, number_text(min).c_str(), number_text(max).c_str(), value);
  }
};

}  // namespace sketches
