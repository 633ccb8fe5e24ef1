#include "pg/server/call.hpp"

namespace sketches::pg {

MemoryContext aggregate_context(FunctionCallInfo fcinfo) {
  MemoryContext context = nullptr;
  if (AggCheckCallContext(fcinfo, &context) == 0) {
    fail(Cause::unsupported, "this support function can only be called by an aggregate");
  }
  return context;
}

}  // namespace sketches::pg
