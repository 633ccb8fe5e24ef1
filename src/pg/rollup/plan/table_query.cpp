#include "pg/rollup/plan/table_query.hpp"

#include "pg/server/catalog_rows.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <catalog/pg_attribute.h>
#include <optimizer/tlist.h>
#include <parser/parse_relation.h>
#include <rewrite/rewriteManip.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

// The planner has turned each condition into an implicit-AND list, which it can't take as input.
Node* as_one_condition(void* parts, FunctionRef<Node*(Node*)> rewrite) {
  List* kept = NIL;
  for (Node* part : Each<Node>(static_cast<List*>(parts))) {
    if (Node* rewritten = rewrite(part)) kept = lappend(kept, rewritten);
  }
  return kept != NIL ? as_node(make_ands_explicit(kept)) : nullptr;
}

List* as_policies(List* policies, FunctionRef<Node*(Node*)> rewrite) {
  List* kept = NIL;
  for (List* policy : Each<List>(policies)) {
    if (Node* condition = as_one_condition(policy, rewrite)) kept = lappend(kept, condition);
  }
  return kept;
}

// The planner has expanded the grouping sets into lists of numbers, which it can't take as input.
List* as_grouping_sets(List* expanded) {
  List* sets = NIL;
  for (List* numbers : Each<List>(expanded)) {
    sets = lappend(sets, makeGroupingSet(numbers == NIL ? GROUPING_SET_EMPTY : GROUPING_SET_SIMPLE,
                                         list_copy(numbers), -1));
  }
  return sets != NIL ? list_of(makeGroupingSet(GROUPING_SET_SETS, sets, -1)) : NIL;
}

}  // namespace

TableQuery::TableQuery(PlannerInfo* planner, const RelOptInfo* grouped, Index place)
    : root(planner), table(place), outputs(grouped->reltarget) {
  const Query* query = root->parse;
  look_at(as_node(query->jointree), false);
  for (List* policy : Each<List>(entry()->securityQuals))
    conditions = list_concat(conditions, policy);
  groupings = get_sortgrouplist_exprs(query->groupClause, query->targetList);
  for_each_node<Aggref>(list_of(outputs->exprs, query->havingQual), T_Aggref,
                        [this](Aggref* call) { aggregates = lappend(aggregates, call); });
}

void TableQuery::look_at(Node* join, bool may_be_null_or_unseen) {
  if (IsA(join, RangeTblRef)) {
    const int place = castNode(RangeTblRef, join)->rtindex;
    joined_ = bms_add_member(joined_, place);
    if (static_cast<Index>(place) == table) does_each_row_count_ = !may_be_null_or_unseen;
  } else if (IsA(join, FromExpr)) {
    for (Node* item : Each<Node>(castNode(FromExpr, join)->fromlist))
      look_at(item, may_be_null_or_unseen);
    conditions = list_concat(conditions, castNode(List, castNode(FromExpr, join)->quals));
  } else {
    const JoinExpr* pair = castNode(JoinExpr, join);
    has_outer_join_ |= pair->jointype != JOIN_INNER && pair->rtindex != 0;
    look_at(pair->larg,
            may_be_null_or_unseen || pair->jointype == JOIN_FULL || pair->jointype == JOIN_RIGHT);
    look_at(pair->rarg, may_be_null_or_unseen || pair->jointype != JOIN_INNER);
    conditions = list_concat(conditions, castNode(List, pair->quals));
  }
}

const char* TableQuery::obstacle_in_other_relation(Index other) const {
  const RangeTblEntry* relation =
      nth<RangeTblEntry>(root->parse->rtable, static_cast<int>(other) - 1);
  if (relation->rtekind == RTE_SUBQUERY && relation->inh) return "the query joins a UNION ALL";
  if (relation->rtekind == RTE_CTE && relation->self_reference) return "the query is recursive";
  if (root->simple_rel_array[other] != nullptr || relation->rtekind != RTE_RELATION) return nullptr;
  // PostgreSQL 18 removes a join of a table to itself, and leaves its traces in the query.
  for (int place = -1; (place = bms_next_member(joined_, place)) >= 0;) {
    if (static_cast<Index>(place) != other &&
        nth<RangeTblEntry>(root->parse->rtable, place - 1)->relid == relation->relid)
      return "the query joins a table to itself";
  }
  return nullptr;
}

const char* TableQuery::obstacle() const {
  const Query* query = root->parse;
  if (entry()->tablesample != nullptr) return "the query has TABLESAMPLE";
  if (!entry()->inh && entry()->relkind == RELKIND_PARTITIONED_TABLE) return "the query has ONLY";
  if (!does_each_row_count_)
    return "the table is on the inner side of an outer join, or in EXISTS or IN";
  if (root->hasLateralRTEs) return "the query has a LATERAL reference";
  Node* all = as_node(list_of(conditions, groupings, outputs->exprs, query->havingQual));
  if (may_be_volatile(root, all)) return "the query calls a volatile function";
  if (expression_returns_set(as_node(groupings))) return "the query groups by a set";
  // The server's planning of an outer join asserts that no subquery has been planned.
  if (has_outer_join_ && root->glob->subplans != NIL) {
    const auto has_subquery = [](const RangeTblEntry* relation) {
      return contain_subplans(as_node(list_of(relation->securityQuals, relation->values_lists)));
    };
    bool has_one = contain_subplans(all);
    for (int other = -1; (other = bms_next_member(joined_, other)) >= 0;)
      has_one |= has_subquery(nth<RangeTblEntry>(query->rtable, other - 1));
    if (has_one) return "the query has both an outer join and a subquery that it runs for each row";
  }
  for (Node* grouping : Each<Node>(groupings)) {
    // setrefs.c doesn't replace a constant by a subplan's column, so it would never show as NULL.
    if (query->groupingSets != NIL && IsA(grouping, Const))
      return "the query has a constant in its grouping sets";
  }
  // The plan could not tell which of two equal expressions a grouping set makes NULL.
  if (query->groupingSets != NIL &&
      list_length(list_concat_unique(NIL, groupings)) < list_length(groupings))
    return "the query has the same expression twice in its grouping sets";
  for (int other = -1; (other = bms_next_member(joined_, other)) >= 0;) {
    if (const char* obstacle = obstacle_in_other_relation(other)) return obstacle;
  }
  return nullptr;
}

bool TableQuery::is_never_null(Node* value) const {
  value = without_relabeling(value);
  if (IsA(value, Const)) return !castNode(Const, value)->constisnull;
  if (!is_own_column(value) || castNode(Var, value)->varattno <= 0) return false;
  const AttrNumber column = castNode(Var, value)->varattno;
  return is_not_null(scan(), source(), column);
}

Bitmapset* TableQuery::columns_in(void* tree) const {
  Bitmapset* columns = nullptr;
  for_each_node<Var>(tree, T_Var, [&](Var* column) {
    if (is_own_column(as_node(column)))
      columns = bms_add_member(columns, std::max<int>(column->varattno, 0));
  });
  return columns;
}

Node* TableQuery::normalized(Node* expression) const {
  return with_replacements(expression, [this](Node* node) -> Node* {
    if (IsA(node, PlaceHolderVar))
      return normalized(as_node(castNode(PlaceHolderVar, node)->phexpr));
    if (!IsA(node, Var)) return nullptr;
    const Var* column = castNode(Var, node);
    return as_node(makeVar(is_own_column(node) ? 1 : 2, column->varattno, column->vartype,
                           column->vartypmod, column->varcollid, 0));
  });
}

Node* TableQuery::rewritten_join(Node* join, const Rewriting& rewriting, Bitmapset*& used) const {
  if (IsA(join, RangeTblRef)) return copy_of(join);
  if (IsA(join, FromExpr)) {
    List* items = NIL;
    for (Node* item : Each<Node>(castNode(FromExpr, join)->fromlist))
      items = lappend(items, rewritten_join(item, rewriting, used));
    return as_node(makeFromExpr(
        items, as_one_condition(castNode(FromExpr, join)->quals, rewriting.of_condition)));
  }
  const JoinExpr* given = castNode(JoinExpr, join);
  JoinExpr* pair = makeNode(JoinExpr);
  pair->jointype = given->jointype;
  pair->larg = rewritten_join(given->larg, rewriting, used);
  pair->rarg = rewritten_join(given->rarg, rewriting, used);
  pair->quals = as_one_condition(given->quals, rewriting.of_condition);
  pair->rtindex = given->jointype != JOIN_INNER ? given->rtindex : 0;
  used = bms_add_member(used, pair->rtindex);
  return as_node(pair);
}

// Each `used` relation keeps its index. The others, such as views and partitions, stay with the
// outer query, and become placeholders here.
List* TableQuery::rewritten_relations(const Rewriting& rewriting, Bitmapset* used) const {
  RangeTblEntry* unused = makeNode(RangeTblEntry);
  unused->rtekind = RTE_RESULT;
  unused->eref = makeAlias("unused", NIL);
  int last = bms_prev_member(used, -1);
  // The conditions of a flattened LATERAL subquery read columns from outside their join, which the
  // planner expects only where some relation is lateral.
  for (const RangeTblEntry* relation : Each<RangeTblEntry>(root->parse->rtable))
    unused->lateral |= relation->lateral;
  if (unused->lateral) ++last;
  List* relations = NIL;
  for (int place = 1; place <= last; ++place) {
    RangeTblEntry* relation = static_cast<Index>(place) == table ? rewriting.table
                              : bms_is_member(place, used)
                                  ? copy_of(nth<RangeTblEntry>(root->parse->rtable, place - 1))
                                  : unused;
    relations = lappend(relations, relation);
    if (relation == rewriting.table) {
      relation->securityQuals = as_policies(entry()->securityQuals, rewriting.of_condition);
      continue;
    }
    relation->securityQuals = as_policies(relation->securityQuals, [](Node* part) { return part; });
    if (relation->rtekind == RTE_CTE) ++relation->ctelevelsup;
    if (relation->rtekind == RTE_SUBQUERY)
      IncrementVarSublevelsUp(as_node(relation->subquery), 1, 1);
  }
  return relations;
}

Query* TableQuery::rewritten(const Rewriting& rewriting) const {
  const Query* given = root->parse;
  Query* query = makeNode(Query);
  query->commandType = CMD_SELECT;
  query->hasAggs = given->hasAggs;
  Bitmapset* used = bms_copy(joined_);
  query->jointree = castNode(FromExpr, rewritten_join(as_node(given->jointree), rewriting, used));
  used = bms_add_member(used, entry_of_keys(root));
  query->rtable = rewritten_relations(rewriting, used);
  empty_entry_of_keys(query, entry_of_keys(root));
  // The outer query keeps the table, and so the caller's rights on that are checked.
  take_rights_of(given, query, rewriting.table);

  Bitmapset* labels = nullptr;
  const auto add_column = [&](Node* value, Index label, bool is_hidden) {
    const auto number = static_cast<AttrNumber>(list_length(query->targetList) + 1);
    TargetEntry* column = makeTargetEntry(reinterpret_cast<Expr*>(rewriting.of_output(value)),
                                          number, psprintf("column_%d", number), is_hidden);
    column->ressortgroupref = label;
    labels = bms_add_member(labels, static_cast<int>(label));
    query->targetList = lappend(query->targetList, column);
  };
  for (int place = 0; place < list_length(outputs->exprs); ++place)
    add_column(nth<Node>(outputs->exprs, place), get_pathtarget_sortgroupref(outputs, place),
               false);
  for (SortGroupClause* clause : Each<SortGroupClause>(given->groupClause)) {
    if (!bms_is_member(static_cast<int>(clause->tleSortGroupRef), labels))
      add_column(get_sortgroupclause_expr(clause, given->targetList), clause->tleSortGroupRef,
                 true);
  }
  query->groupClause = copy_of(given->groupClause);
  query->groupingSets = as_grouping_sets(given->groupingSets);
  query->havingQual = as_one_condition(given->havingQual, rewriting.of_output);
  return query;
}

}  // namespace sketches::pg::rollup
