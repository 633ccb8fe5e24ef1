// Expressions, evaluated for many rows at a time.
#pragma once

#include "pg/scan/run/batch.hpp"

extern "C" {
#include <miscadmin.h>
}

namespace sketches::pg::scan {

class Expression {
 public:
  // Allocates in the current memory context. The expression must not be volatile, or hold a
  // subplan.
  static Expression* compile(Node* expression, const Scope& scope);

  // Evaluates only `rows`, so a row that was filtered out can raise no error. `rows` must not be
  // empty, and the scope's scratch memory must be current.
  virtual const Column& evaluate(Selection rows) = 0;

 protected:
  ~Expression() = default;
};

// Calls `evaluate(row)`, which may raise the server's errors and allocate in the scratch memory.
template <class Evaluate>
void for_each_row(Selection rows, const Evaluate& evaluate) {
  const bool is_done = guarded([&, scratch = CurrentMemoryContext] {
    for (const uint16_t& row : rows) {
      if (scratch->mem_allocated > Scope::scratch_bytes && &row != rows.data()) return false;
      CHECK_FOR_INTERRUPTS();
      evaluate(row);
    }
    return true;
  });
  if (!is_done) throw BatchTooLarge();
}

// Conditions, each of which sees only the rows that have met those before it. Row security and
// security-barrier views rely on that.
class Conditions {
 public:
  Conditions(List* conditions, const Scope& scope);

  // Valid until the next call.
  Selection met_by(Selection rows);

 private:
  Vector<Expression*> conditions_;
  Places met_{};
};

// The attributes that an expression reads, from 1. System columns and whole rows are below that.
Vector<int> attributes_in(void* expression);

}  // namespace sketches::pg::scan
