#include "pg/rollup/read/comparisons.hpp"

#include "pg/rollup/read/equal_keys.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_proc.h>
#include <catalog/pg_statistic.h>
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <utils/array.h>
#include <utils/date.h>
#include <utils/datum.h>
#include <utils/syscache.h>
#include <utils/typcache.h>
}

namespace sketches::pg::rollup {
namespace {

// The operator's strategy in the key's index, or InvalidStrategy if the index can't serve it.
StrategyNumber strategy_of(Oid operation, Node* key) {
  const KeyIndexing indexing(key);
  if (indexing.hash == InvalidOid)
    return get_op_opfamily_strategy(operation, indexing.btree_family);
  Oid left_hash = InvalidOid;
  Oid right_hash = InvalidOid;
  const bool hashes_alike =
      get_op_hash_functions(operation, &left_hash, &right_hash) && left_hash == indexing.hash;
  return hashes_alike ? BTEqualStrategyNumber : InvalidStrategy;
}

// Evaluates the comparison's value or array, and leaves out NULLs.
PlainArray<Datum> values_of(const Comparison& comparison, ScanState* node) {
  ExprState* value = ExecInitExpr(reinterpret_cast<Expr*>(comparison.value), nullptr);
  bool is_null = false;
  const Datum result = ExecEvalExpr(value, node->ps.ps_ExprContext, &is_null);
  PlainArray<Datum> values;
  if (is_null) return values;
  int16 length = 0;
  bool is_by_val = false;
  char alignment = 0;
  if (!comparison.is_any) {
    get_typlenbyval(exprType(comparison.value), &length, &is_by_val);
    values.push_back(datumCopy(result, is_by_val, length));
    return values;
  }
  ArrayType* array = DatumGetArrayTypePCopy(result);
  get_typlenbyvalalign(ARR_ELEMTYPE(array), &length, &is_by_val, &alignment);
  Datum* elements = nullptr;
  bool* nulls = nullptr;
  int count = 0;
  deconstruct_array(array, ARR_ELEMTYPE(array), length, is_by_val, alignment, &elements, &nulls,
                    &count);
  for (int i = 0; i < count; ++i) {
    if (!nulls[i]) values.push_back(elements[i]);
  }
  return values;
}

Oid value_type_of(const Comparison& comparison) {
  const Oid type = exprType(comparison.value);
  return getBaseType(comparison.is_any ? get_base_element_type(type) : type);
}

// The values of the time key that can equal this one. A comparison across types depends on the
// session's zone, so the range then reaches two days to either side.
Period key_times_near(Datum value, Oid type, Oid key_type) {
  const int64 time = type == DATEOID ? DatumGetDateADT(value) : DatumGetInt64(value);
  if (type == key_type) return {time, time};
  int64 instant = time;
  if ((type == DATEOID && __builtin_mul_overflow(time, USECS_PER_DAY, &instant)) ||
      !is_ordinary_time(instant)) {
    return all_time;
  }
  const int64 unit = key_type == DATEOID ? USECS_PER_DAY : 1;
  return {(instant - 2 * USECS_PER_DAY) / unit - 1, (instant + 2 * USECS_PER_DAY) / unit + 1};
}

void narrow(Period& times, const Comparison& comparison, std::span<const Datum> values,
            Oid key_type) {
  Period allowed{all_time.last, all_time.first};
  for (const Datum value : values) {
    const Period near = key_times_near(value, value_type_of(comparison), key_type);
    allowed = {std::min(allowed.first, near.first), std::max(allowed.last, near.last)};
  }
  if (value_type_of(comparison) == key_type && !values.empty()) {
    if (comparison.strategy == BTGreaterStrategyNumber && allowed.first < all_time.last)
      ++allowed.first;
    if (comparison.strategy == BTLessStrategyNumber && allowed.last > all_time.first)
      --allowed.last;
  }
  if (comparison.strategy >= BTEqualStrategyNumber)
    times.first = std::max(times.first, allowed.first);
  if (comparison.strategy <= BTEqualStrategyNumber) times.last = std::min(times.last, allowed.last);
}

ScanKeyData index_condition(const Comparison& comparison, PlainArray<Datum> values, Node* key) {
  Oid type = value_type_of(comparison);
  Oid function = get_opcode(comparison.operation);
  Oid left_type = InvalidOid;
  Oid right_type = InvalidOid;
  op_input_types(comparison.operation, &left_type, &right_type);
  Oid collation = exprCollation(key);
  if (KeyIndexing(key).hash != InvalidOid) {
    Oid left_hash = InvalidOid;
    Oid right_hash = InvalidOid;
    get_op_hash_functions(comparison.operation, &left_hash, &right_hash);
    FmgrInfo hash;
    fmgr_info(right_hash, &hash);
    for (Datum& value : values)
      value = Int32GetDatum(DatumGetInt32(FunctionCall1Coll(&hash, collation, value)));
    type = right_type = INT4OID;
    function = F_INT4EQ;
    collation = InvalidOid;
  }
  int flags = values.empty() ? SK_ISNULL : 0;
  Datum argument = values.empty() ? 0 : values[0];
  if (values.size() > 1) {
    int16 length = 0;
    bool is_by_val = false;
    char alignment = 0;
    get_typlenbyvalalign(type, &length, &is_by_val, &alignment);
    flags = SK_SEARCHARRAY;
    argument = PointerGetDatum(construct_array(values.begin(), static_cast<int>(values.size()),
                                               type, length, is_by_val, alignment));
  }
  ScanKeyData condition;
  ScanKeyEntryInitialize(&condition, flags, 1, comparison.strategy, right_type, collation, function,
                         argument);
  return condition;
}

// With no statistics, all keys are alike.
double distinct_values_of(int key, const Rollup& rollup) {
  HeapTuple row = SearchSysCacheCopy3(STATRELATTINH, ObjectIdGetDatum(rollup.objects.parts),
                                      Int16GetDatum(key_number(key)), BoolGetDatum(false));
  const double count = row != nullptr ? form_of<FormData_pg_statistic>(row)->stadistinct : 1;
  constexpr double many_rows = 1e9;  // a negative count is a share of the rows
  return count < 0 ? -count * many_rows : count;
}

// Whether the condition compares a key with a value by a built-in B-tree operator. Those for
// numerics, arrays or mixed time types are not labelled leakproof, but they fail on no key that
// could be grouped.
bool is_builtin_comparison(Node* condition, const Definition& definition, Index table) {
  const auto compares = [&](const auto* call) {
    if (call->opno >= FirstNormalObjectId || list_length(call->args) != 2) return false;
    const int side = key_in(nth<Node>(call->args, 0), definition, table) >= 0 ? 0 : 1;
    const int key = key_in(nth<Node>(call->args, side), definition, table);
    if (key < 0 || contain_var_clause(nth<Node>(call->args, 1 - side))) return false;
    const Oid type = exprType(nth<Node>(definition.keys, key));
    return op_in_opfamily(call->opno, lookup_type_cache(type, TYPECACHE_BTREE_OPFAMILY)->btree_opf);
  };
  if (IsA(condition, OpExpr)) return compares(castNode(OpExpr, condition));
  return IsA(condition, ScalarArrayOpExpr) && compares(castNode(ScalarArrayOpExpr, condition));
}

}  // namespace

int key_in(Node* operand, const Definition& definition, Index table) {
  operand = without_relabeling(operand);
  if (!IsA(operand, Var) || static_cast<Index>(castNode(Var, operand)->varno) != table) return -1;
  const int key = castNode(Var, operand)->varattno - key_number(0);
  return key >= 0 && key < definition.key_count() ? key : -1;
}

std::optional<Comparison> Comparison::in(Node* condition, const Rollup& rollup, Index table) {
  Comparison found{};
  List* operands = NIL;
  Oid collation = InvalidOid;
  const auto take = [&](const auto* call) {
    found.operation = call->opno;
    operands = call->args;
    collation = call->inputcollid;
  };
  if (IsA(condition, OpExpr)) {
    take(castNode(OpExpr, condition));
  } else if (IsA(condition, ScalarArrayOpExpr) && castNode(ScalarArrayOpExpr, condition)->useOr) {
    take(castNode(ScalarArrayOpExpr, condition));
    found.is_any = true;
  }
  if (list_length(operands) != 2) return std::nullopt;
  const Definition& definition = rollup.definition;
  const bool is_reversed = key_in(nth<Node>(operands, 0), definition, table) < 0;
  if (is_reversed && !found.is_any) found.operation = get_commutator(found.operation);
  found.key = key_in(nth<Node>(operands, is_reversed ? 1 : 0), definition, table);
  found.value = nth<Node>(operands, is_reversed ? 0 : 1);
  if (found.key < 0 || (is_reversed && found.is_any) || found.operation == InvalidOid)
    return std::nullopt;

  Node* key = nth<Node>(definition.keys, found.key);
  found.strategy = strategy_of(found.operation, key);
  const bool varies =
      contain_subplans(found.value) || contain_volatile_functions(found.value) ||
      any_node(found.value, [=](Node* node) {
        return IsA(node, Var) && static_cast<Index>(castNode(Var, node)->varno) == table;
      });
  // Local times are not in the order of their instants where the clocks change. `narrow` allows for
  // that, and an index does not.
  const bool needs_zone =
      found.key != rollup.time_key && op_volatile(found.operation) != PROVOLATILE_IMMUTABLE;
  if (found.strategy == InvalidStrategy || varies || needs_zone ||
      collation != exprCollation(key) ||
      (found.is_any && found.strategy != BTEqualStrategyNumber)) {
    return std::nullopt;
  }
  return found;
}

List* on_keys_alone(List* conditions, const Definition& definition, Index table) {
  const auto is_beyond_keys = [&](Node* node) {
    if (!IsA(node, Var)) return IsA(node, PlaceHolderVar);
    const int key = castNode(Var, node)->varattno - key_number(0);
    return key < 0 || key >= definition.key_count();
  };
  List* found = NIL;
  for (Node* condition : Each<Node>(conditions)) {
    if (!contain_subplans(condition) && !any_node(condition, is_beyond_keys) &&
        !contain_volatile_functions(condition) &&
        (!contain_leaked_vars(condition) || is_builtin_comparison(condition, definition, table)) &&
        !tells_equal_keys_apart(condition, definition, table)) {
      found = lappend(found, condition);
    }
  }
  return found;
}

Search Search::of(ScanState* node, const Rollup& rollup) {
  const Scan* plan = reinterpret_cast<Scan*>(node->ps.plan);
  Search search;
  PlainArray<Comparison> on_others;
  for (Node* condition : Each<Node>(plan->plan.qual)) {
    const auto comparison = Comparison::in(condition, rollup, plan->scanrelid);
    if (comparison && comparison->key == rollup.time_key) {
      narrow(search.times.period, *comparison, values_of(*comparison, node), rollup.time_type());
    } else if (comparison) {
      on_others.push_back(*comparison);
    }
  }
  // An equality narrows most, on the key with the most values. A range is worth an index only if
  // there is no range of time, since the index could then not narrow by that.
  const auto gain = [&](const Comparison& one) {
    return std::pair(one.strategy == BTEqualStrategyNumber, distinct_values_of(one.key, rollup));
  };
  const Comparison* best = std::ranges::max_element(on_others, {}, gain);
  if (best == on_others.end()) return search;
  const bool is_equality = best->strategy == BTEqualStrategyNumber;
  if (!is_equality && !search.times.are_all()) return search;
  search.by_key.key = best->key;
  for (const Comparison& one : on_others) {
    if (is_equality ? &one != best : one.key != best->key) continue;
    const PlainArray<Datum> values = values_of(one, node);
    search.by_key.is_one_value = is_equality && values.size() <= 1;
    search.by_key.is_range = !is_equality;
    constexpr double worth_an_index = 4;
    if (worth_an_index * static_cast<double>(values.size()) > distinct_values_of(one.key, rollup))
      search.by_key.needless_lookups = values.size();
    search.by_key.conditions.push_back(
        index_condition(one, values, nth<Node>(rollup.definition.keys, one.key)));
  }
  return search;
}

}  // namespace sketches::pg::rollup
