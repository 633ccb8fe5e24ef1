// Takes rows out of partial aggregates again, where the result is just what the remaining rows
// would give. Raises the server's errors.
#pragma once

#include "pg/aggregates/table.hpp"
#include "pg/server/lists.hpp"
#include "pg/server/plain_array.hpp"

extern "C" {
#include <nodes/primnodes.h>
}

namespace sketches::pg {

// Appends the counts that subtraction needs, unless they are there: that of the rows, which tells
// when a group is gone, and that of a sum's values, which tells when the sum is NULL again.
List* with_helper_partials(List* partials);

// A set of partial aggregates is given by their places in the list, from 0.
class Subtractor {
 public:
  Subtractor() = default;
  explicit Subtractor(List* partials);

  // Whether rows can ever be taken out of this partial without rereading the rows that remain.
  [[nodiscard]] bool may_subtract(int partial) const;
  // Adds each partial that can be merged only together with one of these, such as min_by()'s rank.
  [[nodiscard]] Bitmapset* with_partners(const Bitmapset* partials) const;
  [[nodiscard]] Bitmapset* with_helpers(const Bitmapset* partials) const;
  // The place of count(*).
  [[nodiscard]] int row_count() const { return row_count_; }

  // From the best to the worst.
  enum class Outcome {
    negated,   // `removed` is now a part that, merged with the others, gives the rest
    replaced,  // no part can do that, as when a sum becomes NULL
    emptied,   // no row is left
    unknown,   // only the remaining rows can tell
  };

  struct Values {
    Datum* values;
    bool* nulls;

    [[nodiscard]] Values from(size_t place) const { return {values + place, nulls + place}; }
  };

  // `removed` aggregates some of the rows of `whole`, and is NULL for a partial that they don't
  // affect. Unless the outcome is `emptied` or `unknown`, `whole` becomes the rest.
  Outcome subtract(Values whole, Values removed) const;

  struct Remainder {
    bool is_empty = false;
    int inexact = -1;  // the place of a partial that the overlap can't be removed from, if any
  };

  // `part` aggregates some of the rows of `whole`. Changes `whole` so that merging it with `part`
  // gives the original again. Unlike a subtraction, this may leave those rows in a set or an
  // extreme, where repeats do no harm. `whole` has only the `present` partial aggregates.
  Remainder remove_overlap(Values whole, const Datum* part, const bool* part_nulls,
                           const Bitmapset* present) const;

 private:
  struct Rule {
    AggregateMethod method;
    Oid type = InvalidOid;
    Oid collation = InvalidOid;
    Removal removal = Removal::recompute;
    int value_count = -1;  // the places of a sum's helpers
    int scale_sum = -1;
    int partner = -1;  // the rank of a value, or the value of a rank
  };

  // `counts_left` has what remains of each helper.
  static Outcome subtract_one(const Rule& rule, Values whole, Values removed,
                              std::span<const int64> counts_left);

  PlainArray<Rule> rules_;
  int row_count_ = -1;
};

}  // namespace sketches::pg
