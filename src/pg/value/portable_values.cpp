// sketch_text() and sketch_row(): values that postgres_fdw and Citus can send to another server.
#include "pg/server/call.hpp"
#include "pg/value/value_reader.hpp"

extern "C" {
#include <access/htup_details.h>
#include <executor/executor.h>
#include <funcapi.h>
#include <utils/builtins.h>
}

namespace sketches::pg {
namespace {

// Refuses an unsupported type or collation now, since the cstring that is returned shows neither.
struct CheckedText {
  explicit CheckedText(FunctionCallInfo fcinfo) {
    const ValueReader refuses(argument_type(fcinfo, 0));
  }
};

class RowMaker {
 public:
  explicit RowMaker(FunctionCallInfo fcinfo) : values_(PG_NARGS()) {
    const Node* call = fcinfo->flinfo->fn_expr;
    if (call == nullptr || !IsA(call, FuncExpr) || get_fn_expr_variadic(fcinfo->flinfo)) {
      fail(Cause::unsupported, "sketch_row takes each field as an argument of its own");
    }
    List* fields = reinterpret_cast<const FuncExpr*>(call)->args;
    descriptor_ = guarded([=] { return BlessTupleDesc(ExecTypeFromExprList(fields)); });
  }

  Datum of(FunctionCallInfo fcinfo) {
    std::array<bool, FUNC_MAX_ARGS> nulls{};
    for (int i = 0; i < PG_NARGS(); ++i) {
      values_[i] = PG_GETARG_DATUM(i);
      nulls[i] = PG_ARGISNULL(i);
    }
    return guarded([&] {
      return HeapTupleGetDatum(heap_form_tuple(descriptor_, values_.data(), nulls.data()));
    });
  }

 private:
  TupleDesc descriptor_;
  Vector<Datum> values_;
};

}  // namespace

// A cstring converts to no other type by itself, and so picks the IMMUTABLE form, for anyelement.
SKETCHES_FUNCTION(sketches_sketch_text) {
  call_site<CheckedText>(fcinfo);
  return guarded([=] { return CStringGetDatum(TextDatumGetCString(PG_GETARG_DATUM(0))); });
}

SKETCHES_FUNCTION(sketches_sketch_row) { return call_site<RowMaker>(fcinfo).of(fcinfo); }

}  // namespace sketches::pg
