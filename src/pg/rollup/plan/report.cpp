#include "pg/rollup/plan/report.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/plan/merging_calls.hpp"
#include "pg/rollup/plan/settings.hpp"
#include "pg/rollup/plan/suggestion.hpp"
#include "pg/server/call.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <funcapi.h>
#include <parser/analyze.h>
#include <rewrite/rewriteHandler.h>
#include <tcop/tcopprot.h>
#include <utils/builtins.h>
#include <utils/ruleutils.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

bool is_in_policy(const Var* column, const TableQuery& query) {
  return bms_is_member(std::max<int>(column->varattno, 0),
                       query.columns_in(query.entry()->securityQuals));
}

bool reads_other_table(Node* normalized) {
  return any_node(normalized,
                  [](Node* node) { return IsA(node, Var) && castNode(Var, node)->varno != 1; });
}

const char* reason_for_aggregate(Aggref* call, const TableQuery& query, const Rollup& rollup) {
  if (reads_other_table(as_node(call)) || contain_subplans(as_node(call)) ||
      any_node(call, [](Node* node) { return IsA(node, Param); }))
    return psprintf("it can't compute %s() of values from outside its table",
                    get_func_name(call->aggfnoid));
  const char* text = text_of(as_node(call), query.source());
  const bool is_storable = partials_of(call) != NIL;
  const std::optional<Misfit> further = Translation(query, rollup, true).misfit;
  if (!further && is_storable) {
    return psprintf("it lacks %s, and can only estimate that where sketches.approximate is on",
                    text);
  }
  if (!further) return psprintf("it can only estimate %s, and sketches.approximate is off", text);
  if (!equal(further->expression, call)) return reason_for(*further, query, rollup);
  const List* estimators = estimators_of(call);
  if (estimators == NIL || (is_storable && !settings.may_estimate))
    return psprintf("it lacks %s", text);
  return psprintf("it lacks %s, which can estimate %s where sketches.approximate is on",
                  text_of(nth<Node>(estimators, 0), query.source()), text);
}

Query* only_query_in(const char* text) {
  const List* statements = pg_parse_query(text);
  RawStmt* statement = list_length(statements) == 1 ? nth<RawStmt>(statements, 0) : nullptr;
  Query* query = statement != nullptr ? analyzed(statement, text) : nullptr;
  if (query != nullptr && query->commandType != CMD_UTILITY) return query;
  ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
          errmsg("rollup_explain() takes one query, with no EXPLAIN or other command around it"));
  pg_unreachable();
}

// Has the server show the place of an error in that text, and not in the caller's statement.
void point_into_query(void* text) {
  const int position = geterrposition();
  if (position <= 0) return;
  errposition(0);
  internalerrposition(position);
  internalerrquery(static_cast<char*>(text));
}

// The best finding for the rollup: that it was used, or else that it fits, or else any other.
Report::Finding verdict_on(Oid groups, const Report& found, std::span<const Oid> tables) {
  Report::Finding best{groups, false, false, nullptr};
  for (const Report::Finding& one : found.findings) {
    if (one.groups == groups && (best.reason == nullptr || std::pair(one.is_used, one.fits) >
                                                               std::pair(best.is_used, best.fits)))
      best = one;
  }
  if (best.reason != nullptr) return best;
  if (std::ranges::count(tables, groups) > 0)
    return {groups, true, true, "the query reads its view"};
  return {groups, false, false,
          "the query has no aggregate or GROUP BY right on its table, with no security barrier, "
          "LIMIT or the like in between"};
}

}  // namespace

const char* text_of(Node* expression, Oid table) {
  return deparse_expression(expression, deparse_context_for(get_rel_name(table), table), false,
                            false);
}

const char* reason_for(const Misfit& misfit, const TableQuery& query, const Rollup& rollup) {
  const auto text = [&] { return text_of(misfit.expression, query.source()); };
  switch (misfit.kind) {
    case Misfit::Kind::column:
      return psprintf(
          is_in_policy(castNode(Var, misfit.expression), query)
              ? "a row security policy reads %s, which is not one of its keys"
              : "the query groups, filters or joins by %s, which is not one of its keys",
          text());
    case Misfit::Kind::aggregate:
      return reason_for_aggregate(castNode(Aggref, misfit.expression), query, rollup);
    case Misfit::Kind::condition:
      return psprintf("it has only the rows where %s, and the query has no such condition", text());
    case Misfit::Kind::exact_time:
      return psprintf(
          "it has only buckets of %s, and the query reads the time itself, or through a function "
          "that is not known to keep its order",
          text());
    case Misfit::Kind::equal_keys: break;
  }
  return "the query can tell equal keys apart, such as 1.0 and 1.00";
}

void Report::add(Oid groups, const char* reason, bool fits) {
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  findings.push_back({groups, false, fits, pstrdup(reason)});
  MemoryContextSwitchTo(outer);
}

void Report::add_use(Oid groups, const char* estimated) {
  add(groups,
      *estimated != '\0' ? psprintf("it estimates %s", estimated)
                         : "it gives the same answer for less",
      true);
  findings.back().is_used = true;
}

void Report::add_suggestion(PlannerInfo* root, const RelOptInfo* grouped) {
  const auto suggestion = suggest_rollup(root, grouped, suggestions);
  if (!suggestion) return;
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  suggestions.push_back({suggestion->table, pstrdup(suggestion->text), suggestion->is_sql});
  MemoryContextSwitchTo(outer);
}

PlainArray<Oid> Report::listen_to(Query* query, const char* text) {
  PlainArray<Oid> tables;
  const auto plan_and_choose = [&] {
    for (Query* rewritten : Each<Query>(QueryRewrite(query))) {
      if (rewritten->commandType == CMD_UTILITY) continue;
      PlannedStmt* plan = plan_query(rewritten, text, CURSOR_OPT_PARALLEL_OK);
      QueryDesc* run = CreateQueryDesc(plan, text, GetActiveSnapshot(), InvalidSnapshot,
                                       None_Receiver, nullptr, nullptr, 0);
      ExecutorStart(run, EXEC_FLAG_EXPLAIN_ONLY);
      ExecutorEnd(run);
      FreeQueryDesc(run);
      for (const RangeTblEntry* table : Each<RangeTblEntry>(plan->rtable))
        tables.push_back(table->relid);
    }
  };
  Report* outer = std::exchange(report, this);
  PG_TRY();
  { plan_and_choose(); }
  PG_FINALLY();
  { report = outer; }
  PG_END_TRY();
  tables.sort_distinct();
  return tables;
}

const char* rollup_for_join(Oid view) {
  const char* sql = nullptr;
  MemoryContext outer = CurrentMemoryContext;
  as_user(owner_of(view), [&] {
    data_error_of([&] {
      Query* query = users_query_of(view);
      AcquireRewriteLocks(query, true, false);
      Report found;
      found.listen_to(query, "");
      if (!found.suggestions.empty() && found.suggestions.back().is_sql)
        sql = MemoryContextStrdup(outer, found.suggestions.back().text);
    });
  });
  return sql;
}

SKETCHES_FUNCTION(sketches_rollup_explain) {
  char* sql = TextDatumGetCString(PG_GETARG_DATUM(0));
  ErrorContextCallback context{error_context_stack, point_into_query, sql};
  error_context_stack = &context;
  Report found;
  const PlainArray<Oid> tables = found.listen_to(only_query_in(sql), sql);
  error_context_stack = context.previous;

  auto* result = castNode(ReturnSetInfo, fcinfo->resultinfo);
  MemoryContext outer = MemoryContextSwitchTo(result->econtext->ecxt_per_query_memory);
  result->returnMode = SFRM_Materialize;
  get_call_result_type(fcinfo, nullptr, &result->setDesc);
  result->setResult = tuplestore_begin_heap(true, false, work_mem);
  MemoryContextSwitchTo(outer);
  const auto add_row = [&](Oid view, bool is_used, const char* reason) {
    std::array values{ObjectIdGetDatum(view), BoolGetDatum(is_used), CStringGetTextDatum(reason)};
    std::array nulls{view == InvalidOid, false, false};
    tuplestore_putvalues(result->setResult, result->setDesc, values.data(), nulls.data());
  };
  PlainArray<Oid> served;
  for (const Registered& rollup : all_rollups()) {
    if (rollup.source == InvalidOid || !std::ranges::binary_search(tables, rollup.source)) continue;
    const Report::Finding verdict = verdict_on(rollup.objects.groups, found, tables);
    add_row(rollup.objects.view, verdict.is_used, verdict.reason);
    if (verdict.fits) served.push_back(rollup.source);
  }
  List* given = NIL;
  for (const Report::Suggestion& one : found.suggestions) {
    if (std::ranges::count(served, one.table) > 0 ||
        list_member(given, makeString(const_cast<char*>(one.text))))
      continue;
    given = lappend(given, makeString(const_cast<char*>(one.text)));
    add_row(InvalidOid, false, one.text);
  }
  return 0;
}

}  // namespace sketches::pg::rollup
