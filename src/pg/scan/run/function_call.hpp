// One of the server's own functions or operators, such as a comparison or a cast, over arrays.
#pragma once

#include "pg/scan/run/expression.hpp"

namespace sketches::pg::scan {

class FunctionCall final : public Expression {
 public:
  // True for a strict built-in function that the user may execute. Other calls go to the server's
  // interpreter, which also reports a missing privilege.
  static bool suits(Node* expression);

  FunctionCall(Node* expression, const Scope& scope);

  const Column& evaluate(Selection rows) override;

  // The two halves of evaluate(), for a caller that can do without most calls.
  std::span<const Column* const> evaluate_arguments(Selection rows);
  Column& call(Selection rows);

  Column& result() { return result_; }

 private:
  Vector<Expression*> arguments_;
  Vector<const Column*> values_;
  FmgrInfo function_{};
  FunctionCallInfo call_;
  Column result_{};
};

}  // namespace sketches::pg::scan
