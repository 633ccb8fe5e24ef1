#include "pg/scan/run/support_functions.hpp"

#include "pg/server/type_io.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <catalog/objectaccess.h>
#include <catalog/pg_aggregate.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_type.h>
#include <miscadmin.h>
#include <parser/parse_agg.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/datum.h>
#include <utils/lsyscache.h>
#include <utils/syscache.h>
}

namespace sketches::pg::scan {

SupportFunctions::SupportFunctions(const Aggref* aggregate, MemoryContext memory)
    : memory_(memory), type_(aggregate->aggtranstype) {
  const char* initial = nullptr;
  guarded([&] {
    // All that these functions ask of their caller is where the states live.
    caller_ = makeNode(AggState);
    caller_->curaggcontext = makeNode(ExprContext);
    caller_->curaggcontext->ecxt_per_tuple_memory = memory;

    HeapTuple row = SearchSysCache1(AGGFNOID, ObjectIdGetDatum(aggregate->aggfnoid));
    if (!HeapTupleIsValid(row))
      elog(ERROR, "cache lookup failed for aggregate %u", aggregate->aggfnoid);
    const auto* functions = reinterpret_cast<Form_pg_aggregate>(GETSTRUCT(row));
    // The planner lets in only aggregates that can be split.
    Assert(OidIsValid(functions->aggcombinefn));
    std::array<Oid, FUNC_MAX_ARGS> types;
    const int arguments = get_aggregate_argtypes(const_cast<Aggref*>(aggregate), types.data());
    const auto with_state = static_cast<short>(1 + std::max(arguments, 1));
    step_ = prepared_call(functions->aggtransfn, with_state, aggregate->inputcollid);
    // A polymorphic function learns the types of its arguments from this.
    Expr* step = nullptr;
    build_aggregate_transfn_expr(types.data(), arguments, 0, false, type_.type,
                                 aggregate->inputcollid, functions->aggtransfn, InvalidOid, &step,
                                 nullptr);
    fmgr_info_set_expr(as_node(step), step_->flinfo);
    combine_ = prepared_call(functions->aggcombinefn, 2, aggregate->inputcollid);
    serialize_ = prepared_call(functions->aggserialfn, 1, InvalidOid);
    deserialize_ = prepared_call(functions->aggdeserialfn, 2, InvalidOid);
    finish_ = prepared_call(functions->aggfinalfn, functions->aggfinalextra ? with_state : short{1},
                            aggregate->inputcollid);
    const Datum written =
        SysCacheGetAttr(AGGFNOID, row, Anum_pg_aggregate_agginitval, &initial_.isnull);
    if (!initial_.isnull) initial = TextDatumGetCString(written);
    ReleaseSysCache(row);
  });
  if (initial != nullptr) initial_.value = parse_as(type_.type, initial);
}

Oid SupportFunctions::part_type() const { return serialize_ != nullptr ? BYTEAOID : type_.type; }

void SupportFunctions::combine(State& state, NullableDatum part) {
  advance(combine_, state, converted(deserialize_, part));
}

FunctionCallInfo SupportFunctions::prepared_call(Oid function, short arguments,
                                                 Oid collation) const {
  if (!OidIsValid(function)) return nullptr;
  auto* info = static_cast<FmgrInfo*>(palloc(sizeof(FmgrInfo)));
  fmgr_info(function, info);
  auto* call = static_cast<FunctionCallInfo>(palloc0(SizeForFunctionCallInfo(arguments)));
  InitFunctionCallInfoData(*call, info, arguments, collation, as_node(caller_), nullptr);
  return call;
}

NullableDatum SupportFunctions::converted(FunctionCallInfo call, NullableDatum value) {
  if (call == nullptr || (value.isnull && call->flinfo->fn_strict)) return value;
  call->args[0] = value;
  call->isnull = false;
  const Datum result = FunctionCallInvoke(call);
  return {result, call->isnull};
}

Datum SupportFunctions::kept(Datum value) const {
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  value = datumCopy(value, type_.by_value, type_.length);
  MemoryContextSwitchTo(outer);
  return value;
}

void check_execute_permission(const Aggref* aggregate) {
  const Oid function = aggregate->aggfnoid;
  if (!may_execute(function))
    aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_AGGREGATE, get_func_name(function));
  InvokeFunctionExecuteHook(function);
}

}  // namespace sketches::pg::scan
