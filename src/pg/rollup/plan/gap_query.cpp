#include "pg/rollup/plan/gap_query.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/rollup/plan/translation.hpp"
#include "pg/rollup/read/source_snapshot.hpp"
#include "pg/server/expressions.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <parser/parse_oper.h>
#include <utils/array.h>
#include <utils/fmgroids.h>
}

namespace sketches::pg::rollup {
namespace {

// Removes the first batch from the gaps.
std::span<const Gap> take_batch(std::span<const Gap>& gaps, size_t ranges) {
  size_t count = 1;
  while (count < gaps.size() &&
         (gaps[count - 1].times.last + 1 == gaps[count].times.first || --ranges > 0))
    ++count;
  return std::exchange(gaps, gaps.subspan(count)).first(count);
}

Node* is_in_any(std::span<const Gap> gaps, Node* time) {
  PlainArray<Period> joined;
  for (const Gap& gap : gaps) {
    if (joined.empty() || joined.back().last + 1 != gap.times.first) joined.push_back(gap.times);
    joined.back().last = gap.times.last;
  }
  List* ranges = NIL;
  for (const Period range : joined)
    ranges = lappend(ranges, make_andclause(list_of(is_at_least(time, range.first),
                                                    is_before(time, range.last + 1))));
  return list_length(ranges) == 1 ? nth<Node>(ranges, 0) : as_node(make_orclause(ranges));
}

// An expression for the number of the gap that holds `time`, counting from 1.
Node* number_of_gap(std::span<const Gap> gaps, Node* time) {
  const Oid type = exprType(time);
  PlainArray<Datum> starts;
  for (const Gap& gap : gaps) starts.push_back(Int64GetDatum(gap.times.first));
  const ArrayType* array =
      construct_array(starts.begin(), static_cast<int>(starts.size()), type, get_typlen(type), true,
                      type == DATEOID ? TYPALIGN_INT : TYPALIGN_DOUBLE);
  Const* thresholds =
      makeConst(get_array_type(type), -1, InvalidOid, -1, PointerGetDatum(array), false, false);
  return as_node(makeFuncExpr(F_WIDTH_BUCKET_ANYCOMPATIBLE_ANYCOMPATIBLEARRAY, INT4OID,
                              list_of(time, thresholds), InvalidOid, InvalidOid,
                              COERCE_EXPLICIT_CALL));
}

}  // namespace

PlannedStmt* GapQuery::plan_for(std::span<const Gap> gaps) const {
  Var* column = bucketed_column(rollup_);
  Node* time = applyRelabelType(as_node(column), getBaseType(column->vartype), column->vartypmod,
                                InvalidOid, COERCE_IMPLICIT_CAST, -1, false);
  Definition by_gap = rollup_.definition;
  by_gap.keys = list_copy(by_gap.keys);
  lfirst(list_nth_cell(by_gap.keys, rollup_.time_key)) = number_of_gap(gaps, time);
  by_gap.clauses = copy_of(by_gap.clauses);
  auto* clause = nth<SortGroupClause>(by_gap.clauses, rollup_.time_key);
  get_sort_group_operators(INT4OID, true, true, false, &clause->sortop, &clause->eqop, nullptr,
                           &clause->hashable);
  Query* query = by_gap.query(reading(by_gap.source, true),
                              lappend(by_gap.partials_among(partials_), row_count()));
  add_condition(query, is_in_any(gaps, time));
  add_condition(query, copy_of(condition_));
  return plan_of(query);
}

Cost GapQuery::cost_of_range(Period times) const {
  const Gap whole{0, times};
  return plan_for({&whole, 1})->planTree->total_cost;
}

// The later batches are taken to be like the first two.
GapQuery::Batching GapQuery::in_batches_of(size_t ranges) const {
  constexpr Cost of_planning = 25;
  Batching batching{ranges, {}, 0};
  double batches = 0;
  for (std::span<const Gap> rest = gaps_; !rest.empty(); ++batches) {
    const std::span<const Gap> batch = take_batch(rest, ranges);
    if (batching.first_plans.size() == 2) continue;
    batching.first_plans.push_back(plan_for(batch));
    batching.cost += of_planning + batching.first_plans.back()->planTree->total_cost;
  }
  batching.cost *= batches / static_cast<double>(batching.first_plans.size());
  return batching;
}

// With an index, one range for each query is best. Without one, each scan should serve many ranges.
Cost GapQuery::plan(std::span<const Gap> gaps, Cost low_enough) {
  constexpr size_t most_ranges = 32;
  gaps_ = gaps;
  batching_ = in_batches_of(1);
  if (batching_.cost > low_enough && batching_.first_plans.size() > 1)
    batching_ = std::ranges::min(batching_, in_batches_of(most_ranges), {}, &Batching::cost);
  return batching_.cost;
}

bool GapQuery::add_rows(Rows& result) {
  const int keys = rollup_.definition.key_count();
  const int width = keys + list_length(rollup_.definition.partials);
  auto* values = static_cast<Datum*>(palloc(sizeof(Datum) * (header_columns + width)));
  auto* nulls = static_cast<bool*>(palloc(sizeof(bool) * (header_columns + width)));
  std::fill_n(nulls, header_columns, true);
  nulls[written_at_column] = false;
  const SourceSnapshot source(rollup_.definition.source);
  std::span<const Gap> rest = gaps_;
  for (size_t number = 0; !rest.empty(); ++number) {
    const std::span<const Gap> batch = take_batch(rest, batching_.ranges);
    bool has_changed = false;
    in_scratch_memory([&] {
      PlannedStmt* plan =
          number < batching_.first_plans.size() ? batching_.first_plans[number] : plan_for(batch);
      has_changed = !source.changes_for(plan).empty();
      for_each_result(plan, [&](Row group) {
        const Gap& gap = batch[DatumGetInt32(group.values[rollup_.time_key]) - 1];
        std::copy_n(group.values, width, values + header_columns);
        std::copy_n(group.nulls, width, nulls + header_columns);
        values[written_at_column] = Int64GetDatum(gap.times.first);
        values[header_columns + rollup_.time_key] = Int64GetDatum(gap.key);
        result.add({values, nulls});
        ++groups;
        source_rows += DatumGetInt64(group.values[width]);
      });
    });
    if (has_changed) return false;
  }
  return true;
}

}  // namespace sketches::pg::rollup
