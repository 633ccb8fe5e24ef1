#include "pg/scan/run/expression.hpp"

#include "pg/scan/run/comparison.hpp"
#include "pg/scan/run/time_bucket.hpp"
#include "pg/server/arrays.hpp"
#include "pg/server/varlena.hpp"

extern "C" {
#include <executor/executor.h>
#include <utils/datum.h>
}

namespace sketches::pg::scan {
namespace {

class Attribute final : public Expression {
 public:
  Attribute(const Var* var, const Scope& scope) : place_(var->varattno - 1), scope_(scope) {}
  const Column& evaluate(Selection /*rows*/) override {
    Assert(place_ >= 0 && place_ < std::ssize(scope_.columns) && scope_.columns[place_] != nullptr);
    return *scope_.columns[place_];
  }

 private:
  int place_;
  const Scope& scope_;
};

// Any expression, by the server's interpreter.
class RowByRow final : public Expression {
 public:
  RowByRow(Node* expression, const Scope& scope)
      : scope_(scope),
        attributes_(attributes_in(expression)),
        type_(guarded([=] { return exprType(expression); })) {
    // Expressions are prepared anew for each partition, and compiling each with JIT would be slow.
    int& jit_flags = scope.node->state->es_jit_flags;
    const int outer_flags = std::exchange(jit_flags, 0);
    state_ = guarded([&] { return ExecInitExpr(reinterpret_cast<Expr*>(expression), scope.node); });
    jit_flags = outer_flags;
  }

  const Column& evaluate(Selection rows) override {
    Assert(CurrentMemoryContext == scope_.scratch());
    ExprContext* context = scope_.node->ps_ExprContext;
    TupleTableSlot* slot = context->ecxt_scantuple = scope_.slot;
    for_each_row(rows, [&](uint16_t row) {
      for (const int attribute : attributes_) {
        slot->tts_values[attribute - 1] = scope_.columns[attribute - 1]->values[row];
        slot->tts_isnull[attribute - 1] = scope_.columns[attribute - 1]->nulls[row];
      }
      const Datum value = ExecEvalExpr(state_, context, &result_.nulls[row]);
      // A result may lie in memory that the next row's will use.
      result_.values[row] =
          type_.by_value || result_.nulls[row] ? value : datumCopy(value, false, type_.length);
    });
    return result_;
  }

  [[nodiscard]] const TypeLayout& type() const { return type_; }

 private:
  const Scope& scope_;
  Vector<int> attributes_;
  TypeLayout type_;
  ExprState* state_;
  Column result_{};
};

// An expression with one value for a whole scan. It may fail, so it is evaluated only when a row
// needs it.
class Constant final : public Expression {
 public:
  Constant(Node* expression, const Scope& scope) : once_(expression, scope), scope_(scope) {}

  const Column& evaluate(Selection /*rows*/) override {
    if (scan_ == scope_.scan) return result_;
    const Column& value = once_.evaluate(consecutive(0, 1));
    const bool is_varlena = !value.nulls[0] && once_.type().length == -1;
    const Datum flat = is_varlena ? PointerGetDatum(unpacked(value.values[0])) : value.values[0];
    const MemoryScope in_own_memory(context_);
    if (copy_ != 0) pfree(DatumGetPointer(std::exchange(copy_, 0)));
    if (!value.nulls[0] && !once_.type().by_value) {
      copy_ = guarded([&] { return datumCopy(flat, false, once_.type().length); });
    }
    result_.values.fill(copy_ != 0 ? copy_ : value.values[0]);
    result_.nulls.fill(value.nulls[0]);
    scan_ = scope_.scan;
    return result_;
  }

 private:
  MemoryContext context_ = CurrentMemoryContext;
  RowByRow once_;
  const Scope& scope_;
  uint64_t scan_ = 0;
  Datum copy_ = 0;
  Column result_{};
};

}  // namespace

Expression* Expression::compile(Node* expression, const Scope& scope) {
  guarded([] { check_stack_depth(); });
  MemoryContext context = CurrentMemoryContext;
  if (IsA(expression, Var)) return make_in<Attribute>(context, castNode(Var, expression), scope);
  if (IsA(expression, RelabelType))
    return compile(as_node(castNode(RelabelType, expression)->arg), scope);
  if (!guarded([=] { return any_node(expression, [](Node* node) { return IsA(node, Var); }); })) {
    return make_in<Constant>(context, expression, scope);
  }
  if (!FunctionCall::suits(expression)) return make_in<RowByRow>(context, expression, scope);
  if (const auto bucket = guarded([=] { return BucketCall::of(expression); })) {
    return make_in<TimeBucket>(context, *bucket, expression, scope);
  }
  if (const unsigned outcomes = Comparison::outcomes_of(expression)) {
    return make_in<Comparison>(context, outcomes, expression, scope);
  }
  return make_in<FunctionCall>(context, expression, scope);
}

Conditions::Conditions(List* conditions, const Scope& scope) {
  for (Node* condition : Each<Node>(conditions))
    conditions_.push_back(Expression::compile(condition, scope));
}

Selection Conditions::met_by(Selection rows) {
  Assert(rows.size() <= met_.size() && std::ranges::is_sorted(rows));
  for (Expression* condition : conditions_) {
    if (rows.empty()) break;
    const Column& holds = condition->evaluate(rows);
    size_t count = 0;
    for (const uint16_t row : rows) {
      met_[count] = row;  // overwritten unless it is met, which saves a mispredicted branch
      count += size_t{!holds.nulls[row]} & size_t{DatumGetBool(holds.values[row])};
    }
    rows = Selection(met_).first(count);
  }
  return rows;
}

Vector<int> attributes_in(void* expression) {
  List* numbers = NIL;
  guarded([&] {
    any_node(expression, [&](Node* node) {
      if (IsA(node, Var)) numbers = list_append_unique_int(numbers, castNode(Var, node)->varattno);
      return false;
    });
  });
  Vector<int> attributes(list_length(numbers));
  for (size_t i = 0; i < attributes.size(); ++i)
    attributes[i] = list_nth_int(numbers, static_cast<int>(i));
  list_free(numbers);
  return attributes;
}

}  // namespace sketches::pg::scan
