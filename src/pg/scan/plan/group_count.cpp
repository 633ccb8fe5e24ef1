#include "pg/scan/plan/group_count.hpp"

#include <cmath>

#include "pg/scan/bucket_call.hpp"

extern "C" {
#include <access/htup_details.h>
#include <catalog/pg_statistic.h>
#include <catalog/pg_type.h>
#include <datatype/timestamp.h>
#include <optimizer/optimizer.h>
#include <utils/builtins.h>
#include <utils/fmgroids.h>
#include <utils/lsyscache.h>
#include <utils/selfuncs.h>
}

namespace sketches::pg::scan {
namespace {

// Nothing unless the planner can tell the value.
std::optional<Datum> value_of(PlannerInfo* root, Node* expression) {
  Node* value = estimate_expression_value(root, expression);
  if (!IsA(value, Const) || castNode(Const, value)->constisnull) return std::nullopt;
  return castNode(Const, value)->constvalue;
}

// Bin by bin, so that one date in the year 9999 spoils only its own.
std::optional<GroupCount> buckets_in(HeapTuple statistics, double width, double rows) {
  AttStatsSlot slot;
  if (!get_attstatsslot(&slot, statistics, STATISTIC_KIND_HISTOGRAM, InvalidOid,
                        ATTSTATSSLOT_VALUES)) {
    return std::nullopt;
  }
  const auto bound = [&](int i) { return static_cast<double>(DatumGetInt64(slot.values[i])); };
  double buckets = 1;
  for (int i = 1; i < slot.nvalues; ++i) {
    buckets += std::min((bound(i) - bound(i - 1)) / width, rows / slot.nvalues);
  }
  free_attstatsslot(&slot);

  double disorder = 1;
  if (get_attstatsslot(&slot, statistics, STATISTIC_KIND_CORRELATION, InvalidOid,
                       ATTSTATSSLOT_NUMBERS)) {
    disorder -= slot.numbers[0] * slot.numbers[0];
    free_attstatsslot(&slot);
  }
  return GroupCount{buckets, std::max(1.0, buckets * disorder)};
}

std::optional<GroupCount> count_buckets(PlannerInfo* root, const BucketCall& call, List* arguments,
                                        double rows) {
  // The time may be shifted, as by AT TIME ZONE. A unit that is a parameter is taken for a day.
  List* columns =
      pull_var_clause(nth<Node>(arguments, call.time_argument), PVC_RECURSE_PLACEHOLDERS);
  const auto first = value_of(root, nth<Node>(arguments, 0));
  const auto width = first ? call.width(*first) : std::optional(USECS_PER_DAY);
  if (list_length(columns) != 1 || !width) return std::nullopt;

  VariableStatData column;
  examine_variable(root, nth<Node>(columns, 0), 0, &column);
  std::optional<GroupCount> count;
  if (HeapTupleIsValid(column.statsTuple) && column.acl_ok &&
      (column.atttype == TIMESTAMPOID || column.atttype == TIMESTAMPTZOID)) {
    count = buckets_in(column.statsTuple, static_cast<double>(*width), rows);
  }
  ReleaseVariableStats(column);
  return count;
}

// `x % n`, and a field of a time other than its seconds.
std::optional<double> count_cycle(PlannerInfo* root, Node* key) {
  if (IsA(key, OpExpr)) {
    const OpExpr* call = castNode(OpExpr, key);
    if (call->opfuncid != F_INT2MOD && call->opfuncid != F_INT4MOD && call->opfuncid != F_INT8MOD)
      return std::nullopt;
    const auto divisor = value_of(root, nth<Node>(call->args, 1));
    if (!divisor) return std::nullopt;
    return std::abs(call->opfuncid == F_INT8MOD ? static_cast<double>(DatumGetInt64(*divisor))
                                                : DatumGetInt32(*divisor));
  }
  if (!IsA(key, FuncExpr)) return std::nullopt;
  const FuncExpr* call = castNode(FuncExpr, key);
  if (call->funcid != F_EXTRACT_TEXT_TIMESTAMP && call->funcid != F_EXTRACT_TEXT_TIMESTAMPTZ &&
      call->funcid != F_DATE_PART_TEXT_TIMESTAMP && call->funcid != F_DATE_PART_TEXT_TIMESTAMPTZ) {
    return std::nullopt;
  }
  const auto field = value_of(root, nth<Node>(call->args, 0));
  constexpr std::array<std::pair<const char*, double>, 10> cycles{{{"minute", 60},
                                                                   {"hour", 24},
                                                                   {"dow", 7},
                                                                   {"isodow", 7},
                                                                   {"day", 31},
                                                                   {"doy", 366},
                                                                   {"week", 53},
                                                                   {"month", 12},
                                                                   {"quarter", 4},
                                                                   {"year", 10}}};
  for (const auto& [name, values] : cycles) {
    if (field && pg_strcasecmp(TextDatumGetCString(*field), name) == 0) return values;
  }
  return std::nullopt;
}

std::optional<GroupCount> count_values(PlannerInfo* root, Node* key, double rows) {
  if (const auto call = BucketCall::of(key))
    return count_buckets(root, *call, castNode(FuncExpr, key)->args, rows);
  if (const auto values = count_cycle(root, key)) return GroupCount{*values, *values};
  return std::nullopt;
}

}  // namespace

GroupCount count_groups(PlannerInfo* root, List* keys, double rows) {
  GroupCount count{1, 1};
  List* others = NIL;
  for (Node* key : Each<Node>(keys)) {
    if (const auto values = count_values(root, key, rows)) {
      count = {count.all * values->all, count.active * values->active};
    } else {
      others = lappend(others, key);
    }
  }
  const double of_others = estimate_num_groups(root, others, rows, nullptr, nullptr);
  const double most = estimate_num_groups(root, keys, rows, nullptr, nullptr);
  const double all = clamp_row_est(std::min(count.all * of_others, most));
  return {all, std::min(count.active * of_others, all)};
}

}  // namespace sketches::pg::scan
