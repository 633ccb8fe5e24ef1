// Tells what an expression of a time can be over a period, with no knowledge of calendars. It
// carries the least and the greatest value through each step of the expression, and looks at both
// sides of any change of the clocks. Raises the server's errors.
#pragma once

#include "pg/server/plain_array.hpp"
#include "pg/time/periods.hpp"
#include "pg/time/step.hpp"

extern "C" {
#include <nodes/execnodes.h>
}

namespace sketches::pg {

// The input of the expression's innermost step, or the expression itself if it is not a step.
Node* start_of_chain(Node* expression);

// The times that are far enough from the type's limits for a chain to be evaluated on them.
Period ordinary_values(Oid time_type);

class Chain {
 public:
  // No value lies outside these bounds, but they may not be tight.
  struct Bounds {
    Datum low;
    Datum high;
  };

  // The steps lead from `time` to the expression. Their constants are evaluated now.
  Chain(Node* expression, Node* time, ExprContext* context);

  // Where a step fails, returns NULL or can't be followed, this is false and values_over() returns
  // nothing.
  [[nodiscard]] bool is_constant_over(Period times) const;
  // The expression must return a time, or a boolean, which counts as 0 or 1.
  [[nodiscard]] std::optional<Period> values_over(Period times) const;

  // Whether the expression may come back to an earlier value, as the hour of the day does.
  [[nodiscard]] bool may_repeat() const;
  [[nodiscard]] bool has_steps() const { return !links_.empty(); }

 private:
  struct Link;

  // With `stops_when_constant`, the bounds may be those of an earlier step.
  std::optional<Bounds> bounds_over(Period times, bool stops_when_constant,
                                    bool& is_constant) const;

  PlainArray<Link*> links_;
  Oid time_type_;
  Oid result_type_;
  MemoryContext scratch_;
};

}  // namespace sketches::pg
