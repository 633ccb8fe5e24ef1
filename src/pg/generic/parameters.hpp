// Parameters from SQL, checked against their ranges.
#pragma once

#include <tuple>
#include <unordered_map>

#include "core/stats/confidence.hpp"
#include "pg/generic/operations.hpp"
#include "pg/server/memory.hpp"

namespace sketches::pg {

// An `integer` or a `double precision`, as the range says. NULL is not valid.
inline double parameter_of(NullableDatum argument, const Range& range) {
  if (argument.isnull) range.refuse("NULL");
  return range.checked(range.type == Range::Type::integer ? DatumGetInt32(argument.value)
                                                          : DatumGetFloat8(argument.value));
}

inline double parameter_arg(FunctionCallInfo fcinfo, int argument, const Range& range) {
  return parameter_of(fcinfo->args[argument], range);
}

inline Confidence confidence_arg(FunctionCallInfo fcinfo, int argument) {
  return Confidence(parameter_arg(fcinfo, argument, Confidence::range));
}

template <Summary S>
constexpr bool may_omit_last_parameter =
    !S::Params::ranges.empty() && S::Params::ranges.back().if_omitted.has_value();

// A family's parameters. A call with none takes the defaults.
template <Summary S>
typename S::Params params_of(Arguments arguments) {
  using Params = typename S::Params;
  if (arguments.empty()) return {};
  std::array<double, Params::ranges.size()> values{};
  for (size_t i = 0; i < values.size(); ++i) {
    const Range& range = Params::ranges[i];
    values[i] = range.if_omitted && i == arguments.size() ? *range.if_omitted
                                                          : parameter_of(arguments[i], range);
  }
  return std::apply(Params::from, values);
}

// The parameters at a call site, checked again only when their arguments change.
template <Summary S>
class ParamsArguments {
 public:
  const typename S::Params& read(Arguments arguments) {
    if (!is_read_ || differ(arguments)) {
      changed_ = is_read_;
      Datums datums{};
      for (size_t i = 0; i < arguments.size(); ++i) datums.at(i) = arguments[i].value;
      params_ = changed_ ? remembered(arguments, datums) : params_of<S>(arguments);
      datums_ = datums;
      is_read_ = true;
    }
    return params_;
  }

  // Whether all calls so far and this one had the same arguments, so no group needs a check.
  [[nodiscard]] bool are_constant(Arguments arguments) const {
    return arguments.empty() || (!changed_ && !differ(arguments));
  }

 private:
  using Datums = std::array<Datum, S::Params::ranges.size()>;
  struct HashOfDatums {
    size_t operator()(const Datums& datums) const noexcept {
      return hash_bytes({reinterpret_cast<const uint8_t*>(datums.data()), sizeof datums});
    }
  };

  // Parameters are cached, since rows of groups with unequal parameters can alternate, and sizing a
  // Bloom filter takes as long as adding hundreds of values.
  typename S::Params remembered(Arguments arguments, const Datums& datums) {
    const auto found = known_.find(datums);
    if (found != known_.end() && std::ranges::none_of(arguments, &NullableDatum::isnull)) {
      return found->second;
    }
    const typename S::Params params = params_of<S>(arguments);
    constexpr size_t most_known = 100000;
    if (known_.size() == most_known) known_.clear();
    const MemoryScope scope(context_);
    known_.emplace(datums, params);
    return params;
  }

  [[nodiscard]] bool differ(Arguments arguments) const {
    if (arguments.empty()) return false;
    bool differ = false;
    constexpr bool may_be_fewer = may_omit_last_parameter<S>;
    for (size_t i = 0; i < (may_be_fewer ? arguments.size() : datums_.size()); ++i) {
      differ |= arguments[i].isnull;
      differ |= arguments[i].value != datums_[i];
    }
    return differ;
  }

  Datums datums_{};
  bool is_read_ = false;
  bool changed_ = false;
  typename S::Params params_;
  MemoryContext context_ = CurrentMemoryContext;
  std::unordered_map<Datums, typename S::Params, HashOfDatums, std::equal_to<>,
                     Allocator<std::pair<const Datums, typename S::Params>>>
      known_;
};

}  // namespace sketches::pg
