#include "pg/rollup/read/source_query.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/server/expressions.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <access/xlog.h>
#include <catalog/pg_proc.h>
#include <executor/executor.h>
#include <nodes/makefuncs.h>
}

namespace sketches::pg::rollup {
namespace {

// Whether the node is unsafe to run as the owner. Leakproof operators are trusted, since only a
// superuser can label a function so.
bool is_beyond_plain_comparisons(Node* node) {
  const auto is_untrusted = [](Oid function, void*) {
    return (function >= FirstNormalObjectId && !get_func_leakproof(function)) ||
           func_volatile(function) != PROVOLATILE_IMMUTABLE;
  };
  if (IsA(node, OpExpr) || IsA(node, ScalarArrayOpExpr))
    return check_functions_in_node(node, is_untrusted, nullptr);
  return !IsA(node, BoolExpr) && !IsA(node, NullTest) && !IsA(node, RelabelType) &&
         !IsA(node, Var) && !IsA(node, Const) && !IsA(node, List);
}

// The first of the view's columns that needs the partial aggregate.
const char* column_with(int partial, const Rollup& rollup) {
  for (const TargetEntry* column : Each<TargetEntry>(Outputs::of(rollup.query).columns)) {
    bool needs_it = false;
    for_each_node<Aggref>(column->expr, T_Aggref, [&](const Aggref* call) {
      const Definition own =
          Definition{.source = rollup.definition.source, .partials = partials_of(call)};
      needs_it |= own.with_virtual_columns_expanded().place_of(
                      nth<Node>(rollup.definition.partials, partial)) >= 0;
    });
    if (needs_it) return get_attname(rollup.objects.view, column->resno, true);
  }
  return nullptr;
}

// Under AND, OR or CASE, this evaluates only parameters. Another value could fail in a branch that
// the read would never have taken.
Node* with_values(Node* condition, ExprContext* context, bool is_in_branch) {
  return with_replacements(condition, [=](Node* node) -> Node* {
    if (is_in_branch ? IsA(node, Param) : is_constant_in_scan(node))
      return as_node(evaluated(node, context));
    const bool has_branches = IsA(node, BoolExpr) || IsA(node, CaseExpr) ||
                              IsA(node, CoalesceExpr) || IsA(node, RowCompareExpr);
    return has_branches && !is_in_branch ? with_values(node, context, true) : nullptr;
  });
}

}  // namespace

Node* as_source_condition(List* on_keys, Period times, const Rollup& rollup, ExprContext* context) {
  const Definition& definition = rollup.definition;
  Node* all = nullptr;
  for (Node* condition : Each<Node>(on_keys)) {
    condition = with_values(condition, context, false);
    if (any_node(condition, is_beyond_plain_comparisons)) continue;
    all = make_and_qual(
        all, with_replacements(condition, [&](Node* node) {
          return IsA(node, Var) ? copy_of(nth<Node>(definition.keys,
                                                    castNode(Var, node)->varattno - key_number(0)))
                                : nullptr;
        }));
  }
  if (rollup.time_key < 0) return all;
  Node* time = nth<Node>(definition.keys, rollup.time_key);
  return make_and_qual(all, column_within(time, times, false));
}

Computed query_source(const Rollup& rollup, const StaleGroups& stale, const Bitmapset* wanted,
                      Node* condition, Cost most, Rows& result) {
  const auto plan_for = [&](const Bitmapset* partials) {
    return stale.plan(lappend(rollup.definition.partials_among(partials), row_count()), condition);
  };
  const auto fails = [&](const Bitmapset* partials) {
    return data_error_of([&] { for_each_result(plan_for(partials), [](Row) {}); }) != nullptr;
  };
  Computed computed;
  const auto compute = [&] {
    const int partials = list_length(rollup.definition.partials);
    PlannedStmt* plan = plan_for(wanted);
    computed.is_too_costly = plan->planTree->total_cost > most;
    if (computed.is_too_costly) return;
    for_each_result(plan, [&](Row group) {
      computed.source_rows += DatumGetInt64(group.values[rollup.definition.key_count() + partials]);
      if (!stale.includes(group)) return;
      ++computed.groups;
      result.add_stored(group, complete_generation);
    });
  };
  rollup.as_owner([&] {
    // Use no subtransaction on a standby, where a recovery conflict inside one ends the whole
    // session.
    if (RecoveryInProgress()) return in_scratch_memory(compute);
    ErrorData* error = data_error_of(compute);
    if (Node* exact = error != nullptr ? stale.exact_condition() : nullptr) {
      condition = exact;
      computed = {};
      result.clear();
      error = data_error_of(compute);
    }
    if (error == nullptr) return;
    // If it fails with no aggregate at all, a key or the condition is to blame.
    const Bitmapset* suspects = fails(nullptr) ? nullptr : wanted;
    const char* column = nullptr;
    for (int partial = -1;
         column == nullptr && (partial = bms_next_member(suspects, partial)) >= 0;) {
      if (fails(bms_make_singleton(partial))) column = column_with(partial, rollup);
    }
    const char* place = column != nullptr
                            ? psprintf("column \"%s\" of rollup \"%s\"", column, rollup.name())
                            : psprintf("rollup \"%s\"", rollup.name());
    error->context = psprintf("%s%scomputing %s", error->context != nullptr ? error->context : "",
                              error->context != nullptr ? "\n" : "", place);
    computed.error = error;
  });
  return computed;
}

}  // namespace sketches::pg::rollup
