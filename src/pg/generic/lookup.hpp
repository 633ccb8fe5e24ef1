// Looking up a value in a stored sketch: the sketch is the first argument and the value the second.
#pragma once

#include "core/base/cpu.hpp"
#include "pg/server/rows.hpp"
#include "pg/server/toast_cache.hpp"
#include "pg/value/value_reader.hpp"

namespace sketches::pg {

// Combines an answer with that for another reading of the same probe; see value/readings.hpp.
inline bool with_reading(bool found, bool more) { return found || more; }
inline int64_t with_reading(int64_t count, int64_t more) {
  return count + std::min(more, INT64_MAX - count);
}
// Another reading raises only the upper bound, since the user may not have meant it.
inline Bounds with_reading(Bounds bounds, Bounds more) {
  return {bounds.low, with_reading(bounds.high, more.high)};
}

// Both classes serve as call sites.
class Lookup {
 public:
  explicit Lookup(FunctionCallInfo fcinfo) : value_(argument_type(fcinfo, 1)) {}

  // The answer for all readings of the value. A NULL sketch answers with zero.
  template <Summary S, class Ask>
  auto answer(FunctionCallInfo fcinfo, Ask ask) {
    std::invoke_result_t<Ask, const typename S::View&, uint64_t> result{};
    if (PG_ARGISNULL(0)) return result;
    // Inlined as one piece, the header's fields stay in registers.
    return vectorised([&] {
      const Stored<S> stored(sketches_.open(PG_GETARG_DATUM(0)));
      const Datum value = PG_GETARG_DATUM(1);
      if (uint64_t hash = 0; value_.try_hash_as<typename S::Hash>(value, stored.kind, hash))
          [[likely]] {
        return ask(stored.body, hash);
      }
      const auto probes = value_.probes(value, stored.kind, S::Hash::of);
      result = ask(stored.body, probes[0].hash);
      for (const auto [hash, is_fallback] : probes.subspan(1)) {
        // No fallback can change a filter's yes.
        if constexpr (!std::is_same_v<decltype(result), bool>) {
          if (is_fallback && stored.body.surely_holds(probes[0].hash)) continue;
        }
        result = with_reading(result, ask(stored.body, hash));
      }
      return result;
    });
  }

  // For `ask`: the stored sketch, or nothing if it is being read in slices.
  [[nodiscard]] Bytes whole_sketch() const { return sketches_.whole(); }
  [[nodiscard]] Bytes likely_next_sketch() const { return sketches_.likely_next(); }

 private:
  ValueReader value_;
  ToastCache sketches_;
};

class BoundsLookup {
 public:
  explicit BoundsLookup(FunctionCallInfo fcinfo) : lookup_(fcinfo), row_(fcinfo) {}

  template <Summary S, class Ask>
  Datum answer(FunctionCallInfo fcinfo, Ask ask) {
    return row_.of(lookup_.answer<S>(fcinfo, ask));
  }

 private:
  Lookup lookup_;
  RowResult row_;
};

}  // namespace sketches::pg
