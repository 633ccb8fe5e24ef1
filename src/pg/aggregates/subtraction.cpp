#include "pg/aggregates/subtraction.hpp"

#include <cmath>

#include "pg/aggregates/partials.hpp"
#include "pg/generic/operations.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <datatype/timestamp.h>
#include <nodes/makefuncs.h>
#include <optimizer/optimizer.h>
#include <utils/datum.h>
#include <utils/fmgroids.h>
#include <utils/fmgrprotos.h>
#include <utils/lsyscache.h>
#include <utils/numeric.h>
#include <utils/timestamp.h>
}

namespace sketches::pg {
namespace {

using Outcome = Subtractor::Outcome;

Aggref* value_count_for(const Aggref* sum) {
  Aggref* count = call_of(F_COUNT_ANY, sum);
  Node* squared = squared_in(sum);
  return squared != nullptr ? with_argument(count, copy_of(squared)) : count;
}

// A sum of numerics shows as many decimals as the longest of its values. The sum of their scales
// helps to tell whether that changes. Null if the scale is fixed or doesn't matter.
Aggref* scale_sum_for(const Aggref* sum) {
  if (sum->aggfnoid != F_SUM_NUMERIC || squared_in(sum) != nullptr) return nullptr;
  Node* value = argument_of(sum);
  if (exprTypmod(value) >= 0) return nullptr;
  Node* scale = as_node(makeFuncExpr(F_SCALE, INT4OID, list_of(copy_of(value)), InvalidOid,
                                     InvalidOid, COERCE_EXPLICIT_CALL));
  Aggref* call = castNode(Aggref, aggregate_call(F_SUM_INT4, INT8OID, scale));
  call->aggfilter = copy_of(sum->aggfilter);
  return call;
}

Removal removal_of(const Aggref* partial) {
  const auto method = AggregateMethod::of(partial->aggfnoid);
  if (method->removal != Removal::subtract_sketch) return method->removal;
  // If the size arguments vary by row, the sketch keeps the least size even once its rows are gone.
  constexpr int size_arguments = 2;
  const int values = list_length(partial->args) - size_arguments;
  if (values > 0 && contain_var_clause(as_node(list_copy_tail(partial->args, values))))
    return Removal::recompute;
  return method->removal;
}

bool is_finite(Datum sum, Oid type) {
  if (type == NUMERICOID)
    return !numeric_is_nan(DatumGetNumeric(sum)) && !numeric_is_inf(DatumGetNumeric(sum));
  if (type == FLOAT4OID) return std::isfinite(DatumGetFloat4(sum));
  if (type == FLOAT8OID) return std::isfinite(DatumGetFloat8(sum));
  return type != INTERVALOID || DatumGetBool(DirectFunctionCall1(interval_finite, sum));
}

// Money is stored as an int64, so bigint's functions serve for it too.
Datum negated(Datum sum, Oid type) {
  return DirectFunctionCall1(type == NUMERICOID    ? numeric_uminus
                             : type == INTERVALOID ? interval_um
                                                   : int8um,
                             sum);
}

Datum added(Datum a, Datum b, Oid type) {
  return DirectFunctionCall2(type == NUMERICOID    ? numeric_add
                             : type == INTERVALOID ? interval_pl
                                                   : int8pl,
                             a, b);
}

std::optional<Datum> without_part(const AggregateMethod& method, Oid type, Datum whole,
                                  Datum part) {
  if (method.family) {
    return entered([&] {
      const auto without = sql_family(*method.family).without_part;
      return without != nullptr ? without(whole, part) : std::nullopt;
    });
  }
  if (method.is_extreme() || !is_finite(whole, type)) return whole;
  if (method.adds_floats)
    return DirectFunctionCall2(type == FLOAT4OID ? float4mi : float8mi, whole, part);
  if (method.removal == Removal::subtract_count && DatumGetInt64(whole) < DatumGetInt64(part))
    return std::nullopt;
  return added(whole, negated(part, type), type);
}

int64 scale_of(Datum numeric) { return DatumGetInt32(DirectFunctionCall1(numeric_scale, numeric)); }

}  // namespace

List* with_helper_partials(List* partials) {
  List* all = list_append_unique(list_copy(partials), row_count());
  for (int place = 0; place < list_length(all); ++place) {
    const Aggref* partial = nth<Aggref>(all, place);
    if (removal_of(partial) != Removal::subtract_sum) continue;
    all = list_append_unique(all, value_count_for(partial));
    if (Aggref* scales = scale_sum_for(partial)) all = list_append_unique(all, scales);
  }
  return all;
}

Subtractor::Subtractor(List* partials) : row_count_(place_in(partials, pg::row_count())) {
  Assert(list_length(with_helper_partials(partials)) == list_length(partials));
  for (const Aggref* partial : Each<Aggref>(partials)) {
    Rule rule{*AggregateMethod::of(partial->aggfnoid), partial->aggtype, partial->inputcollid};
    rule.removal = removal_of(partial);
    if (rule.removal == Removal::subtract_sum) {
      rule.value_count = place_in(partials, value_count_for(partial));
      rule.scale_sum = place_in(partials, scale_sum_for(partial));
    }
    if (const auto ranked = rule.method.ranked) {
      const bool is_rank = partial->aggfnoid == ranked->rank;
      rule.partner = place_in(partials, list_nth(merge_inputs_of(partial), is_rank ? 0 : 1));
      if (is_rank) rule.method.order = ranked->order_for(rule.type);
    }
    rules_.push_back(rule);
  }
}

bool Subtractor::may_subtract(int partial) const {
  return rules_[partial].removal != Removal::recompute;
}

Bitmapset* Subtractor::with_partners(const Bitmapset* partials) const {
  Bitmapset* all = bms_copy(partials);
  for (int partial = -1; (partial = bms_next_member(partials, partial)) >= 0;) {
    if (rules_[partial].partner >= 0) all = bms_add_member(all, rules_[partial].partner);
  }
  return all;
}

Bitmapset* Subtractor::with_helpers(const Bitmapset* partials) const {
  Bitmapset* all = bms_copy(partials);
  for (int partial = -1; (partial = bms_next_member(partials, partial)) >= 0;) {
    const Rule& rule = rules_[partial];
    if (rule.value_count >= 0) all = bms_add_member(all, rule.value_count);
    if (rule.scale_sum >= 0) all = bms_join(all, with_helpers(bms_make_singleton(rule.scale_sum)));
  }
  return bms_add_member(all, row_count_);
}

Outcome Subtractor::subtract_one(const Rule& rule, Values whole, Values removed,
                                 std::span<const int64> counts_left) {
  Datum& value = *whole.values;
  Datum& part = *removed.values;
  if (rule.removal == Removal::follow_rank) {
    *removed.nulls = true;
    return Outcome::negated;
  }
  if (rule.removal == Removal::recompute || *whole.nulls) return Outcome::unknown;
  if (rule.removal == Removal::keep_extreme) {
    *removed.nulls = true;
    const Datum is_another_first =
        OidFunctionCall2Coll(get_opcode(rule.method.order), rule.collation, value, part);
    return DatumGetBool(is_another_first) ? Outcome::negated : Outcome::unknown;
  }
  if (rule.removal == Removal::subtract_sketch) {
    const auto rest = entered(
        [&] { return sql_family(rule.method.build_step->family).subtract_exactly(value, part); });
    value = rest.value_or(value);
    return rest ? Outcome::replaced : Outcome::unknown;
  }
  if (rule.value_count >= 0 && counts_left[rule.value_count] == 0) {
    *whole.nulls = true;
    return Outcome::replaced;
  }
  if (!is_finite(part, rule.type)) return Outcome::unknown;
  // If a removed value had the sum's scale, the scale may shrink. It is known to stay only if the
  // remaining scales average more than that scale minus one.
  if (rule.scale_sum >= 0 && is_finite(value, rule.type) && scale_of(part) == scale_of(value) &&
      counts_left[rule.scale_sum] <= counts_left[rule.value_count] * (scale_of(value) - 1)) {
    return Outcome::unknown;
  }
  part = negated(part, rule.type);
  value = added(value, part, rule.type);
  return Outcome::negated;
}

Outcome Subtractor::subtract(Values whole, Values removed) const {
  PlainArray<int64> counts_left;
  for (size_t i = 0; i < rules_.size(); ++i) {
    const bool is_count = rules_[i].removal == Removal::subtract_count;
    const bool is_helper = is_count || std::ranges::count(rules_, i, &Rule::scale_sum) > 0;
    const auto number = [=](Values of) {
      return !is_helper || of.nulls[i] ? 0 : DatumGetInt64(of.values[i]);
    };
    counts_left.push_back(number(whole) - number(removed));
    // In the middle of a statement, a row can be removed before its insertion has been seen.
    if (is_count && counts_left.back() < 0) return Outcome::unknown;
  }
  if (counts_left[row_count_] == 0) return Outcome::emptied;
  Outcome outcome = Outcome::negated;
  for (size_t i = 0; i < rules_.size(); ++i) {
    if (removed.nulls[i]) continue;
    outcome =
        std::max(outcome, subtract_one(rules_[i], whole.from(i), removed.from(i), counts_left));
  }
  return outcome;
}

Subtractor::Remainder Subtractor::remove_overlap(Values whole, const Datum* part,
                                                 const bool* part_nulls,
                                                 const Bitmapset* present) const {
  bool is_same = true;
  for (int i = -1; (i = bms_next_member(present, i)) >= 0;) {
    const Oid type = rules_[i].type;
    is_same = is_same && whole.nulls[i] == part_nulls[i] &&
              (part_nulls[i] ||
               datum_image_eq(whole.values[i], part[i], get_typbyval(type), get_typlen(type)));
  }
  const bool has_count = bms_is_member(row_count_, present);
  if (has_count ? DatumGetInt64(whole.values[row_count_]) <= DatumGetInt64(part[row_count_])
                : is_same)
    return {.is_empty = true};

  for (int i = -1; (i = bms_next_member(present, i)) >= 0;) {
    if (part_nulls[i]) continue;
    const std::optional<Datum> rest =
        whole.nulls[i] ? std::nullopt
                       : without_part(rules_[i].method, rules_[i].type, whole.values[i], part[i]);
    if (!rest) return {.inexact = i};
    whole.values[i] = *rest;
  }
  for (int i = -1; (i = bms_next_member(present, i)) >= 0;) {
    const int count = rules_[i].value_count;
    if (count >= 0 && bms_is_member(count, present) && DatumGetInt64(whole.values[count]) == 0)
      whole.nulls[i] = true;
  }
  return {};
}

}  // namespace sketches::pg
