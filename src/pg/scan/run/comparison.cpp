#include "pg/scan/run/comparison.hpp"

#include "core/base/cpu.hpp"

extern "C" {
#include <access/stratnum.h>
#include <catalog/pg_type.h>
#include <utils/lsyscache.h>
#include <utils/typcache.h>
}

namespace sketches::pg::scan {
namespace {

Oid operand_type(Node* call, int place) {
  return exprType(nth<Node>(castNode(OpExpr, call)->args, place));
}

bool is_integer(Oid type) { return type == INT2OID || type == INT4OID || type == INT8OID; }
bool is_time(Oid type) { return type == DATEOID || type == TIMESTAMPOID || type == TIMESTAMPTZOID; }

}  // namespace

unsigned Comparison::outcomes_of(Node* call) {
  if (!IsA(call, OpExpr) || list_length(castNode(OpExpr, call)->args) != 2) return 0;
  return guarded([=]() -> unsigned {
    const Oid left = operand_type(call, 0);
    const Oid right = operand_type(call, 1);
    if (is_integer(left) ? !is_integer(right) : !is_time(left) || left != right) return 0;
    const Oid family = lookup_type_cache(left, TYPECACHE_BTREE_OPFAMILY)->btree_opf;
    switch (get_op_opfamily_strategy(castNode(OpExpr, call)->opno, family)) {
      case BTLessStrategyNumber: return 0b001;
      case BTLessEqualStrategyNumber: return 0b011;
      case BTEqualStrategyNumber: return 0b010;
      case BTGreaterEqualStrategyNumber: return 0b110;
      case BTGreaterStrategyNumber: return 0b100;
      default: return 0;
    }
  });
}

Comparison::Comparison(unsigned outcomes, Node* call, const Scope& scope)
    : outcomes_(outcomes), operands_(call, scope) {
  guarded([&] {
    for (const int place : {0, 1})
      unused_bits_[place] = 64 - 8 * get_typlen(operand_type(call, place));
  });
}

const Column& Comparison::evaluate(Selection rows) {
  Assert(!rows.empty());
  const auto operands = operands_.evaluate_arguments(rows);
  Column& result = operands_.result();
  // Unselected rows cost less to compare than to skip, and no comparison can fail.
  vectorised([&result, &left = *operands[0], &right = *operands[1], first = size_t{rows.front()},
              end = size_t{rows.back()} + 1, bits = unused_bits_, outcomes = uint64_t{outcomes_}] {
    for (size_t row = first; row < end; ++row) {
      const int64_t a = static_cast<int64_t>(left.values[row] << bits[0]) >> bits[0];
      const int64_t b = static_cast<int64_t>(right.values[row] << bits[1]) >> bits[1];
      result.values[row] = outcomes >> (static_cast<int>(a >= b) + static_cast<int>(a > b)) & 1;
    }
    for (size_t row = first; row < end; ++row)
      result.nulls[row] = (int{left.nulls[row]} | int{right.nulls[row]}) != 0;
  });
  return result;
}

}  // namespace sketches::pg::scan
