#include "pg/rollup/catalog/marker.hpp"

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/define/definition.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_collation.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <parser/parse_relation.h>
#include <rewrite/rewriteSupport.h>
#include <utils/builtins.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr const char* function_name = "sketches_rollup_storage";

Oid marker_function() { return own_function(function_name, {TEXTOID, BOOLOID}); }

bool passes_on_all_columns(const Query* outer, const Query* inner) {
  AttrNumber count = 0;
  for (const TargetEntry* column : Each<TargetEntry>(outer->targetList)) {
    Node* value = as_node(column->expr);
    if (!IsA(value, Var) || castNode(Var, value)->varno != 1 || !is_column(value, ++count))
      return false;
  }
  return count == count_nonjunk_tlist_entries(inner->targetList);
}

}  // namespace

std::optional<Marker> Marker::of_call(Node* call) {
  if (!IsA(call, FuncExpr) || castNode(FuncExpr, call)->funcid != marker_function())
    return std::nullopt;
  const auto storage = constant_value(nth<Node>(castNode(FuncExpr, call)->args, 0));
  const auto is_sealed = constant_value(nth<Node>(castNode(FuncExpr, call)->args, 1));
  if (!storage || !is_sealed) return std::nullopt;
  return Marker{TextDatumGetCString(*storage), DatumGetBool(*is_sealed), nullptr};
}

std::optional<Marker> Marker::of(Oid view) {
  const Query* outer = query_if_any(view);
  if (outer == nullptr || list_length(outer->rtable) != 2 || outer->jointree->quals != nullptr ||
      outer->groupClause != NIL || unstorable_clause_of(outer) != nullptr) {
    return std::nullopt;
  }
  Query* query = nth<RangeTblEntry>(outer->rtable, 0)->subquery;
  const List* calls = nth<RangeTblEntry>(outer->rtable, 1)->functions;
  if (query == nullptr || list_length(calls) != 1 || !passes_on_all_columns(outer, query))
    return std::nullopt;
  std::optional<Marker> marker = of_call(nth<RangeTblFunction>(calls, 0)->funcexpr);
  if (marker) marker->query = query;
  return marker;
}

Query* Marker::as_query() const {
  ParseState* from = make_parsestate(nullptr);
  addRangeTableEntryForSubquery(from, query, makeAlias("query", NIL), false, true);
  Const* name =
      makeConst(TEXTOID, -1, DEFAULT_COLLATION_OID, -1, CStringGetTextDatum(storage), false, false);
  FuncExpr* call =
      makeFuncExpr(marker_function(), BOOLOID, list_of(name, makeBoolConst(is_sealed, false)),
                   InvalidOid, DEFAULT_COLLATION_OID, COERCE_EXPLICIT_CALL);
  RangeFunction* clause = makeNode(RangeFunction);
  clause->alias = makeAlias("storage", NIL);
  addRangeTableEntryForFunction(from, lappend(NIL, pstrdup(function_name)), list_of(call),
                                lappend(NIL, nullptr), clause, false, true);

  Query* outer = Definition{}.query(from, NIL);
  RangeTblRef* second = makeNode(RangeTblRef);
  second->rtindex = 2;
  outer->jointree->fromlist = lappend(outer->jointree->fromlist, second);
  for (TargetEntry* column : Each<TargetEntry>(query->targetList)) {
    if (column->resjunk) continue;
    Var* value = makeVarFromTargetEntry(1, column);
    outer->targetList = lappend(
        outer->targetList, makeTargetEntry(&value->xpr, column->resno, column->resname, false));
  }
  return outer;
}

Query* users_query_of(Oid view) {
  const auto marker = Marker::of(view);
  return marker ? marker->query : query_of(view);
}

PlainArray<Oid> marked_rules() {
  const Oid function = marker_function();
  if (function == InvalidOid) return {};
  return dependents_of(ProcedureRelationId, function, RewriteRelationId);
}

bool is_named_by_other_view(const char* storage, Oid view) {
  return std::ranges::any_of(views_that_name(storage), [=](Oid other) { return other != view; });
}

Oid view_of_rule(Oid rule) {
  Oid view = InvalidOid;
  for_each_catalog_row(RewriteRelationId, RewriteOidIndexId, {{Anum_pg_rewrite_oid, rule}},
                       [&](HeapTuple row, TupleDesc) {
                         const auto* form = form_of<FormData_pg_rewrite>(row);
                         if (namestrcmp(const_cast<Name>(&form->rulename), ViewSelectRuleName) == 0)
                           view = form->ev_class;
                         return false;
                       });
  return get_rel_relkind(view) == RELKIND_VIEW ? view : InvalidOid;
}

void refuse_missing_history(const char* storage) {
  const Objects objects = Objects::of_storage(storage);
  if (objects.history != InvalidOid) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("this query of a sealed rollup is cut off from its history in %s",
                   sql_name(objects.history)),
            errhint("Read the rollup's own view. If this is it, call rollup_start() again."));
  }
  ereport(ERROR, errcode(ERRCODE_UNDEFINED_TABLE),
          errmsg("the history of a sealed rollup is missing: there is no table %s",
                 quote_qualified_identifier(storage_schema_name, objects.name_of("history"))),
          errhint("Restore the schema %s too. To go on without the history, call rollup_start() "
                  "with history_of => ''.",
                  storage_schema_name));
  pg_unreachable();
}

}  // namespace sketches::pg::rollup
