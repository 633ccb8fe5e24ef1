#include "pg/time/step.hpp"

#include "pg/server/expressions.hpp"
#include "pg/time/zones.hpp"

extern "C" {
#include <access/nbtree.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <utils/fmgroids.h>
#include <utils/lsyscache.h>
#include <utils/typcache.h>
}

namespace sketches::pg {
namespace {

using Shape = Step::Shape;

constexpr int either = -1;

struct KnownCall {
  Oid function;
  int input_place;
  Shape shape = Shape::monotone;
  int conversion = Step::none;
};

constexpr auto on_times = std::to_array<KnownCall>({
    {F_DATE_TRUNC_TEXT_TIMESTAMP, 1},
    // These two convert back only midnights, which never run back in any zone.
    {F_DATE_TRUNC_TEXT_TIMESTAMPTZ, 1, Shape::monotone, Step::to_local},
    {F_DATE_TRUNC_TEXT_TIMESTAMPTZ_TEXT, 1, Shape::monotone, Step::to_local},
    {F_DATE_BIN_INTERVAL_TIMESTAMP_TIMESTAMP, 1},
    {F_DATE_BIN_INTERVAL_TIMESTAMPTZ_TIMESTAMPTZ, 1},
    {F_DATE_TIMESTAMP, 0},
    {F_DATE_TIMESTAMPTZ, 0, Shape::monotone, Step::to_local},
    {F_TIMESTAMP_DATE, 0},
    {F_TIMESTAMP_TIMESTAMPTZ, 0, Shape::monotone, Step::to_local},
    {F_TIMESTAMPTZ_DATE, 0},
    {F_TIMESTAMPTZ_TIMESTAMP, 0, Shape::monotone, Step::to_instant},
    {F_TIMEZONE_INTERVAL_TIMESTAMP, 1},
    {F_TIMEZONE_INTERVAL_TIMESTAMPTZ, 1},
    {F_TIMEZONE_TEXT_TIMESTAMP, 1, Shape::monotone, Step::to_instant},
    {F_TIMEZONE_TEXT_TIMESTAMPTZ, 1, Shape::monotone, Step::to_local},
    {F_TO_TIMESTAMP_FLOAT8, 0},
    {F_DATE_PLI, 0},
    {F_DATE_MII, 0},
    {F_DATE_MI, either},
    {F_DATE_PL_INTERVAL, 0, Shape::shift},
    {F_DATE_MI_INTERVAL, 0, Shape::shift},
    {F_TIMESTAMP_PL_INTERVAL, 0, Shape::shift},
    {F_TIMESTAMP_MI_INTERVAL, 0, Shape::shift},
    {F_TIMESTAMPTZ_PL_INTERVAL, 0, Shape::shift, Step::to_local | Step::to_instant},
    {F_TIMESTAMPTZ_MI_INTERVAL, 0, Shape::shift, Step::to_local | Step::to_instant},
    {F_EXTRACT_TEXT_DATE, 1, Shape::field},
    {F_EXTRACT_TEXT_TIMESTAMP, 1, Shape::field},
    {F_EXTRACT_TEXT_TIMESTAMPTZ, 1, Shape::field, Step::to_local},
    {F_DATE_PART_TEXT_TIMESTAMP, 1, Shape::field},
    {F_DATE_PART_TEXT_TIMESTAMPTZ, 1, Shape::field, Step::to_local},
});

constexpr auto commutative_or_subtracting = std::to_array<Oid>(
    {F_NUMERIC_ADD, F_NUMERIC_SUB, F_NUMERIC_MUL, F_FLOAT8PL, F_FLOAT8MI, F_FLOAT8MUL, F_INT4PL,
     F_INT4MI, F_INT4MUL, F_INT8PL, F_INT8MI, F_INT8MUL, F_INT84PL, F_INT84MI, F_INT84MUL});

constexpr auto monotone_in_first =
    std::to_array<Oid>({F_NUMERIC_DIV,        F_FLOAT8DIV,     F_INT4DIV,      F_INT8DIV,
                        F_INT84DIV,           F_FLOOR_NUMERIC, F_FLOOR_FLOAT8, F_CEIL_NUMERIC,
                        F_CEIL_FLOAT8,        F_ROUND_NUMERIC, F_ROUND_FLOAT8, F_TRUNC_NUMERIC_INT4,
                        F_ROUND_NUMERIC_INT4, F_TRUNC_FLOAT8,  F_INT4_NUMERIC, F_INT4_FLOAT8,
                        F_INT4_INT8,          F_INT8_NUMERIC,  F_INT8_FLOAT8,  F_INT8_INT4,
                        F_FLOAT8_NUMERIC,     F_FLOAT8_INT4,   F_FLOAT8_INT8,  F_NUMERIC_FLOAT8,
                        F_NUMERIC_INT4,       F_NUMERIC_INT8});

std::optional<KnownCall> known_call(Oid function) {
  if (const auto* known = std::ranges::find(on_times, function, &KnownCall::function);
      known != on_times.end())
    return *known;
  if (std::ranges::count(commutative_or_subtracting, function) > 0)
    return KnownCall{function, either};
  if (std::ranges::count(monotone_in_first, function) > 0) return KnownCall{function, 0};
  return std::nullopt;
}

// The place of the only argument that is not constant, or else -1.
int varying_place(List* arguments) {
  int found = -1;
  for (int place = 0; place < list_length(arguments); ++place) {
    if (is_constant_in_scan(nth<Node>(arguments, place))) continue;
    if (std::exchange(found, place) >= 0) return -1;
  }
  return found;
}

std::optional<Step> as_comparison(Step step, Oid operation) {
  const Oid type = exprType(step.input());
  if (list_length(step.arguments) != 2 || operation >= FirstNormalObjectId ||
      (!is_time_type(type) && type != NUMERICOID && type != FLOAT8OID && type != INT4OID &&
       type != INT8OID)) {
    return std::nullopt;
  }
  const Oid family = lookup_type_cache(type, TYPECACHE_BTREE_OPFAMILY)->btree_opf;
  const int strategy = get_op_opfamily_strategy(operation, family);
  if (strategy == InvalidStrategy) return std::nullopt;
  std::array<Oid, 2> types{};
  op_input_types(operation, &types[0], &types[1]);
  // The operator converts a local time to an instant first, which is a step of its own.
  if (type == TIMESTAMPOID && types[1 - step.input_place] == TIMESTAMPTZOID) {
    FuncExpr* instant = makeFuncExpr(F_TIMESTAMPTZ_TIMESTAMP, TIMESTAMPTZOID, list_of(step.input()),
                                     InvalidOid, InvalidOid, COERCE_EXPLICIT_CAST);
    step.arguments = list_copy(step.arguments);
    lfirst(list_nth_cell(step.arguments, step.input_place)) = instant;
    types[step.input_place] = TIMESTAMPTZOID;
    step.function = get_opcode(get_opfamily_member(family, types[0], types[1], strategy));
  }
  if (strategy != BTEqualStrategyNumber) return step;
  step.shape = Shape::equality;
  step.order = get_opfamily_proc(family, types[0], types[1], BTORDER_PROC);
  return step;
}

}  // namespace

bool is_time_type(Oid type) {
  return type == DATEOID || type == TIMESTAMPOID || type == TIMESTAMPTZOID;
}

std::optional<Step> Step::of(Node* expression) {
  Step step{};
  if (IsA(expression, FuncExpr)) {
    const FuncExpr* call = castNode(FuncExpr, expression);
    step = {call->funcid, call->funcresulttype, call->inputcollid, call->args, -1};
    if (Node* zone = zone_argument_of(call)) step.zone_place = zone == linitial(call->args) ? 0 : 2;
  } else if (IsA(expression, OpExpr)) {
    OpExpr* call = castNode(OpExpr, expression);
    set_opfuncid(call);
    step = {call->opfuncid, call->opresulttype, call->inputcollid, call->args, -1};
  } else {
    return std::nullopt;
  }
  const bool may_compare = IsA(expression, OpExpr) && step.result_type == BOOLOID;
  const auto known = known_call(step.function);
  if (!known && !may_compare) return std::nullopt;
  step.input_place = varying_place(step.arguments);
  if (step.input_place < 0) return std::nullopt;
  if (!known) return as_comparison(step, castNode(OpExpr, expression)->opno);
  if (known->input_place != either && known->input_place != step.input_place) return std::nullopt;
  step.shape = known->shape;
  step.conversion = known->conversion;
  return step;
}

}  // namespace sketches::pg
