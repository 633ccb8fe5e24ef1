// The commonest conditions, without a call for each row: comparisons of integers, dates and times.
#pragma once

#include "pg/scan/run/function_call.hpp"

namespace sketches::pg::scan {

class Comparison final : public Expression {
 public:
  // Bits 0, 1 and 2 say whether the operator is true for less, equal and greater. Returns 0 if the
  // call is not such a comparison.
  static unsigned outcomes_of(Node* call);

  Comparison(unsigned outcomes, Node* call, const Scope& scope);

  const Column& evaluate(Selection rows) override;

 private:
  unsigned outcomes_;
  FunctionCall operands_;
  std::array<int, 2> unused_bits_{};  // of each operand's Datum
};

}  // namespace sketches::pg::scan
