// The aggregates that we can compute in parts, by OID. The batch scan and the rollups take no
// others. Raises the server's errors.
#pragma once

#include <optional>

#include "pg/server/postgres.hpp"

namespace sketches::pg {

struct BuildStep;

// What becomes of a partial result when some of its rows are removed; see subtraction.hpp.
enum class Removal : uint8_t {
  recompute,
  subtract_count,
  subtract_sum,
  subtract_sketch,
  keep_extreme,
};

// How one aggregate splits, merges, subtracts and finishes.
struct AggregateMethod {
  // What turns the merged partial results into the aggregate's own.
  enum class Finish : uint8_t { nothing, divide_by_count, count_distinct };

  // Nothing for any other aggregate, whatever its name.
  static std::optional<AggregateMethod> of(Oid aggregate);

  [[nodiscard]] bool is_extreme() const { return order != InvalidOid; }

  // The aggregate whose result is kept for a part of the rows. Most stand for themselves.
  Oid partial;
  // The aggregate that merges such results. It may return a wider type.
  Oid merger;
  Finish finish = Finish::nothing;
  Removal removal = Removal::recompute;
  // The server's own. Their support functions ask nothing of their caller but a memory context.
  bool is_builtin = false;
  // The operator of an aggregate that returns the first of its values in some order, as min, max,
  // bool_and and bool_or do.
  Oid order = InvalidOid;
  // The last digits of the result then depend on the order of the rows.
  bool adds_floats = false;
  std::optional<Family> family{};  // of a sketch
  // Only for our aggregates that build a sketch from rows.
  const BuildStep* build_step = nullptr;
};

}  // namespace sketches::pg
