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
  follow_rank,  // the value of min_by() stays as long as its rank does
};

// How one aggregate splits, merges, subtracts and finishes.
struct AggregateMethod {
  // What turns the merged partial results into the aggregate's own.
  enum class Finish : uint8_t {
    nothing,
    divide_by_count,
    count_distinct,
    spread_of_sums,
    spread_of_moments,
  };

  // Which of variance, var_pop, stddev and stddev_pop it is.
  struct Spread {
    bool of_sample;
    bool is_root;
  };

  // min_by() or max_by() is kept together with the rank of its row, which another aggregate of the
  // same arguments returns. Each of the two merges the results of both.
  struct Ranked {
    Oid value;
    Oid rank;
    bool is_greatest;

    // The operator that is true if its left operand is the better rank.
    [[nodiscard]] Oid order_for(Oid rank_type) const;
  };

  // Nothing for any other aggregate, whatever its name.
  static std::optional<AggregateMethod> of(Oid aggregate);

  [[nodiscard]] bool is_extreme() const { return order != InvalidOid; }

  // The aggregate whose result is kept for a part of the rows. Most stand for themselves.
  Oid partial;
  // The aggregate that merges such results. It may return a wider type.
  Oid merger;
  Finish finish = Finish::nothing;
  Removal removal = Removal::recompute;
  // Its support functions ask nothing of their caller but a memory context, as the server's own do.
  bool is_plain = false;
  // The result is the same however often a row is repeated.
  bool ignores_repeats = false;
  // The operator of an aggregate that returns the first of its values in some order, as min, max,
  // bool_and and bool_or do.
  Oid order = InvalidOid;
  // If it adds floats, the last digits of the result depend on the order of the rows.
  bool adds_floats = false;
  Spread spread{};
  std::optional<Ranked> ranked{};
  std::optional<Family> family{};  // of a sketch
  // Only for our aggregates that build a sketch from rows.
  const BuildStep* build_step = nullptr;
};

}  // namespace sketches::pg
