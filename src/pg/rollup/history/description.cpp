// Describes a view's query for the label of its history. The text is only ever compared and shown.
#include "pg/aggregates/partials.hpp"
#include "pg/aggregates/table.hpp"
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/history/input_types.hpp"
#include "pg/rollup/history/label.hpp"
#include "pg/rollup/history/neutral_text.hpp"
#include "pg/rollup/session.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_collation.h>
#include <catalog/pg_type.h>
#include <parser/parse_coerce.h>
#include <utils/builtins.h>
#include <utils/ruleutils.h>
}

namespace sketches::pg::rollup {
namespace {

// A quantile sketch takes every number as a float8.
Node* without_cast_to_float8(Node* value) {
  const bool is_cast =
      IsA(value, FuncExpr) && castNode(FuncExpr, value)->funcid == F_FLOAT8_NUMERIC;
  return is_cast ? nth<Node>(castNode(FuncExpr, value)->args, 0) : value;
}

// One name for all types whose equal values hash alike in a sketch; see docs/hashing.md.
const char* kind_of(Oid type) {
  type = getBaseType(type);
  if (const Oid element = get_element_type(type)) return psprintf("%s[]", kind_of(element));
  if (TypeCategory(type) == TYPCATEGORY_NUMERIC) return "number";
  return type == TEXTOID || type == VARCHAROID || type_is_enum(type) ? "text"
                                                                     : format_type_be(type);
}

class Describer {
 public:
  explicit Describer(Oid source) : context_(deparse_context_for(get_rel_name(source), source)) {}

  const char* meaning_of(Node* expression) const {
    if (expression == nullptr) return "";
    return IsA(expression, Aggref) ? call_text(castNode(Aggref, expression)) : text_of(expression);
  }

 private:
  const char* text_of(Node* expression) const { return neutral_text_of(expression, context_); }

  const char* call_text(const Aggref* call) const {
    const AggregateMethod method = *AggregateMethod::of(call->aggfnoid);
    const std::optional<Family> family = method.family;
    const char* arguments = call->aggstar ? "*" : nullptr;
    for (const TargetEntry* argument : Each<TargetEntry>(call->args)) {
      Node* value = as_node(argument->expr);
      const char* text =
          text_of(family == Family::quantile ? without_cast_to_float8(value) : value);
      if (family == Family::classic_hll &&
          (TypeCategory(exprType(value)) == TYPCATEGORY_NUMERIC || type_is_enum(exprType(value))))
        text = psprintf("%s::%s", text, format_type_be(getBaseType(exprType(value))));
      arguments = arguments == nullptr ? text : psprintf("%s, %s", arguments, text);
    }
    const char* text = psprintf("%s(%s)", get_func_name(call->aggfnoid), arguments);
    // The type of a sketch doesn't tell what it has taken in.
    for_each_node<Var>(family ? call->args : NIL, T_Var, [&](const Var* column) {
      text = psprintf("%s of %s", text, kind_of(column->vartype));
    });
    // Bit strings merge only with those of their length, and extremes with those of their order.
    for_each_node<Var>(call->aggtype == BITOID ? call->args : NIL, T_Var, [&](const Var* column) {
      text =
          psprintf("%s of %s", text, format_type_with_typemod(column->vartype, column->vartypmod));
    });
    if ((method.is_extreme() || method.ranked) && call->inputcollid != InvalidOid &&
        call->inputcollid != DEFAULT_COLLATION_OID)
      text = psprintf("%s in the collation %s", text, get_collation_name(call->inputcollid));
    if (call->aggfilter == nullptr) return text;
    return psprintf("%s FILTER (WHERE %s)", text, text_of(as_node(call->aggfilter)));
  }

  List* context_;
};

void note_shown_columns(Label& label, Oid view, Query* query, const Definition& definition) {
  const List* columns = Outputs::of(query).columns;
  for (int i = list_length(columns) - 1; i >= 0; --i) {
    const TargetEntry* column = nth<TargetEntry>(columns, i);
    if (column->resjunk) continue;
    const char* name = get_attname(view, column->resno, false);
    if (const int key = definition.place_of_key(as_node(column->expr)); key >= 0)
      label.keys[key].shown_as = name;
    for_each_node<Aggref>(column->expr, T_Aggref, [&](const Aggref* call) {
      for (const Node* partial : Each<Node>(partials_of(call)))
        label.partials[definition.place_of(partial)].shown_as = name;
    });
  }
}

}  // namespace

Label Label::describing(Oid view, Query* query, const Definition& definition) {
  Label label;
  if (!pg_strong_random(&label.identity, sizeof label.identity))
    elog(ERROR, "could not generate a random number");
  label.view = label.sealed_as = sql_name(view);
  label.table = sql_name(definition.source);
  as_user(GetUserId(), [&] {
    for (const auto& [name, value] : {std::pair{"timezone", "UTC"},
                                      {"datestyle", "ISO"},
                                      {"intervalstyle", "postgres"},
                                      {"extra_float_digits", "1"},
                                      {"bytea_output", "hex"},
                                      {"quote_all_identifiers", "off"},
                                      {"standard_conforming_strings", "on"},
                                      {"lc_monetary", "C"}}) {
      set_local_guc(name, value);
    }
    const Describer describer(definition.source);
    label.condition = describer.meaning_of(definition.condition);
    label.having = describer.meaning_of(Outputs::of(query).having);
    for (int key = 0; key < definition.key_count(); ++key)
      label.keys.push_back({key_name(key), describer.meaning_of(nth<Node>(definition.keys, key))});
    for (int partial = 0; partial < list_length(definition.partials); ++partial) {
      Aggref* call = nth<Aggref>(definition.partials, partial);
      label.partials.push_back({.name = partial_name(definition, partial),
                                .meaning = describer.meaning_of(as_node(call)),
                                .input_types = input_types_of(call)});
    }
  });
  note_shown_columns(label, view, query, definition);
  return label;
}

Label Label::describing(Oid view) {
  Query* query = users_query_of(view);
  return describing(view, query, Definition::of(query, view));
}

Label Label::described_anew(Oid of_view) const {
  Label now = describing(of_view);
  if (now.keys.size() != keys.size() || now.partials.size() != partials.size()) return *this;
  for (size_t i = 0; i < partials.size(); ++i) now.partials[i].since = partials[i].since;
  now.identity = identity;
  now.sealed_as = sealed_as;
  now.seal = seal;
  now.is_publishers = is_publishers;
  now.departed = departed;
  now.is_copy = is_copy;
  return now;
}

}  // namespace sketches::pg::rollup
