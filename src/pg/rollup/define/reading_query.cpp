#include "pg/rollup/define/reading_query.hpp"

#include "pg/rollup/define/aggregates.hpp"
#include "pg/rollup/define/columns.hpp"
#include "pg/rollup/define/refusal.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <lib/stringinfo.h>
#include <nodes/makefuncs.h>
#include <optimizer/optimizer.h>
#include <parser/analyze.h>
#include <parser/parse_coerce.h>
#include <parser/parse_oper.h>
#include <tcop/tcopprot.h>
}

namespace sketches::pg::rollup {
namespace {

// Every part that counts: the stored ones of groups that are not stale, and the stale groups anew.
const char* parts_sql(const Definition& definition, const Objects& objects) {
  const char* columns = psprintf("known%s", key_list_sql(definition));
  for (int partial = 0; partial < list_length(definition.partials); ++partial)
    columns = psprintf("%s, %s", columns, partial_name(definition, partial));
  const char* parts = sql_name(objects.parts);
  const int fresh = static_cast<int>(Level::fresh);
  return psprintf(
      "SELECT %s FROM %s WHERE level >= %d AND (SELECT min(level) FROM %s) = %d"
      " AND hash NOT IN (SELECT hash FROM %s WHERE level = %d)"
      " UNION ALL SELECT %s FROM %s WHERE level >= %d"
      " UNION ALL SELECT %s FROM %s WHERE %s('%u'::regclass)",
      columns, parts, fresh, parts, static_cast<int>(Level::filled), parts,
      static_cast<int>(Level::stale), columns, sql_name(objects.sealed), fresh, columns,
      sql_name(objects.stale), sql_name_in_extension(marker_function), objects.query);
}

// The server parses the expressions over the stored columns, and they then take the places of the
// keys and the aggregates in the user's.
class Translation {
 public:
  Translation(Query* original, const Definition& definition, const Objects& objects)
      : definition_(definition), view_(objects.view), outputs_(Outputs::of(original)) {
    for (SortGroupClause* clause : Each<SortGroupClause>(original->groupClause))
      keys_ = lappend(keys_, get_sortgroupclause_expr(clause, outputs_.columns));
    for_each_node<Aggref>(
        list_of(outputs_.columns, outputs_.having), T_Aggref,
        [this](Aggref* one) { aggregates_ = list_append_unique(aggregates_, one); });

    StringInfoData select;
    initStringInfo(&select);
    appendStringInfo(&select, "SELECT min(known)%s", key_list_sql(definition));
    for (Aggref* aggregate : Each<Aggref>(aggregates_))
      appendStringInfo(&select, ", %s", whole_sql(aggregate));
    appendStringInfo(&select, " FROM (%s) AS parts %s", parts_sql(definition, objects),
                     group_by_sql(definition));
    query_ = parsed(select.data);
    merged_ = query_->targetList;
  }

  Query* query() {
    List* columns = NIL;
    const auto add = [&](TargetEntry* column) {
      column->resno = static_cast<AttrNumber>(list_length(columns) + 1);
      columns = lappend(columns, column);
    };
    for (TargetEntry* column : Each<TargetEntry>(outputs_.columns)) {
      if (column->resjunk) continue;
      Node* value = as_node(column->expr);
      Node* unknown =
          as_node(makeNullConst(exprType(value), exprTypmod(value), exprCollation(value)));
      add(makeTargetEntry(reinterpret_cast<Expr*>(where_known(value, unknown)), 0, column->resname,
                          false));
    }
    for (int key = 0; key < definition_.key_count(); ++key) {
      TargetEntry* hidden = copy_of(nth<TargetEntry>(merged_, 1 + key));
      hidden->resjunk = true;
      add(hidden);
    }
    query_->targetList = columns;
    if (outputs_.having != nullptr)
      query_->havingQual = where_known(outputs_.having, makeBoolConst(true, false));
    query_->hasAggs = aggregates_ != NIL;
    return query_;
  }

 private:
  const char* whole_sql(const Aggref* aggregate) const {
    PlainArray<const char*> merged;
    for (Node* partial : Each<Node>(partials_of(aggregate))) {
      merged.push_back(merging_sql(castNode(Aggref, partial),
                                   partial_name(definition_, definition_.place_of(partial))));
    }
    return result_sql(aggregate, merged);
  }

  [[nodiscard]] Node* merged_column(int place) const {
    return copy_of(as_node(nth<TargetEntry>(merged_, place)->expr));
  }

  Node* translated(Node* expression) const {
    return with_replacements(expression, [this](Node* node) -> Node* {
      if (list_member(keys_, node)) {
        Node* key = merged_column(1 + definition_.place_of_key(node));
        return coerce_to_target_type(nullptr, key, exprType(key), exprType(node), exprTypmod(node),
                                     COERCION_EXPLICIT, COERCE_EXPLICIT_CAST, -1);
      }
      for (int i = 0; i < list_length(aggregates_); ++i) {
        if (equal(node, list_nth(aggregates_, i)))
          return merged_column(1 + definition_.key_count() + i);
      }
      if (IsA(node, Var)) {
        refuse(view_,
               psprintf("column \"%s\" is not in GROUP BY",
                        get_attname(definition_.source, castNode(Var, node)->varattno, false)));
      }
      if (IsA(node, GroupingFunc)) refuse(view_, "it has GROUPING()");
      // It would be taken for one of the rollup's own relations.
      if (IsA(node, Const) && exprType(node) == REGCLASSOID) refuse(view_, "it returns a regclass");
      return nullptr;
    });
  }

  // A group that was sealed before the rollup had one of these aggregates gets `otherwise`.
  Node* where_known(Node* expression, Node* otherwise) const {
    int needed = 0;
    for_each_node<Aggref>(expression, T_Aggref, [&](const Aggref* aggregate) {
      for (Node* partial : Each<Node>(partials_of(aggregate)))
        needed = std::max(needed, definition_.place_of(partial) + 1);
    });
    if (needed == 0 || definition_.time_key() < 0) return translated(expression);

    Const* count =
        makeConst(INT4OID, -1, InvalidOid, sizeof(int32), Int32GetDatum(needed), false, true);
    CaseWhen* known = makeNode(CaseWhen);
    known->expr = make_op(make_parsestate(nullptr), list_of(makeString(pstrdup(">="))),
                          merged_column(0), as_node(count), nullptr, -1);
    known->result = reinterpret_cast<Expr*>(translated(expression));
    CaseExpr* choice = makeNode(CaseExpr);
    choice->casetype = exprType(expression);
    choice->casecollid = exprCollation(expression);
    choice->args = list_of(known);
    choice->defresult = reinterpret_cast<Expr*>(otherwise);
    return as_node(choice);
  }

  const Definition& definition_;
  Oid view_;
  Outputs outputs_;
  List* keys_ = NIL;
  List* aggregates_ = NIL;
  Query* query_;
  List* merged_;  // min(known), the keys, and the aggregates
};

}  // namespace

Query* reading_query(Query* original, const Definition& definition, const Objects& objects) {
  return Translation(original, definition, objects).query();
}

Query* parsed(const char* select, QueryEnvironment* rows) {
  ParseState* state = make_parsestate(nullptr);
  state->p_sourcetext = select;
  state->p_queryEnv = rows;
  return transformTopLevelStmt(state, nth<RawStmt>(pg_parse_query(select), 0));
}

const char* key_list_sql(const Definition& definition) {
  const char* list = "";
  for (int key = 0; key < definition.key_count(); ++key)
    list = psprintf("%s, %s", list, key_name(key));
  return list;
}

const char* group_by_sql(const Definition& definition) {
  return definition.keys == NIL ? "" : psprintf("GROUP BY%s", key_list_sql(definition) + 1);
}

}  // namespace sketches::pg::rollup
