#include "pg/server/boundary.hpp"

#include <optional>

namespace sketches::pg {
namespace {

// The error itself waits on the server's error stack while C++ unwinds.
struct ServerError : std::exception {};

std::optional<Error> remembered;  // nothing stands for a ServerError

int sqlstate(Cause cause) {
  switch (cause) {
    case Cause::invalid_parameter: return ERRCODE_INVALID_PARAMETER_VALUE;
    case Cause::damaged: return ERRCODE_INVALID_BINARY_REPRESENTATION;
    case Cause::overflow: return ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE;
    case Cause::mismatch: return ERRCODE_DATATYPE_MISMATCH;
    case Cause::limit: return ERRCODE_PROGRAM_LIMIT_EXCEEDED;
    case Cause::unsupported: return ERRCODE_FEATURE_NOT_SUPPORTED;
    case Cause::no_memory: return ERRCODE_OUT_OF_MEMORY;
    case Cause::internal: break;
  }
  return ERRCODE_INTERNAL_ERROR;
}

}  // namespace

void run_guarded(void (*call)(const void*), const void* argument) {
  volatile bool failed = false;
  PG_TRY();
  { call(argument); }
  PG_CATCH();
  { failed = true; }
  PG_END_TRY();
  if (failed) throw ServerError();
}

void remember_exception() noexcept {
  try {
    throw;
  } catch (const ServerError&) {
    remembered.reset();
  } catch (const Error& error) {
    remembered = error;
  } catch (const std::exception& unexpected) {
    remembered.emplace().cause = Cause::internal;
    strlcpy(remembered->message.data(), unexpected.what(), remembered->message.size());
  }
}

void raise_remembered() {
  if (!remembered) PG_RE_THROW();
  ereport(ERROR, errcode(sqlstate(remembered->cause)), errmsg_internal("%s", remembered->what()),
          remembered->hint != nullptr ? errhint("%s", remembered->hint) : 0);
  pg_unreachable();
}

MemoryContext aggregate_context(FunctionCallInfo fcinfo) {
  MemoryContext context = nullptr;
  if (AggCheckCallContext(fcinfo, &context) == 0) {
    fail(Cause::unsupported, "this support function can only be called by an aggregate");
  }
  return context;
}

}  // namespace sketches::pg
