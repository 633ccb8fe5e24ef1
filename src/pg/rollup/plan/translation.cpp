#include "pg/rollup/plan/translation.hpp"

#include "pg/rollup/plan/merging_calls.hpp"
#include "pg/rollup/read/equal_keys.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"
#include "pg/time/probes.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/fmgroids.h>
}

namespace sketches::pg::rollup {
namespace {

// Strips a cast that changes neither the values nor which of them are equal.
Node* without_harmless_cast(Node* key) {
  Node* inner = without_relabeling(key);
  if (inner == key) return key;
  const Oid type = getBaseType(exprType(inner));
  const bool is_harmless =
      exprCollation(inner) == exprCollation(key) &&
      (type == exprType(key) || (type == VARCHAROID && exprType(key) == TEXTOID));
  return is_harmless ? inner : key;
}

RangeTblEntry* entry_for(const Rollup& rollup) {
  return nth<RangeTblEntry>(reading(rollup.objects.groups, false)->p_rtable, 0);
}

}  // namespace

Var* bucketed_column(const Rollup& rollup) {
  if (rollup.time_key < 0) return nullptr;
  Node* key = without_relabeling(nth<Node>(rollup.as_planned().keys, rollup.time_key));
  Node* start = start_of_chain(key);
  const bool is_bucket =
      start != key && IsA(start, Var) && is_time_type(getBaseType(exprType(start)));
  return is_bucket ? castNode(Var, start) : nullptr;
}

Translation::Translation(const TableQuery& given, const Rollup& rollup, bool may_estimate)
    : given_(given),
      rollup_(rollup),
      definition_(rollup.as_planned()),
      may_estimate_(may_estimate) {
  if (!has_all_rows()) return;
  // Try the time key itself first, since a query that needs no more than that leaves no gaps.
  translate();
  if (misfit && rollup.time_key >= 0) {
    Var* column = bucketed_column(rollup);
    const auto reads_it = [&](Node* node) {
      return column != nullptr && is_column(node, column->varattno);
    };
    if (any_node(misfit->expression, reads_it)) {
      time_column_ = as_node(column);
      translate();
    }
  }
  if (!misfit) find_demand();
}

bool Translation::has_all_rows() {
  if (definition_.condition == nullptr) return true;
  List* known = NIL;
  for (const RestrictInfo* condition : Each<RestrictInfo>(given_.scan()->baserestrictinfo))
    known = lappend(known, given_.normalized(as_node(condition->clause)));
  if (predicate_implied_by(make_ands_implicit(reinterpret_cast<Expr*>(definition_.condition)),
                           known, false))
    return true;
  misfit = {Misfit::Kind::condition, definition_.condition};
  return false;
}

void Translation::translate() {
  misfit.reset();
  estimated = for_each_row_ = NIL;
  // Most rollups that don't fit fail here, before any query is built.
  for (Node* aggregate : Each<Node>(given_.aggregates)) of_output(aggregate);
  if (misfit) return;
  for (Node* grouping : Each<Node>(given_.groupings)) of_row(grouping);
  if (misfit) return;
  query = given_.rewritten({entry_for(rollup_), [this](Node* part) { return of_condition(part); },
                            [this](Node* output) { return of_output(output); }});
  if (definition_.keys != NIL) return;
  // With no keys, there is a group even if there are no rows.
  Const* zero = makeConst(INT8OID, -1, InvalidOid, sizeof(int64), 0, false, true);
  add_condition(query, as_node(makeFuncExpr(F_INT8GT, BOOLOID, list_of(stored_row_count(), zero),
                                            InvalidOid, InvalidOid, COERCE_EXPLICIT_CALL)));
}

Node* Translation::stored_column(AttrNumber number, Node* stored, Node* given) const {
  const auto* column = TupleDescAttr(rollup_.stored_columns(), number - 1);
  Var* value =
      makeVar(given_.table, number, column->atttypid, column->atttypmod, column->attcollation, 0);
  for_each_node<Var>(given, T_Var, [=](const Var* one) { take_nulling_relations(value, one); });
  return applyRelabelType(as_node(value), exprType(stored), exprTypmod(stored),
                          exprCollation(stored), COERCE_IMPLICIT_CAST, -1, false);
}

Node* Translation::stored_partial(int place) const {
  return stored_column(key_number(definition_.key_count() + place),
                       nth<Node>(definition_.partials, place), nullptr);
}

Node* Translation::key_equal_to(Node* expression) const {
  Node* normalized = nullptr;
  for (int place = 0; place < definition_.key_count(); ++place) {
    Node* key = without_harmless_cast(nth<Node>(definition_.keys, place));
    if (nodeTag(key) != nodeTag(expression) ||
        (time_column_ != nullptr && place == rollup_.time_key))
      continue;
    if (normalized == nullptr) normalized = given_.normalized(expression);
    if (!IsA(key, Const) && equal(key, normalized))
      return stored_column(key_number(place), expression, expression);
  }
  if (time_column_ == nullptr || !given_.is_own_column(expression) ||
      castNode(Var, expression)->varattno != castNode(Var, time_column_)->varattno)
    return nullptr;
  return stored_column(written_at_column + 1, expression, expression);
}

Node* Translation::with_keys(Node* expression, std::optional<Misfit>& found) const {
  return with_replacements(expression, [&](Node* node) -> Node* {
    if (Node* key = key_equal_to(node)) return key;
    if (given_.is_own_column(node) && !found)
      found = {Misfit::Kind::column, given_.normalized(node)};
    return nullptr;
  });
}

Node* Translation::try_of_row(Node* expression) {
  // One aggregate may become several calls. When an outer query's values change, only the first
  // copy of a hashed subquery would notice.
  if (given_.root->query_level > 1 && contain_subplans(expression)) return nullptr;
  std::optional<Misfit> found;
  Node* translated = with_keys(expression, found);
  if (found) return nullptr;
  for_each_row_ = lappend(for_each_row_, translated);
  return translated;
}

Node* Translation::of_row(Node* expression) {
  Node* translated = with_keys(expression, misfit);
  for_each_row_ = lappend(for_each_row_, translated);
  return translated;
}

Node* Translation::of_condition(Node* condition) {
  const bool holds_for_all_rows =
      definition_.condition != nullptr && !contain_subplans(condition) &&
      !contain_mutable_functions(condition) &&
      predicate_implied_by(list_of(given_.normalized(condition)),
                           make_ands_implicit(reinterpret_cast<Expr*>(definition_.condition)),
                           false);
  return holds_for_all_rows ? nullptr : of_row(condition);
}

Node* Translation::of_output(Node* expression) {
  return with_replacements(expression, [this](Node* node) -> Node* {
    if (IsA(node, Aggref)) {
      const Aggref* call = castNode(Aggref, node);
      if (Node* merged = merging_calls_for(call, *this)) return merged;
      if (Node* estimate = may_estimate_ ? estimate_of(call, *this) : nullptr) {
        estimated = list_append_unique(estimated, node);
        return estimate;
      }
      if (!misfit) misfit = {Misfit::Kind::aggregate, given_.normalized(node)};
      return node;
    }
    // An expression of a grouping must not become a key of its own, since a grouping set can make
    // the grouping NULL.
    const bool has_grouping_inside =
        !list_member(given_.groupings, node) && any_node(node, [this](Node* inner) {
          return IsA(inner, Aggref) || list_member(given_.groupings, inner);
        });
    return has_grouping_inside ? nullptr : of_row(node);
  });
}

void Translation::find_demand() {
  List* computed = list_of(query->targetList, query->havingQual);
  // A query that groups by a key itself may return any of the equal values.
  for (Node* one : Each<Node>(castNode(List, with_bare_columns(as_node(for_each_row_))))) {
    if (one != nullptr && !IsA(one, Var)) computed = lappend(computed, one);
  }
  if (tells_equal_keys_apart(with_bare_columns(as_node(computed)), rollup_.definition,
                             given_.table)) {
    misfit = {Misfit::Kind::equal_keys, nullptr};
    return;
  }
  demand = {.rows = definition_.keys == NIL ? Demand::Rows::groups : Demand::Rows::parts,
            .is_for_table = true};
  if (rollup_.time_key < 0) return;
  const AttrNumber number =
      time_column_ != nullptr ? written_at_column + 1 : key_number(rollup_.time_key);
  const Oid type = TupleDescAttr(rollup_.stored_columns(), number - 1)->atttypid;
  demand.time_probes = probes_in(with_bare_columns(as_node(for_each_row_)),
                                 makeVar(given_.table, number, type, -1, InvalidOid, 0));
  demand.allows_tiers = !has_bare_time(demand.time_probes);
  if (time_column_ == nullptr) return;
  if (!demand.allows_tiers) misfit = {Misfit::Kind::exact_time, time_column_};
  demand.reads_time_of_rows = true;
  List* on_time = NIL;
  for (RestrictInfo* condition : Each<RestrictInfo>(given_.scan()->baserestrictinfo)) {
    if (is_column(start_of_chain(as_node(condition->clause)),
                  castNode(Var, time_column_)->varattno))
      on_time = lappend(on_time, condition);
  }
  demand.share_of_time = clauselist_selectivity(given_.root, on_time, 0, JOIN_INNER, nullptr);
}

}  // namespace sketches::pg::rollup
