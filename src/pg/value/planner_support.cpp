// Has the planner rewrite calls that postgres_fdw could not send, or not rightly, as they stand.
// This code raises the server's errors, and so runs under one guarded().
#include "pg/server/call.hpp"
#include "pg/server/lists.hpp"

extern "C" {
#include <access/htup_details.h>
#include <catalog/pg_collation.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <miscadmin.h>
#include <nodes/makefuncs.h>
#include <nodes/pathnodes.h>
#include <nodes/supportnodes.h>
#include <rewrite/rewriteManip.h>
#include <utils/builtins.h>
#include <utils/float.h>
#include <utils/lsyscache.h>
#include <utils/syscache.h>
#include <utils/typcache.h>
}

namespace sketches::pg {
namespace {

bool is_constant_row(const Node* node) {
  const auto* constant = reinterpret_cast<const Const*>(node);
  return IsA(node, Const) && constant->consttype == RECORDOID && !constant->constisnull;
}

// The sketch_row() in that function's schema, if the user may call it.
Oid sketch_row_beside(Oid function) {
  const Oid any = ANYOID;
  const Oid found = GetSysCacheOid3(
      PROCNAMEARGSNSP, Anum_pg_proc_oid, CStringGetDatum("sketch_row"),
      PointerGetDatum(buildoidvector(&any, 1)), ObjectIdGetDatum(get_func_namespace(function)));
  const bool may_call = OidIsValid(found) && DatumGetBool(DirectFunctionCall2(
                                                 has_function_privilege_id, ObjectIdGetDatum(found),
                                                 CStringGetTextDatum("EXECUTE")));
  return may_call ? found : InvalidOid;
}

// In the select list of an aggregate query, postgres_fdw prints constants by the session's
// settings. Elsewhere the settings must be ignored, or a call would stop matching the same one in
// an index.
bool constants_print_exactly(const PlannerInfo* root) {
  if (root == nullptr || (!root->parse->hasAggs && root->parse->groupClause == NIL)) return true;
  return DateStyle == USE_ISO_DATES && IntervalStyle != INTSTYLE_SQL_STANDARD &&
         extra_float_digits > 0;
}

// A constant row as a call of `sketch_row`, which the planner never folds, since it returns a
// record. Without that function, as a ROW(), which postgres_fdw keeps on the coordinator.
Node* spelled_out(Node* node, Oid sketch_row) {
  if (!is_constant_row(node)) return node;
  check_stack_depth();
  HeapTupleHeader row = DatumGetHeapTupleHeader(castNode(Const, node)->constvalue);
  TupleDesc shape =
      lookup_rowtype_tupdesc(HeapTupleHeaderGetTypeId(row), HeapTupleHeaderGetTypMod(row));
  List* fields = NIL;
  for (int i = 0; i < shape->natts; ++i) {
    const auto* field = TupleDescAttr(shape, i);
    if (field->attisdropped) continue;
    bool is_null = false;
    const Datum value = GetAttributeByNum(row, field->attnum, &is_null);
    Const* constant = makeConst(field->atttypid, field->atttypmod, field->attcollation,
                                field->attlen, value, is_null, field->attbyval);
    fields = lappend(fields, spelled_out(reinterpret_cast<Node*>(constant), sketch_row));
  }
  ReleaseTupleDesc(shape);
  if (OidIsValid(sketch_row) && fields != NIL && list_length(fields) <= FUNC_MAX_ARGS) {
    return reinterpret_cast<Node*>(
        makeFuncExpr(sketch_row, RECORDOID, fields, InvalidOid, InvalidOid, COERCE_EXPLICIT_CALL));
  }
  RowExpr* local = makeNode(RowExpr);
  local->args = fields;
  local->row_typeid = RECORDOID;
  local->row_format = COERCE_EXPLICIT_CALL;
  local->location = -1;
  return reinterpret_cast<Node*>(local);
}

// postgres_fdw leaves out an implicit cast, such as that of an inlined function's argument, and the
// shard would hash another type. The planner takes both forms of a cast for equal, so this changes
// no plan. Strings are left alone: they keep their bytes, and argument_type() reads their casts.
void make_casts_explicit(void* value) {
  for_each_node<FuncExpr>(value, T_FuncExpr, [](FuncExpr* cast) {
    if (cast->funcformat == COERCE_IMPLICIT_CAST) cast->funcformat = COERCE_EXPLICIT_CAST;
  });
  for_each_node<RelabelType>(value, T_RelabelType, [](RelabelType* cast) {
    if (!OidIsValid(cast->resultcollid)) cast->relabelformat = COERCE_EXPLICIT_CAST;
  });
}

// How many values follow the sketch or the state among the function's arguments: one, or an item
// and its value.
int values_taken_by(Oid function) {
  Oid* types = nullptr;
  int count = 0;
  get_func_signature(function, &types, &count);
  return count > 2 && IsPolymorphicType(types[2]) ? 2 : 1;
}

// Makes the casts explicit in each of the query's aggregates that has this step function.
void make_casts_explicit(const PlannerInfo* root, Oid step) {
  // A direct call of a step, which older servers allow, can be costed before the aggregates have
  // their numbers.
  if (root->aggtransinfos == NIL || !has_foreign_table(root->parse)) return;
  for_each_node<Aggref>(
      list_of(root->processed_tlist, root->parse->havingQual), T_Aggref, [=](Aggref* aggregate) {
        if (nth<AggTransInfo>(root->aggtransinfos, aggregate->aggtransno)->transfn_oid != step)
          return;
        for (int i = 0; i < values_taken_by(step); ++i)
          make_casts_explicit(list_nth(aggregate->args, i));
      });
}

// Each of the following returns a changed copy of the call, or null to leave it.

// postgres_fdw would send a constant row as '(1,a)'::record, which no server can read.
FuncExpr* with_row_spelled_out(const FuncExpr* call, const PlannerInfo* root) {
  FuncExpr* changed = nullptr;
  for (int place = values_taken_by(call->funcid); place > 0; --place) {
    if (!is_constant_row(as_node(list_nth(call->args, place)))) continue;
    if (changed == nullptr) changed = copy_of(call);
    void*& value = lfirst(list_nth_cell(changed->args, place));
    value =
        spelled_out(as_node(value),
                    constants_print_exactly(root) ? sketch_row_beside(call->funcid) : InvalidOid);
  }
  return changed;
}

// postgres_fdw would send hll_bounds(hll_agg(x)) whole, and then fail to read the record. It sends
// only the aggregate if the call's result has a collation, which means nothing to a record.
FuncExpr* with_record_made_here(const FuncExpr* call, const PlannerInfo* /*root*/) {
  if (call->funcresulttype != RECORDOID || !contain_aggs_of_level(as_node(call->args), 0))
    return nullptr;
  FuncExpr* changed = copy_of(call);
  changed->funccollid = C_COLLATION_OID;
  return changed;
}

FuncExpr* with_portable_value(const FuncExpr* call, const PlannerInfo* root) {
  for (int place = values_taken_by(call->funcid); place > 0; --place)
    make_casts_explicit(list_nth(call->args, place));
  FuncExpr* spelled = with_row_spelled_out(call, root);
  FuncExpr* local = with_record_made_here(spelled != nullptr ? spelled : call, root);
  return local != nullptr ? local : spelled;
}

// postgres_fdw sends no call whose collation comes from a parameter. The default one is
// deterministic, and so makes no difference here.
FuncExpr* with_portable_arguments(const FuncExpr* call, const PlannerInfo* /*root*/) {
  make_casts_explicit(call->args);
  if (call->inputcollid != DEFAULT_COLLATION_OID) return nullptr;
  FuncExpr* changed = copy_of(call);
  changed->inputcollid = InvalidOid;
  return changed;
}

template <FuncExpr* simplify(const FuncExpr*, const PlannerInfo*)>
Datum planner_support(FunctionCallInfo fcinfo) {
  auto* request = reinterpret_cast<Node*>(PG_GETARG_POINTER(0));
  if (!IsA(request, SupportRequestSimplify)) PG_RETURN_POINTER(nullptr);
  const auto* asked = castNode(SupportRequestSimplify, request);
  PG_RETURN_POINTER(guarded([=] { return simplify(asked->fcall, asked->root); }));
}

}  // namespace

// For the functions whose second argument is a value of any type.
SKETCHES_EXPORT(sketches_value_support, planner_support<with_portable_value>)
// For sketch_text(), sketch_row(), and the functions that make a classic hash.
SKETCHES_EXPORT(sketches_argument_support, planner_support<with_portable_arguments>)
// For the other functions that return a record.
SKETCHES_EXPORT(sketches_record_support, planner_support<with_record_made_here>)

// The planner offers no aggregate for rewriting, but asks the cost of each step function before it
// plans a grouping. That also loads the library in time for a connection's first batch scan.
SKETCHES_FUNCTION(sketches_step_support) {
  auto* request = reinterpret_cast<Node*>(PG_GETARG_POINTER(0));
  if (!IsA(request, SupportRequestCost)) PG_RETURN_POINTER(nullptr);
  const auto* asked = castNode(SupportRequestCost, request);
  if (asked->root != nullptr) guarded([=] { make_casts_explicit(asked->root, asked->funcid); });
  PG_RETURN_POINTER(nullptr);
}

}  // namespace sketches::pg
