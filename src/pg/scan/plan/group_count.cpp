#include "pg/scan/plan/group_count.hpp"

#include <cmath>

#include "pg/server/expressions.hpp"
#include "pg/time/bucket_call.hpp"

extern "C" {
#include <access/htup_details.h>
#include <catalog/pg_statistic.h>
#include <catalog/pg_type.h>
#include <datatype/timestamp.h>
#include <optimizer/optimizer.h>
#include <utils/array.h>
#include <utils/builtins.h>
#include <utils/fmgroids.h>
#include <utils/lsyscache.h>
#include <utils/selfuncs.h>
}

namespace sketches::pg::scan {
namespace {

// The share of the rows that the conditions on this column alone keep, such as a range of time.
double share_kept(PlannerInfo* root, const VariableStatData& column) {
  List* conditions = NIL;
  for (RestrictInfo* condition : Each<RestrictInfo>(column.rel->baserestrictinfo)) {
    List* read = pull_var_clause(as_node(condition->clause), PVC_RECURSE_PLACEHOLDERS);
    if (read != NIL && list_difference(read, lappend(NIL, column.var)) == NIL)
      conditions = lappend(conditions, condition);
  }
  return clauselist_selectivity(root, conditions, 0, JOIN_INNER, nullptr);
}

// Counts the buckets in each bin of the histogram, so that an outlier such as the year 9999
// inflates only one bin's count.
std::optional<GroupCount> buckets_in(HeapTuple statistics, double width, double rows,
                                     double share) {
  AttStatsSlot slot;
  if (!get_attstatsslot(&slot, statistics, STATISTIC_KIND_HISTOGRAM, InvalidOid,
                        ATTSTATSSLOT_VALUES)) {
    return std::nullopt;
  }
  const auto bound = [&](int i) { return static_cast<double>(DatumGetInt64(slot.values[i])); };
  double buckets = 1;
  for (int i = 1; i < slot.nvalues; ++i) {
    buckets += std::min(share * (bound(i) - bound(i - 1)) / width, rows / slot.nvalues);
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

struct Buckets {
  Node* column;
  GroupCount count;
};

std::optional<Buckets> count_buckets(PlannerInfo* root, Node* expression, double rows) {
  const auto call = BucketCall::of(expression);
  if (!call) return std::nullopt;
  // The time may be shifted, as by AT TIME ZONE. A unit that is a parameter is taken for a day.
  List* arguments = castNode(FuncExpr, expression)->args;
  List* columns =
      pull_var_clause(nth<Node>(arguments, call->time_argument), PVC_RECURSE_PLACEHOLDERS);
  const auto first = constant_value(nth<Node>(arguments, 0));
  const auto width = first ? call->width(*first) : std::optional(USECS_PER_DAY);
  if (list_length(columns) != 1 || !width) return std::nullopt;

  VariableStatData column;
  examine_variable(root, nth<Node>(columns, 0), 0, &column);
  const Oid type = getBaseType(column.atttype);
  std::optional<GroupCount> count;
  if (HeapTupleIsValid(column.statsTuple) && column.rel != nullptr &&
      (type == TIMESTAMPOID || type == TIMESTAMPTZOID)) {
    count =
        buckets_in(column.statsTuple, static_cast<double>(*width), rows, share_kept(root, column));
  }
  ReleaseVariableStats(column);
  if (!count) return std::nullopt;
  return Buckets{nth<Node>(columns, 0), *count};
}

// How many values a key has if its form limits them: a condition, `x % n`, width_bucket() with
// thresholds, or a field of a time such as the hour.
std::optional<double> count_bounded_values(Node* key) {
  if (IsA(key, NullTest) || (IsA(key, OpExpr) && castNode(OpExpr, key)->opresulttype == BOOLOID) ||
      IsA(key, ScalarArrayOpExpr))
    return 2;
  if (IsA(key, OpExpr)) {
    const OpExpr* call = castNode(OpExpr, key);
    if (call->opfuncid != F_INT2MOD && call->opfuncid != F_INT4MOD && call->opfuncid != F_INT8MOD)
      return std::nullopt;
    const auto divisor = constant_value(nth<Node>(call->args, 1));
    if (!divisor) return std::nullopt;
    return std::abs(call->opfuncid == F_INT8MOD ? static_cast<double>(DatumGetInt64(*divisor))
                                                : DatumGetInt32(*divisor));
  }
  if (!IsA(key, FuncExpr)) return std::nullopt;
  const FuncExpr* call = castNode(FuncExpr, key);
  if (call->funcid == F_WIDTH_BUCKET_ANYCOMPATIBLE_ANYCOMPATIBLEARRAY) {
    Node* thresholds = nth<Node>(call->args, 1);
    if (!constant_value(thresholds)) return std::nullopt;
    const ArrayType* array = DatumGetArrayTypeP(*constant_value(thresholds));
    return ArrayGetNItems(ARR_NDIM(array), ARR_DIMS(array)) + 1;
  }
  if (call->funcid != F_EXTRACT_TEXT_TIMESTAMP && call->funcid != F_EXTRACT_TEXT_TIMESTAMPTZ &&
      call->funcid != F_DATE_PART_TEXT_TIMESTAMP && call->funcid != F_DATE_PART_TEXT_TIMESTAMPTZ) {
    return std::nullopt;
  }
  const auto field = constant_value(nth<Node>(call->args, 0));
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

// A key has no more values than the combinations of its parts' values.
class GroupEstimator {
 public:
  GroupEstimator(PlannerInfo* root, double rows) : root_(root), rows_(rows) {}

  void add(Node* expression) {
    if (const auto buckets = count_buckets(root_, expression, rows_)) return add_buckets(*buckets);
    if (const auto values = count_bounded_values(expression)) {
      bounded_values_ *= *values;
    } else if (IsA(expression, Var) || IsA(expression, PlaceHolderVar)) {
      columns_ = lappend(columns_, expression);
    } else {
      any_child(expression, [this](Node* child) {
        add(child);
        return false;
      });
    }
  }

  [[nodiscard]] bool has_bounded_key() const { return bounded_values_ > 1; }

  [[nodiscard]] GroupCount count() const {
    const double others =
        bounded_values_ * estimate_num_groups(root_, columns_, rows_, nullptr, nullptr);
    return {others * time_.count.all, others * time_.count.active};
  }

 private:
  // Buckets of the same column nest, so only the finest add groups.
  void add_buckets(const Buckets& buckets) {
    if (time_.column != nullptr && !equal(time_.column, buckets.column)) {
      bounded_values_ *= buckets.count.all;
    } else if (buckets.count.all >= time_.count.all) {
      time_ = buckets;
    }
  }

  PlannerInfo* root_;
  double rows_;
  Buckets time_{nullptr, {1, 1}};
  double bounded_values_ = 1;
  List* columns_ = NIL;
};

}  // namespace

GroupCount count_groups(PlannerInfo* root, List* keys, double rows) {
  GroupEstimator estimator(root, rows);
  for (Node* key : Each<Node>(keys)) estimator.add(key);
  const GroupCount count = estimator.count();
  // With no statistics the server guesses a few hundred, even for `id % 1000000`.
  EstimationInfo by_server{};
  const double most = estimate_num_groups(root, keys, rows, nullptr, &by_server);
  const bool is_guess = (by_server.flags & SELFLAG_USED_DEFAULT) != 0;
  const double all =
      clamp_row_est(std::min(count.all, is_guess && estimator.has_bounded_key() ? rows : most));
  return {all, std::min(count.active, all)};
}

}  // namespace sketches::pg::scan
