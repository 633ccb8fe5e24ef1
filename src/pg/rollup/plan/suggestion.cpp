#include "pg/rollup/plan/suggestion.hpp"

#include <tuple>

#include "pg/aggregates/partials.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/define/stability.hpp"
#include "pg/rollup/plan/grain.hpp"
#include "pg/rollup/plan/merging_calls.hpp"
#include "pg/rollup/plan/settings.hpp"
#include "pg/rollup/read/equal_keys.hpp"
#include "pg/scan/plan/group_count.hpp"
#include "pg/server/expressions.hpp"
#include "pg/time/probes.hpp"

extern "C" {
#include <commands/defrem.h>
#include <utils/builtins.h>
#include <utils/fmgroids.h>
}

namespace sketches::pg::rollup {
namespace {

// The fact table: the one whose columns are summed, or else one with a foreign key, or else the
// largest.
std::optional<Index> table_of_facts(PlannerInfo* root, const RelOptInfo* grouped) {
  std::optional<Index> best;
  std::tuple<bool, bool, double> best_claim;
  for (int place = 1; place < root->simple_rel_array_size; ++place) {
    const RelOptInfo* scan = root->simple_rel_array[place];
    if (scan == nullptr || scan->reloptkind != RELOPT_BASEREL || scan->rtekind != RTE_RELATION ||
        root->simple_rte_array[place]->relkind == RELKIND_FOREIGN_TABLE)
      continue;
    const TableQuery query(root, grouped, place);
    std::tuple claim{false, false, std::max(scan->tuples, scan->rows)};
    for (Aggref* call : Each<Aggref>(query.aggregates)) {
      const auto method = AggregateMethod::of(call->aggfnoid);
      std::get<0>(claim) |= call->aggdistinct == NIL && !(method && method->ignores_repeats) &&
                            query.columns_in(call->args) != nullptr;
    }
    for (const ForeignKeyOptInfo* key : Each<ForeignKeyOptInfo>(root->fkey_list))
      std::get<1>(claim) |= key->con_relid == query.table;
    if (best && claim <= best_claim) continue;
    best = place;
    best_claim = claim;
  }
  return best;
}

// Whether the condition is an equality or an IN list, whose values likely differ in the next query.
bool picks_values(Node* condition) {
  if (IsA(condition, ScalarArrayOpExpr)) return true;
  if (IsA(condition, BoolExpr)) return any_child(condition, picks_values);
  return IsA(condition, OpExpr) && get_oprrest(castNode(OpExpr, condition)->opno) == F_EQSEL;
}

class Draft {
 public:
  explicit Draft(const TableQuery& query) : query_(query) {
    List* of_keys = list_of(query.groupings, query.conditions);
    for (Aggref* call : Each<Aggref>(query.aggregates))
      of_keys =
          lappend(lappend(of_keys, call->aggfilter), call->aggdistinct != NIL ? call->args : NIL);
    for_each_node<Var>(of_keys, T_Var, [&](Var* column) {
      if (time_ == nullptr && query.is_own_column(as_node(column)) &&
          is_time_type(getBaseType(column->vartype)))
        time_ = castNode(Var, in_own_terms(as_node(column)));
    });
    for (Node* grouping : Each<Node>(query.groupings)) add_keys_for(grouping, true);
    for (Node* condition : Each<Node>(query.conditions))
      add_keys_for(condition, !picks_values(condition));
    for (Aggref* call : Each<Aggref>(query.aggregates)) add_aggregate(call);
    if (time_ != nullptr) add_time_key();
  }

  [[nodiscard]] const char* obstacle() const { return obstacle_; }

  // The first view for a table has the number 1.
  [[nodiscard]] const char* sql(int number) const {
    const Oid table = query_.source();
    const Oid schema = get_rel_namespace(table);
    const char* view = quote_qualified_identifier(
        get_namespace_name(schema),
        ChooseRelationName(get_rel_name(table), nullptr,
                           number > 1 ? psprintf("rollup_%d", number) : "rollup", schema, false));
    StringInfo sql = makeStringInfo();
    appendStringInfo(sql, "CREATE VIEW %s AS SELECT ", view);
    List* names = NIL;
    for (Node* column : Each<Node>(
             list_concat_copy(keys_, aggregates_ != NIL ? aggregates_ : list_of(row_count())))) {
      const char* text = text_of(query_.normalized(column), table);
      const char* name = quote_identifier(free_name(column, names));
      appendStringInfo(sql, "%s%s", list_length(names) > 1 ? ", " : "", text);
      if (std::string_view(text) != name) appendStringInfo(sql, " AS %s", name);
    }
    appendStringInfo(sql, " FROM %s", sql_name(table));
    for (int place = 1; place <= list_length(keys_); ++place)
      appendStringInfo(sql, "%s%d", place == 1 ? " GROUP BY " : ", ", place);
    if (owner_of(table) != GetUserId()) {
      appendStringInfo(sql, "; ALTER VIEW %s OWNER TO %s", view,
                       quote_identifier(GetUserNameFromId(owner_of(table), false)));
    }
    appendStringInfo(
        sql, "; CALL %s(%s);",
        quote_qualified_identifier(get_namespace_name(extension_schema()), "rollup_start"),
        quote_literal_cstr(view));
    return sql->data;
  }

 private:
  // The expression with no trace of the joins and the grouping sets above the table.
  [[nodiscard]] Node* in_own_terms(Node* expression) const {
    Node* bare = query_.normalized(expression);
    for_each_node<Var>(bare, T_Var, [this](Var* column) { column->varno = query_.table; });
    return bare;
  }

  [[nodiscard]] bool can_store(Node* expression) const {
    return !contain_mutable_functions(expression) && !contain_subplans(expression) &&
           !any_node(expression, [this](Node* node) {
             return IsA(node, Param) || is_text_by_setting(node) ||
                    (IsA(node, Var) &&
                     (!query_.is_own_column(node) || castNode(Var, node)->varattno <= 0));
           });
  }

  void add_keys_for(Node* expression, bool may_be_key) {
    const Bitmapset* columns = query_.columns_in(expression);
    if (bms_is_member(0, columns)) obstacle_ = "the query reads a whole row or a system column";
    const bool has_time = time_ != nullptr && bms_is_member(time_->varattno, columns);
    if (has_time)
      probes_ = list_concat_unique(probes_, probes_in(with_bare_columns(expression), time_));
    if (columns != nullptr && may_be_key && !has_time && can_store(expression)) {
      keys_ = list_append_unique(keys_, in_own_terms(expression));
      return;
    }
    add_columns_of(expression);
  }

  // Adds the tree's columns as keys. Where equal values of a column can differ, a rollup keeps only
  // one of them, so the expression on that column becomes the key instead.
  void add_columns_of(Node* tree) {
    if (tree == nullptr || query_.columns_in(tree) == nullptr) return;
    const bool has_time =
        time_ != nullptr && bms_is_member(time_->varattno, query_.columns_in(tree));
    const auto is_ambiguous = [](Node* node) {
      return IsA(node, Var) && !are_equal_values_identical(node);
    };
    const bool is_value = !IsA(tree, List) && !IsA(tree, TargetEntry) && !IsA(tree, CaseWhen) &&
                          exprType(tree) != BOOLOID;
    if (!has_time &&
        (IsA(tree, Var) || (is_value && can_store(tree) && any_node(tree, is_ambiguous)))) {
      keys_ = list_append_unique(keys_, in_own_terms(tree));
      return;
    }
    any_child(tree, [this](Node* child) {
      add_columns_of(child);
      return false;
    });
  }

  void add_aggregate(const Aggref* given) {
    Aggref* call = copy_of(given);
    if (const List* estimators = settings.may_estimate ? estimators_of(call) : NIL) {
      call = nth<Aggref>(estimators, 0);
      call->aggfilter = given->aggfilter;
    }
    if (call->aggfilter != nullptr && !can_store(as_node(call->aggfilter)))
      add_keys_for(as_node(std::exchange(call->aggfilter, nullptr)), false);
    call->aggno = call->aggtransno = -1;
    const bool needs_no_set = call->aggdistinct != NIL && are_all_keys(call->args);
    if (call->aggorder == NIL && !needs_no_set && partials_of(call) != NIL &&
        can_store(as_node(call))) {
      aggregates_ = list_append_unique(aggregates_, in_own_terms(as_node(call)));
    } else if (follows_from_keys(call) &&
               (estimators_of(call) == NIL || are_all_keys(call->args))) {
      add_keys_for(as_node(list_of(call->args, call->aggfilter)), false);
    } else if (estimators_of(call) != NIL) {
      obstacle_ =
          psprintf("%s(%s) can only be estimated, and sketches.approximate is off",
                   get_func_name(call->aggfnoid), call->aggdistinct != NIL ? "DISTINCT" : "");
    } else {
      obstacle_ =
          psprintf("this call of %s() can't be merged from parts", get_func_name(call->aggfnoid));
    }
  }

  [[nodiscard]] bool are_all_keys(List* arguments) const {
    Bitmapset* columns = query_.columns_in(arguments);
    return bms_is_subset(columns, query_.columns_in(list_of(keys_, time_)));
  }

  void add_time_key() {
    if (has_bare_time(probes_) && getBaseType(time_->vartype) != DATEOID)
      obstacle_ =
          "the query reads the exact time of each row, or through a function that is not known to "
          "keep its order";
    const auto groups_with = [this](Node* key) {
      return scan::count_groups(query_.root, lcons(key, list_copy(keys_)), table_rows()).all;
    };
    keys_ = lcons(time_key_for(time_, probes_,
                               [&](Node* key) { return 8 * groups_with(key) <= table_rows(); }),
                  keys_);
  }

  [[nodiscard]] double table_rows() const {
    return std::max(query_.scan()->tuples, query_.scan()->rows);
  }

  const char* free_name(Node* column, List*& taken) const {
    const Bitmapset* columns = query_.columns_in(column);
    const char* first =
        columns != nullptr
            ? get_attname(query_.source(), static_cast<AttrNumber>(bms_next_member(columns, -1)),
                          false)
            : nullptr;
    const char* function =
        IsA(column, Aggref) ? get_func_name(castNode(Aggref, column)->aggfnoid) : nullptr;
    for (int number = 1;; ++number) {
      char* name = makeObjectName(function != nullptr ? function : first,
                                  function != nullptr ? first : nullptr,
                                  number > 1 ? psprintf("%d", number) : nullptr);
      if (list_member(taken, makeString(name))) continue;
      taken = lappend(taken, makeString(name));
      return name;
    }
  }

  const TableQuery& query_;
  Var* time_ = nullptr;
  List* probes_ = NIL;
  List* keys_ = NIL;
  List* aggregates_ = NIL;
  const char* obstacle_ = nullptr;
};

}  // namespace

std::optional<Report::Suggestion> suggest_rollup(PlannerInfo* root, const RelOptInfo* grouped,
                                                 std::span<const Report::Suggestion> earlier) {
  const auto place = table_of_facts(root, grouped);
  if (!place) return std::nullopt;
  const TableQuery query(root, grouped, *place);
  const Oid table = query.source();
  const auto refusal = [=](const char* reason) {
    return Report::Suggestion{
        table, psprintf("no rollup of %s can serve it: %s", get_rel_name(table), reason), false};
  };
  if (const char* obstacle = obstacle_in(table)) return refusal(psprintf("the table %s", obstacle));
  if (root_of(table) != table)
    return refusal("the table is part of another, which the query would have to read");
  if (const char* obstacle = query.obstacle()) return refusal(obstacle);
  const Draft draft(query);
  if (draft.obstacle() != nullptr) return refusal(draft.obstacle());
  int number = 1;
  for (const Report::Suggestion& other : earlier) {
    if (other.table != table || !other.is_sql) continue;
    if (strcmp(other.text, draft.sql(number++)) == 0) return std::nullopt;
  }
  return Report::Suggestion{table, draft.sql(number), true};
}

}  // namespace sketches::pg::rollup
