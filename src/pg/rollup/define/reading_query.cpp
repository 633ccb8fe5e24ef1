#include "pg/rollup/define/reading_query.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/rollup/catalog/columns.hpp"
#include "pg/rollup/define/refusal.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <nodes/makefuncs.h>
#include <optimizer/optimizer.h>
#include <parser/parse_coerce.h>
}

namespace sketches::pg::rollup {
namespace {

// Puts expressions over the stored columns in the places of the user's keys and aggregates.
class Translation {
 public:
  Translation(Query* original, Oid view, std::span<const int> first_generations)
      : definition_(Definition::of(original, view)),
        view_(view),
        first_generations_(first_generations),
        outputs_(Outputs::of(original)),
        stored_(definition_) {
    for (SortGroupClause* clause : Each<SortGroupClause>(original->groupClause))
      keys_ = lappend(keys_, get_sortgroupclause_expr(clause, outputs_.columns));
  }

  [[nodiscard]] Query* query(const Objects& objects) const {
    const Definition rows{.condition =
                              outputs_.having == nullptr
                                  ? nullptr
                                  : where_known(outputs_.having, makeBoolConst(true, false))};
    Query* query = rows.query(reading(objects.groups, true), NIL);
    for (TargetEntry* column : Each<TargetEntry>(outputs_.columns)) {
      if (column->resjunk) continue;
      Node* value = as_node(column->expr);
      Node* unknown =
          as_node(makeNullConst(exprType(value), exprTypmod(value), exprCollation(value)));
      // The scan itself returns NULL for a partial aggregate that a group lacks.
      value = IsA(translated(value), Var) ? translated(value) : where_known(value, unknown);
      const auto number = static_cast<AttrNumber>(list_length(query->targetList) + 1);
      query->targetList =
          lappend(query->targetList,
                  makeTargetEntry(reinterpret_cast<Expr*>(value), number, column->resname, false));
    }
    return query;
  }

 private:
  [[nodiscard]] Node* stored_key(int place) const {
    return copy_of(nth<Node>(stored_.keys, place));
  }

  Node* result_of(const Aggref* aggregate) const {
    List* merged = NIL;
    for (Node* partial : Each<Node>(partials_of(aggregate))) {
      merged = lappend(merged, copy_of(nth<Node>(stored_.partials, definition_.place_of(partial))));
    }
    return result_from(aggregate, merged);
  }

  Node* translated(Node* expression) const {
    return with_replacements(expression, [this](Node* node) -> Node* {
      if (list_member(keys_, node)) {
        Node* key = stored_key(definition_.place_of_key(node));
        return coerce_to_target_type(nullptr, key, exprType(key), exprType(node), exprTypmod(node),
                                     COERCION_EXPLICIT, COERCE_EXPLICIT_CAST, -1);
      }
      if (IsA(node, Aggref)) return result_of(castNode(Aggref, node));
      if (IsA(node, Var)) {
        refuse(view_,
               psprintf("column \"%s\" is not in GROUP BY",
                        get_attname(definition_.source, castNode(Var, node)->varattno, false)));
      }
      if (IsA(node, GroupingFunc)) refuse(view_, "it has GROUPING()");
      return nullptr;
    });
  }

  // A group with history from before the rollup had one of these aggregates gets `otherwise`.
  Node* where_known(Node* expression, Node* otherwise) const {
    int needed = 0;
    for_each_node<Aggref>(expression, T_Aggref, [&](const Aggref* aggregate) {
      for (Node* partial : Each<Node>(partials_of(aggregate)))
        needed = std::max(needed, first_generations_[definition_.place_of(partial)]);
    });
    if (needed == 0) return translated(expression);

    Const* generation =
        makeConst(INT4OID, -1, InvalidOid, sizeof(int32), Int32GetDatum(needed), false, true);
    CaseWhen* known = makeNode(CaseWhen);
    known->expr =
        &makeFuncExpr(F_INT24GE, BOOLOID, list_of(copy_of(stored_.generation), generation),
                      InvalidOid, InvalidOid, COERCE_EXPLICIT_CALL)
             ->xpr;
    known->result = reinterpret_cast<Expr*>(translated(expression));
    CaseExpr* choice = makeNode(CaseExpr);
    choice->casetype = exprType(expression);
    choice->casecollid = exprCollation(expression);
    choice->args = list_of(known);
    choice->defresult = reinterpret_cast<Expr*>(otherwise);
    return as_node(choice);
  }

  Definition definition_;
  Oid view_;
  std::span<const int> first_generations_;
  Outputs outputs_;
  StoredColumns stored_;
  List* keys_ = NIL;
};

}  // namespace

Query* query_on_groups(Query* original, const Objects& objects,
                       std::span<const int> first_generations) {
  return Translation(original, objects.view, first_generations).query(objects);
}

}  // namespace sketches::pg::rollup
