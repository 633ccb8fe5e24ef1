// Has the planner read a rollup's storage in the place of the user's query; see
// ../catalog/marker.hpp. The planner simplifies the functions in a FROM clause before it looks at
// the subqueries beside them. So this needs no hook, and serves a connection's first query too.
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/read/readers_rights.hpp"
#include "pg/server/call.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <nodes/makefuncs.h>
#include <nodes/pathnodes.h>
#include <nodes/supportnodes.h>
#include <storage/lmgr.h>
}

namespace sketches::pg::rollup {
namespace {

RangeTblEntry* subquery_before(const FuncExpr* call, const Query* outer) {
  for (int i = 1; i < list_length(outer->rtable); ++i) {
    const List* functions = nth<RangeTblEntry>(outer->rtable, i)->functions;
    Node* function = functions != NIL ? nth<RangeTblFunction>(functions, 0)->funcexpr : nullptr;
    RangeTblEntry* before = nth<RangeTblEntry>(outer->rtable, i - 1);
    if (function != nullptr && IsA(function, FuncExpr) && before->rtekind == RTE_SUBQUERY &&
        castNode(FuncExpr, function)->funcid == call->funcid &&
        equal(castNode(FuncExpr, function)->args, call->args)) {
      return before;
    }
  }
  return nullptr;
}

// Anyone can write the marker beside a query of their own.
bool is_query_of(const Rollup& rollup, Query* query) {
  const Query* own = rollup.query;
  // Row security may have added a sublink, which must not count as a difference.
  Query clauses = *query;
  clauses.hasSubLinks = false;
  if (list_length(query->rtable) != list_length(own->rtable) ||
      nth<RangeTblEntry>(query->rtable, 0)->relid != rollup.definition.source)
    return false;
  const RangeTblEntry* table = nth<RangeTblEntry>(query->rtable, 0);
  if (!equal(keys_in_range_table(query), keys_in_range_table(own))) return false;
  return table->tablesample == nullptr && table->inh == nth<RangeTblEntry>(own->rtable, 0)->inh &&
         unstorable_clause_of(&clauses) == nullptr && equal(query->targetList, own->targetList) &&
         equal(query->jointree, own->jointree) && equal(query->groupClause, own->groupClause) &&
         equal(query->havingQual, own->havingQual);
}

bool substitute(RangeTblEntry* given, const Marker& marker) {
  const Rollup* rollup = Rollup::find(Objects::of_storage(marker.storage).groups);
  if (rollup == nullptr || !is_query_of(*rollup, given->subquery)) return false;
  LockRelationOid(rollup->objects.groups, AccessShareLock);
  Query* reading = copy_of(rollup->reading_query());
  if (!give_rights_of(given->subquery, reading, *rollup) ||
      !give_policies_of(given->subquery, reading, *rollup, marker.is_sealed))
    return false;
  given->subquery = reading;
  return true;
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_support) {
  Node* request = as_node(PG_GETARG_POINTER(0));
  if (!IsA(request, SupportRequestSimplify)) PG_RETURN_POINTER(nullptr);
  const auto* simplify = castNode(SupportRequestSimplify, request);
  const auto marker = Marker::of_call(as_node(simplify->fcall));
  if (!marker || simplify->root == nullptr || simplify->root->parse == nullptr)
    PG_RETURN_POINTER(nullptr);
  RangeTblEntry* given = subquery_before(simplify->fcall, simplify->root->parse);
  if (given == nullptr) PG_RETURN_POINTER(nullptr);
  // The planner would refuse FOR UPDATE on the user's query, which it is not going to see.
  for (const RowMarkClause* mark : Each<RowMarkClause>(given->subquery->rowMarks))
    CheckSelectLocking(given->subquery, mark->strength);
  if (!substitute(given, *marker) && marker->is_sealed) refuse_missing_history(marker->storage);
  PG_RETURN_POINTER(makeBoolConst(true, false));
}

// The support function of the loader; see ../catalog/loader.hpp. By the time it is called, the
// library is loaded, and nothing is left to do.
SKETCHES_FUNCTION(sketches_rollup_loader_support) {
  const bool simplifies = IsA(PG_GETARG_POINTER(0), SupportRequestSimplify);
  PG_RETURN_POINTER(simplifies ? makeBoolConst(true, false) : nullptr);
}

// The marker function itself. It runs only where the call marks no query, and as the marker of
// release 0.2.0.
SKETCHES_FUNCTION(sketches_rollup) {
  static_cast<void>(fcinfo);
  PG_RETURN_BOOL(true);
}

}  // namespace sketches::pg::rollup
