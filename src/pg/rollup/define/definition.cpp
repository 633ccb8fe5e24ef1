#include "pg/rollup/define/definition.hpp"

#include "pg/aggregates/distinct.hpp"
#include "pg/aggregates/subtraction.hpp"
#include "pg/aggregates/table.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <access/table.h>
#include <catalog/pg_rewrite.h>
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <optimizer/optimizer.h>
#include <parser/parse_relation.h>
#include <parser/parsetree.h>
#include <rewrite/rewriteHandler.h>
#include <rewrite/rewriteManip.h>
#include <rewrite/rewriteSupport.h>
#include <utils/builtins.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

Oid table_read_by(const Query* query, Oid view) {
  const List* from = query->jointree->fromlist;
  if (from == NIL) refuse(view, "it reads no table");
  if (list_length(from) > 1 || !IsA(linitial(from), RangeTblRef)) refuse(view, "it has a join");
  const RangeTblEntry* table = rt_fetch(nth<RangeTblRef>(from, 0)->rtindex, query->rtable);
  if (table->rtekind == RTE_SUBQUERY) refuse(view, "it has a subquery");
  if (table->rtekind != RTE_RELATION) refuse(view, "it reads a function or VALUES, not a table");
  if (table->tablesample != nullptr) refuse(view, "it has TABLESAMPLE");
  if (!table->inh && table->relkind == RELKIND_PARTITIONED_TABLE)
    refuse(view, "it reads ONLY a partitioned table");
  return table->relid;
}

// The hint for an aggregate that a rollup can't store.
const char* hint_for(std::string_view name) {
  constexpr auto hints = std::to_array<std::pair<std::string_view, const char*>>({
      {"percentile_cont", "Store quantile_agg() of the value, and read it with quantile_at()."},
      {"percentile_disc", "Store quantile_agg() of the value, and read it with quantile_at()."},
      {"percent_rank", "Store quantile_agg() of the value, and read it with quantile_rank()."},
      {"cume_dist", "Store quantile_agg() of the value, and read it with quantile_rank()."},
      {"mode", "Store topk_agg() of the value, and read it with topk_values()."},
      {"array_agg", "set_agg() keeps the distinct values, and min_by() or max_by() one of them."},
      {"string_agg", "set_agg() keeps the distinct values, and min_by() or max_by() one of them."},
      {"any_value", "min_by() and max_by() keep the first and the last value."},
      {"first", "min_by() keeps the first value."},
      {"last", "max_by() keeps the last value."},
  });
  for (const auto& [refused, hint] : hints) {
    if (refused == name) return hint;
  }
  return "A rollup takes the aggregates of this extension, and count, sum, avg, min, max, stddev, "
         "variance, and those of booleans and bits.";
}

List* all_partials(List* outputs, Oid view) {
  List* partials = NIL;
  for_each_node<Aggref>(outputs, T_Aggref, [&](const Aggref* aggregate) {
    const char* name = get_func_name(aggregate->aggfnoid);
    if (aggregate->aggorder != NIL && AggregateMethod::of(aggregate->aggfnoid))
      refuse(view, psprintf("it has ORDER BY in %s()", name));
    List* own = partials_of(aggregate);
    if (own == NIL && is_count_distinct(aggregate)) {
      refuse(view,
             psprintf("a set can't tell these values of type %s apart as count(DISTINCT) does",
                      format_type_be(exprType(argument_of(aggregate)))),
             "Count a number, a UUID, a time, or text in a deterministic collation, or a list of "
             "those such as (a, b). Cast an enum or jsonb to text.");
    }
    if (own == NIL && aggregate->aggdistinct != NIL) {
      refuse(view, psprintf("it has DISTINCT in %s()", name),
             "Store set_agg() of the value, and read it with set_values().");
    }
    if (own == NIL) {
      refuse(view, psprintf("the results of %s() cannot be merged", name), hint_for(name));
    }
    for (const Aggref* partial : Each<Aggref>(own)) {
      if (get_typtype(partial->aggtype) != TYPTYPE_PSEUDO) continue;
      refuse(view, psprintf("%s() would have to store a row with no type", name),
             "Cast the row to a type of your own.");
    }
    partials = list_concat_unique(partials, own);
  });
  return partials;
}

}  // namespace

Query* query_of(Oid view) {
  Query* query = query_if_any(view);
  if (query == nullptr) elog(ERROR, "cache lookup failed for the query of relation %u", view);
  return query;
}

Query* query_if_any(Oid view) {
  HeapTuple rule =
      SearchSysCacheCopy2(RULERELNAME, ObjectIdGetDatum(view), CStringGetDatum(ViewSelectRuleName));
  if (rule == nullptr) return nullptr;
  bool is_null = false;
  char* actions =
      TextDatumGetCString(SysCacheGetAttr(RULERELNAME, rule, Anum_pg_rewrite_ev_action, &is_null));
  Query* query = nth<Query>(castNode(List, stringToNode(actions)), 0);
  pfree(actions);
  heap_freetuple(rule);
  // CREATE RULE puts OLD and NEW first in the range table, and so does CREATE VIEW before
  // PostgreSQL 16.
  constexpr int old_and_new = 2;
  if (query->rtable == NIL || nth<RangeTblEntry>(query->rtable, 0)->relid != view ||
      nth<RangeTblEntry>(query->rtable, 0)->inFromCl)
    return query;
  OffsetVarNodes(as_node(query), -old_and_new, 0);
  drop_first_tables(query, old_and_new);
  return query;
}

const char* unstorable_clause_of(const Query* query) {
  if (query->setOperations != nullptr) return "UNION, INTERSECT or EXCEPT";
  if (query->cteList != NIL) return "WITH";
  if (query->hasSubLinks) return "a subquery";
  if (query->hasWindowFuncs) return "a window function";
  if (query->hasTargetSRFs) return "a set-returning function";
  if (query->groupingSets != NIL) return "GROUPING SETS, ROLLUP or CUBE";
  if (query->distinctClause != NIL) return "DISTINCT";
  if (query->sortClause != NIL) return "ORDER BY";
  if (query->limitOffset != nullptr) return "OFFSET";
  if (query->limitCount != nullptr) return "LIMIT";
  return nullptr;
}

Outputs Outputs::of(Query* query) {
  return {castNode(List, with_keys_in_place(query, as_node(query->targetList))),
          with_keys_in_place(query, query->havingQual)};
}

Definition Definition::of(Query* query, Oid view) {
  if (const char* clause = unstorable_clause_of(query)) {
    refuse(view, psprintf("it has %s", clause), "Put that in a query that reads the rollup.");
  }
  Definition definition{};
  definition.source = table_read_by(query, view);
  if (!query->hasAggs && query->groupClause == NIL)
    refuse(view, "it has neither an aggregate nor GROUP BY");

  const Outputs outputs = Outputs::of(query);
  definition.condition = query->jointree->quals;
  for (SortGroupClause* clause : Each<SortGroupClause>(query->groupClause)) {
    Node* key = get_sortgroupclause_expr(clause, outputs.columns);
    if (get_typtype(exprType(key)) == TYPTYPE_PSEUDO)
      refuse(view, "it groups by a row with no type", "Group by its fields.");
    // A dump would not tell a repeated key from the first.
    if (definition.place_of_key(key) >= 0) continue;
    definition.keys = lappend(definition.keys, as_base_type(key));
    SortGroupClause* own = copy_of(clause);
    own->tleSortGroupRef = definition.key_count();
    definition.clauses = lappend(definition.clauses, own);
  }
  List* computed = list_of(outputs.columns, outputs.having);
  definition.partials = with_helper_partials(all_partials(computed, view));

  for_each_node<Var>(lappend(computed, definition.condition), T_Var, [&](const Var* column) {
    if (column->varattno == 0)
      refuse(view, "it reads a whole row", "Name the columns, as in hll_agg((a, b)).");
    if (column->varattno < 0) refuse(view, "it reads a system column");
  });
  return definition;
}

int Definition::time_key() const {
  for (int key = 0; key < key_count(); ++key) {
    if (is_time_type(exprType(nth<Node>(keys, key)))) return key;
  }
  return -1;
}

int Definition::place_of_key(Node* key) const { return place_in(keys, as_base_type(key)); }

int Definition::place_of(const Node* partial) const { return place_in(partials, partial); }

Bitmapset* Definition::columns_read() const {
  Bitmapset* columns = nullptr;
  for_each_node<Var>(expressions(), T_Var, [&](const Var* column) {
    columns = bms_add_member(columns, column->varattno);
  });
  return columns;
}

TupleDesc Definition::columns_described() const {
  const Bitmapset* read = columns_read();
  Relation table = table_open(source, AccessShareLock);
  int column = -1;
  TupleDesc columns = make_descriptor(bms_num_members(read), [&](TupleDesc copy, AttrNumber place) {
    column = bms_next_member(read, column);
    TupleDescCopyEntry(copy, place, RelationGetDescr(table), static_cast<AttrNumber>(column));
  });
  table_close(table, AccessShareLock);
  return columns;
}

Definition Definition::with_expressions(List* others) const {
  return {source, nth<Node>(others, 0), nth<List>(others, 1), clauses, nth<List>(others, 2)};
}

Definition Definition::with_columns_renumbered() const {
  Bitmapset* read = columns_read();
  List* copies = copy_of(expressions());
  for_each_node<Var>(copies, T_Var, [&](Var* column) {
    column->varattno = static_cast<AttrNumber>(bms_member_index(read, column->varattno) + 1);
  });
  return with_expressions(copies);
}

Definition Definition::with_virtual_columns_expanded() const {
  return with_expressions(
      castNode(List, pg::with_virtual_columns_expanded(as_node(expressions()), source)));
}

Bitmapset* Definition::every_partial() const {
  return bms_add_range(nullptr, 0, list_length(partials) - 1);
}

List* Definition::partials_among(const Bitmapset* wanted) const {
  List* outputs = NIL;
  for (Node* partial : Each<Node>(partials)) {
    Const* nothing = makeNullConst(exprType(partial), -1, exprCollation(partial));
    outputs =
        lappend(outputs, bms_is_member(list_length(outputs), wanted) ? partial : as_node(nothing));
  }
  return outputs;
}

Query* Definition::query(const ParseState* from, List* outputs) const {
  Query* query = makeNode(Query);
  query->commandType = CMD_SELECT;
  query->canSetTag = true;
  take_range_table(query, from);
  RangeTblRef* table = makeNode(RangeTblRef);
  table->rtindex = 1;
  query->jointree = makeFromExpr(list_of(table), copy_of(condition));
  for (Expr* expression : Each<Expr>(list_concat_copy(keys, outputs))) {
    const int place = list_length(query->targetList) + 1;
    TargetEntry* column = makeTargetEntry(copy_of(expression), place, nullptr, false);
    column->ressortgroupref = place <= key_count() ? place : 0;
    query->targetList = lappend(query->targetList, column);
  }
  query->groupClause = copy_of(clauses);
  query->hasAggs = contain_aggs_of_level(as_node(outputs), 0);
  return query;
}

void add_condition(Query* query, Node* condition) {
  query->jointree->quals = make_and_qual(query->jointree->quals, condition);
}

ParseState* reading(Oid table, bool with_partitions) {
  ParseState* from = make_parsestate(nullptr);
  Relation relation = table_open(table, AccessShareLock);
  addRangeTableEntryForRelation(from, relation, AccessShareLock, nullptr, with_partitions, true);
  table_close(relation, NoLock);
  return from;
}

void set_limit(Query* query, int64 rows) {
  query->limitOption = LIMIT_OPTION_COUNT;
  query->limitCount =
      as_node(makeConst(INT8OID, -1, InvalidOid, sizeof(int64), Int64GetDatum(rows), false, true));
}

}  // namespace sketches::pg::rollup
