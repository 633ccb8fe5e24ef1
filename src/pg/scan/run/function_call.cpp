#include "pg/scan/run/function_call.hpp"

#include "pg/server/versions.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/objectaccess.h>
#include <catalog/pg_proc.h>
#include <miscadmin.h>
#include <utils/acl.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg::scan {
namespace {

struct Callee {
  Oid function = InvalidOid;
  List* arguments = NIL;
};

Callee callee_of(Node* expression) {
  if (IsA(expression, FuncExpr))
    return {castNode(FuncExpr, expression)->funcid, castNode(FuncExpr, expression)->args};
  if (IsA(expression, OpExpr))
    return {castNode(OpExpr, expression)->opfuncid, castNode(OpExpr, expression)->args};
  return {};
}

}  // namespace

bool FunctionCall::suits(Node* expression) {
  const Oid function = callee_of(expression).function;
  return OidIsValid(function) && function < FirstGenbkiObjectId &&
         guarded([=] { return func_strict(function) && may_execute(function); });
}

FunctionCall::FunctionCall(Node* expression, const Scope& scope) {
  const Callee callee = callee_of(expression);
  for (Node* argument : Each<Node>(callee.arguments))
    arguments_.push_back(compile(argument, scope));
  values_.resize(arguments_.size());
  guarded([&] {
    InvokeFunctionExecuteHook(callee.function);
    fmgr_info(callee.function, &function_);
    fmgr_info_set_expr(expression, &function_);
    call_ = static_cast<FunctionCallInfo>(palloc0(SizeForFunctionCallInfo(arguments_.size())));
    InitFunctionCallInfoData(*call_, &function_, arguments_.size(), exprInputCollation(expression),
                             nullptr, nullptr);
  });
}

const Column& FunctionCall::evaluate(Selection rows) {
  evaluate_arguments(rows);
  return call(rows);
}

std::span<const Column* const> FunctionCall::evaluate_arguments(Selection rows) {
  for (size_t i = 0; i < arguments_.size(); ++i) values_[i] = &arguments_[i]->evaluate(rows);
  return values_;
}

Column& FunctionCall::call(Selection rows) {
  for_each_row(rows, [this, call = call_, arguments = std::span(values_)](uint16_t row) {
    bool any_null = false;
    for (size_t i = 0; i < arguments.size(); ++i) {
      call->args[i].value = arguments[i]->values[row];
      any_null |= arguments[i]->nulls[row];
    }
    call->isnull = any_null;
    if (!any_null) result_.values[row] = function_.fn_addr(call);
    result_.nulls[row] = call->isnull;
  });
  return result_;
}

}  // namespace sketches::pg::scan
