#include "pg/rollup/log/updates.hpp"

extern "C" {
#include <executor/executor.h>
#include <optimizer/optimizer.h>
#include <utils/datum.h>
}

namespace sketches::pg::rollup {
namespace {

// A row before and after its update.
using Versions = std::array<TupleTableSlot*, 2>;

// Some expressions, which are evaluated only for a row that meets a condition.
class Inputs {
 public:
  enum class Comparison { both_fail, same, different };

  Inputs(Node* condition, List* expressions)
      : condition_(condition != nullptr ? prepared(condition) : nullptr) {
    for (Node* expression : Each<Node>(expressions)) {
      if (IsA(expression, TargetEntry))
        expression = as_node(castNode(TargetEntry, expression)->expr);
      Value value{prepared(expression)};
      get_typlenbyval(exprType(expression), &value.length, &value.is_by_value);
      values_.push_back(value);
    }
  }

  Comparison compare(const Versions& rows, ExprContext* context) const {
    const auto meets_condition = [&](TupleTableSlot* row) {
      const NullableDatum result =
          condition_ != nullptr ? value_of(condition_, row, context) : NullableDatum{1, false};
      return !result.isnull && DatumGetBool(result.value);
    };
    const bool was_met = meets_condition(rows[0]);
    if (was_met != meets_condition(rows[1])) return Comparison::different;
    if (!was_met) return Comparison::both_fail;
    for (const Value& value : values_) {
      const NullableDatum before = value_of(value.state, rows[0], context);
      const NullableDatum after = value_of(value.state, rows[1], context);
      if (before.isnull != after.isnull ||
          (!before.isnull &&
           !datum_image_eq(before.value, after.value, value.is_by_value, value.length))) {
        return Comparison::different;
      }
    }
    return Comparison::same;
  }

 private:
  struct Value {
    ExprState* state;
    int16 length = 0;
    bool is_by_value = false;
  };

  static ExprState* prepared(Node* expression) {
    return ExecInitExpr(expression_planner(reinterpret_cast<Expr*>(expression)), nullptr);
  }

  static NullableDatum value_of(ExprState* state, TupleTableSlot* row, ExprContext* context) {
    context->ecxt_scantuple = row;
    NullableDatum result{};
    result.value = ExecEvalExpr(state, context, &result.isnull);
    return result;
  }

  ExprState* condition_;
  PlainArray<Value> values_;
};

}  // namespace

PlainArray<UpdateClass> classify_updates(const Rollup& rollup, ChangedRows& rows,
                                         const Bitmapset* wanted) {
  Assert(rollup.is_working_as_owner());
  PlainArray<UpdateClass> classes;
  if (rows.former_rows() == nullptr) return classes;
  const Definition& definition = rollup.on_collected;
  const Inputs keys(definition.condition, definition.keys);
  struct Partial {
    int place;
    Inputs inputs;
  };
  PlainArray<Partial> partials;
  for (int place = -1; (place = bms_next_member(wanted, place)) >= 0;) {
    const Aggref* call = nth<Aggref>(definition.partials, place);
    partials.push_back({place, Inputs(as_node(call->aggfilter), call->args)});
  }

  const auto find = [&](const Bitmapset* changed, bool may_change_keys) {
    return std::ranges::find_if(classes, [=](const UpdateClass& one) {
      return one.may_change_keys == may_change_keys && bms_equal(one.partials, changed);
    });
  };
  ExprContext* context = CreateStandaloneExprContext();
  rows.for_each(Change::update, [&](Row present, Row former) {
    ResetExprContext(context);
    MemoryContext outer = MemoryContextSwitchTo(context->ecxt_per_tuple_memory);
    const Versions versions{rows.former_rows()->slot(), rows.rows(Change::update)->slot()};
    const Inputs::Comparison of_keys = keys.compare(versions, context);
    Bitmapset* changed = nullptr;
    for (const Partial& partial : partials) {
      if (of_keys == Inputs::Comparison::same &&
          partial.inputs.compare(versions, context) == Inputs::Comparison::different) {
        changed = bms_add_member(changed, partial.place);
      }
    }
    MemoryContextSwitchTo(outer);
    bool may_change_keys = of_keys == Inputs::Comparison::different;
    if (!may_change_keys && changed == nullptr) return;
    // Each class costs a query, so further kinds of update are treated as a deletion and an
    // insertion.
    constexpr size_t most_classes = 16;
    may_change_keys |= classes.size() >= most_classes && find(changed, false) == classes.end();
    const Bitmapset* affected = may_change_keys ? wanted : changed;
    if (find(affected, may_change_keys) == classes.end()) {
      classes.push_back(
          {bms_copy(affected), may_change_keys, Rows(rows.columns()), Rows(rows.columns())});
    }
    UpdateClass* found = find(affected, may_change_keys);
    found->former.add(former);
    found->present.add(present);
  });
  FreeExprContext(context, true);
  return classes;
}

}  // namespace sketches::pg::rollup
