#include "pg/rollup/plan/merging_calls.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <parser/parse_coerce.h>
#include <utils/fmgroids.h>
}

namespace sketches::pg::rollup {
namespace {

Node* with_filter(Node* calls, Node* filter) {
  for_each_node<Aggref>(calls, T_Aggref, [=](Aggref* call) {
    call->aggfilter = reinterpret_cast<Expr*>(copy_of(filter));
  });
  return calls;
}

bool have_same_arguments(const Aggref* one, const Aggref* other, int count) {
  for (int place = 0; place < count; ++place) {
    if (!equal(argument_of(one, place), argument_of(other, place))) return false;
  }
  return true;
}

Node* merging_call_in(const Translation& translation, const Aggref* partial) {
  return merging_call(partial, [&](const Aggref* input) {
    return translation.stored_partial(place_in(translation.definition().partials, input));
  });
}

// Merges the stored partial aggregate for which `is_it` holds. It must have the call's FILTER, or
// else have none while the call's FILTER reads only keys.
template <class Test>
Node* merge_of(const Aggref* call, Translation& translation, const Test& is_it) {
  Node* filter = as_node(call->aggfilter);
  for (const bool has_filter : {true, false}) {
    Node* stored_filter = has_filter ? translation.given().normalized(filter) : nullptr;
    for (const Aggref* partial : Each<Aggref>(translation.definition().partials)) {
      if (!is_it(partial) || !equal(partial->aggfilter, stored_filter)) continue;
      Node* merge = merging_call_in(translation, partial);
      if (has_filter) return merge;
      Node* on_keys = translation.try_of_row(filter);
      return on_keys != nullptr ? with_filter(merge, on_keys) : nullptr;
    }
    if (filter == nullptr) break;
  }
  return nullptr;
}

Node* from_partials(const Aggref* call, Translation& translation) {
  List* merged = NIL;
  for (Aggref* wanted : Each<Aggref>(partials_of(
           castNode(Aggref, translation.given().normalized(as_node(const_cast<Aggref*>(call))))))) {
    if (wanted->aggfnoid == F_COUNT_ANY && translation.given().is_never_null(argument_of(call)))
      wanted = castNode(Aggref, row_count());
    Node* merge = merge_of(call, translation, [=](const Aggref* partial) {
      return partial->aggfnoid == wanted->aggfnoid && partial->inputcollid == wanted->inputcollid &&
             have_same_arguments(partial, wanted, list_length(wanted->args));
    });
    if (merge == nullptr) return nullptr;
    merged = lappend(merged, merge);
  }
  return merged != NIL ? result_from(call, merged) : nullptr;
}

// The same call on keys, and on the columns of other tables.
Aggref* on_keys(const Aggref* call, Translation& translation) {
  Aggref* translated = copy_of(call);
  forget_presorting(translated);
  bool is_whole = true;
  const auto translate = [&](Expr*& part) {
    if (part == nullptr) return;
    part = reinterpret_cast<Expr*>(translation.try_of_row(as_node(part)));
    is_whole &= part != nullptr;
  };
  translate(translated->aggfilter);
  for (TargetEntry* argument : Each<TargetEntry>(translated->args)) translate(argument->expr);
  return is_whole ? translated : nullptr;
}

bool ignores_repeats(const Aggref* call) {
  const auto method = AggregateMethod::of(call->aggfnoid);
  return call->aggdistinct != NIL || (method && method->ignores_repeats);
}

// Computes count, sum or avg of keys, weighting each stored row by its count of source rows.
Node* weighted(const Aggref* call, Translation& translation) {
  const Aggref* translated = on_keys(call, translation);
  if (translated == nullptr) return nullptr;
  Node* value = argument_of(translated);
  NullTest* has_value = makeNode(NullTest);
  has_value->arg = reinterpret_cast<Expr*>(copy_of(value));
  has_value->nulltesttype = IS_NOT_NULL;
  Node* count = with_filter(merging_call_in(translation, castNode(Aggref, row_count())),
                            make_and_qual(as_node(translated->aggfilter), as_node(has_value)));
  if (call->aggfnoid == F_COUNT_ANY) return count;
  Node* product = call_on(
      F_NUMERIC_MUL,
      list_of(cast_to(NUMERICOID, value), cast_to(NUMERICOID, translation.stored_row_count())));
  Node* sum = with_filter(aggregate_call(F_SUM_NUMERIC, NUMERICOID, product),
                          as_node(translated->aggfilter));
  return result_from(call, list_of(cast_to(call->aggtype, sum), count));
}

bool is_percentile(const Aggref* call) {
  constexpr std::array<Oid, 4> known{
      F_PERCENTILE_CONT_FLOAT8_FLOAT8, F_PERCENTILE_CONT__FLOAT8_FLOAT8,
      F_PERCENTILE_DISC_FLOAT8_ANYELEMENT, F_PERCENTILE_DISC__FLOAT8_ANYELEMENT};
  if (std::ranges::count(known, call->aggfnoid) == 0) return false;
  return TypeCategory(getBaseType(exprType(argument_of(call)))) == TYPCATEGORY_NUMERIC &&
         sorts_ascending(nth<SortGroupClause>(call->aggorder, 0)->sortop);
}

Aggref* call_named(const char* name, Oid declared_type, Node* argument) {
  const Oid function = own_function(name, {declared_type});
  return castNode(Aggref, aggregate_call(function, get_func_rettype(function), argument));
}

Node* percentile_from(const Aggref* call, Node* sketch) {
  Node* fraction = nth<Node>(call->aggdirectargs, 0);
  const bool interpolates = call->aggfnoid == F_PERCENTILE_CONT_FLOAT8_FLOAT8 ||
                            call->aggfnoid == F_PERCENTILE_CONT__FLOAT8_FLOAT8;
  const Oid function =
      internal_function("sketches_percentile", {exprType(sketch), exprType(fraction), BOOLOID});
  return cast_to(call->aggtype, call_on(function, list_of(sketch, copy_of(fraction),
                                                          makeBoolConst(interpolates, false))));
}

}  // namespace

bool follows_from_keys(const Aggref* call) {
  // Only integers can be summed so: a subtracted part has a negative count, and infinities would
  // not cancel.
  constexpr std::array<Oid, 7> on_integers{F_COUNT_ANY, F_SUM_INT2, F_SUM_INT4, F_SUM_INT8,
                                           F_AVG_INT2,  F_AVG_INT4, F_AVG_INT8};
  return ignores_repeats(call) ||
         (call->aggorder == NIL && std::ranges::count(on_integers, call->aggfnoid) > 0);
}

Node* merging_calls_for(const Aggref* call, Translation& translation) {
  if (Node* merged = call->aggorder == NIL ? from_partials(call, translation) : nullptr)
    return merged;
  if (!follows_from_keys(call)) return nullptr;
  return ignores_repeats(call) ? as_node(on_keys(call, translation)) : weighted(call, translation);
}

List* estimators_of(const Aggref* call) {
  if (call->aggfnoid == F_COUNT_ANY && call->aggdistinct != NIL) {
    return list_of(call_named("hll_agg", ANYCOMPATIBLEOID, argument_of(call)),
                   call_named("theta_agg", ANYCOMPATIBLEOID, argument_of(call)));
  }
  Node* value = is_percentile(call) && !contain_var_clause(as_node(call->aggdirectargs))
                    ? cast_to(FLOAT8OID, argument_of(call))
                    : nullptr;
  return value != nullptr ? list_of(call_named("quantile_agg", FLOAT8OID, value)) : NIL;
}

Node* estimate_of(const Aggref* call, Translation& translation) {
  for (const Aggref* estimator : Each<Aggref>(estimators_of(call))) {
    Node* value = without_relabeling(translation.given().normalized(argument_of(estimator)));
    const char* name = get_func_name(estimator->aggfnoid);
    Node* sketch = merge_of(call, translation, [&](const Aggref* partial) {
      return partial->aggtype == estimator->aggtype &&
             std::string_view(get_func_name(partial->aggfnoid)) == name &&
             equal(without_relabeling(argument_of(partial)), value);
    });
    if (sketch == nullptr) continue;
    if (call->aggfnoid != F_COUNT_ANY) return percentile_from(call, sketch);
    const bool is_hll = std::string_view(name) == "hll_agg";
    return call_on(own_function(is_hll ? "hll_count" : "theta_count", {exprType(sketch)}),
                   list_of(sketch));
  }
  return nullptr;
}

}  // namespace sketches::pg::rollup
