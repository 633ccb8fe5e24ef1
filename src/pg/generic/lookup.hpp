// Looking up a value in a stored sketch: the sketch is the first argument and the value the second.
#pragma once

#include "core/base/cpu.hpp"
#include "pg/server/rows.hpp"
#include "pg/server/toast_cache.hpp"
#include "pg/value/value_reader.hpp"

namespace sketches::pg {

// Both classes serve as call sites.
class Lookup {
 public:
  explicit Lookup(FunctionCallInfo fcinfo) : value_(argument_type(fcinfo, 1)) {}

  // The largest answer for any reading of the value. A NULL sketch answers with zero.
  template <Summary S, class Ask>
  auto largest(FunctionCallInfo fcinfo, Ask ask) {
    std::invoke_result_t<Ask, const typename S::View&, uint64_t> answer{};
    if (PG_ARGISNULL(0)) return answer;
    // Inlined as one piece, the header's fields stay in registers.
    return vectorised([&] {
      const Stored<S> stored(sketches_.open(PG_GETARG_DATUM(0)));
      const Datum value = PG_GETARG_DATUM(1);
      if (uint64_t hash = 0; value_.try_hash_as<typename S::Hash>(value, stored.kind, hash))
          [[likely]] {
        return ask(stored.body, hash);
      }
      const ValueReader::Probes probes = value_.probes(value, stored.kind, S::Hash::of);
      for (const uint64_t hash : probes.all()) answer = std::max(answer, ask(stored.body, hash));
      return answer;
    });
  }

  // For `ask`: the stored sketch, or nothing if it is being read in slices.
  [[nodiscard]] Bytes whole_sketch() const { return sketches_.whole(); }

 private:
  ValueReader value_;
  ToastCache sketches_;
};

class BoundsLookup {
 public:
  explicit BoundsLookup(FunctionCallInfo fcinfo) : lookup_(fcinfo), row_(fcinfo) {}

  // The row of the highest Bounds for any reading of the value.
  template <Summary S, class Ask>
  Datum largest(FunctionCallInfo fcinfo, Ask ask) {
    const auto [high, low] = lookup_.largest<S>(fcinfo, [&](const auto& sketch, uint64_t hash) {
      const Bounds bounds = ask(sketch, hash);
      return std::pair(bounds.high, bounds.low);
    });
    return row_.of(Bounds{low, high});
  }

 private:
  Lookup lookup_;
  RowResult row_;
};

}  // namespace sketches::pg
