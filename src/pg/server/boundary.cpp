#include "pg/server/boundary.hpp"

#include "pg/server/versions.hpp"

#include <optional>

extern "C" {
#include <mb/pg_wchar.h>
#include <nodes/nodes.h>
}

namespace sketches::pg {
namespace {

std::optional<Error> remembered;  // nothing stands for a ServerError

struct Report {
  int sqlstate;
  const char* hint = nullptr;
};

Report report_for(Cause cause) {
  switch (cause) {
    case Cause::invalid_parameter: return {ERRCODE_INVALID_PARAMETER_VALUE};
    case Cause::damaged: return {ERRCODE_INVALID_BINARY_REPRESENTATION};
    case Cause::overflow: return {ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE};
    case Cause::mismatch: return {ERRCODE_DATATYPE_MISMATCH};
    case Cause::mixed_kinds: return {ERRCODE_DATATYPE_MISMATCH, "Cast the values to one type."};
    case Cause::mixed_clocks:
      return {ERRCODE_DATATYPE_MISMATCH,
              "Give \"at\" as a timestamptz throughout, or as a bigint."};
    case Cause::span_not_by_time:
      return {ERRCODE_DATATYPE_MISMATCH, "Give \"last\" as an interval."};
    case Cause::span_not_by_position:
      return {ERRCODE_DATATYPE_MISMATCH, "Give \"last\" and \"as_of\" as integers."};
    case Cause::blurred_span:
      return {ERRCODE_INVALID_PARAMETER_VALUE,
              "Call the _bounds function, or keep a sketch for each period and merge those up to "
              "as_of."};
    case Cause::hll_of_past_span:
      return {ERRCODE_INVALID_PARAMETER_VALUE,
              "Call sliding_distinct_bounds, or keep a sketch for each period and merge those up "
              "to as_of."};
    case Cause::limit: return {ERRCODE_PROGRAM_LIMIT_EXCEEDED};
    case Cause::long_value:
      return {ERRCODE_PROGRAM_LIMIT_EXCEEDED, "Shorten the value, for example with left()."};
    case Cause::unsupported: return {ERRCODE_FEATURE_NOT_SUPPORTED};
    case Cause::newer_format:
      return {ERRCODE_FEATURE_NOT_SUPPORTED, "Upgrade the sketches extension."};
    case Cause::no_memory: return {ERRCODE_OUT_OF_MEMORY};
    case Cause::internal: break;
  }
  return {ERRCODE_INTERNAL_ERROR};
}

// A message cuts the text that it quotes at a number of bytes, which can split a character. Clients
// could not decode that, and the server could not convert it for them.
auto without_split_characters(const Error& error) {
  decltype(error.message) whole{};
  char* end = whole.data();
  for (std::string_view rest = error.what(); !rest.empty();) {
    const size_t valid =
        pg_encoding_verifymbstr(GetDatabaseEncoding(), rest.data(), static_cast<int>(rest.size()));
    end = std::copy_n(rest.data(), valid, end);
    rest.remove_prefix(std::min(valid + 1, rest.size()));
  }
  return whole;
}

// Call this among the arguments of ereport() or errsave().
int describe_error(const Error& error) {
  const Report report = report_for(error.cause);
  const char* hint = error.hint != nullptr ? error.hint : report.hint;
  errcode(report.sqlstate);
  errmsg_internal("%s", without_split_characters(error).data());
  return hint != nullptr ? errhint("%s", hint) : 0;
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

void rethrow_with_prefix(const char* prefix) {
  if (ERRCODE_TO_CATEGORY(geterrcode()) == ERRCODE_DATA_EXCEPTION) {
    guarded([=] {
      ErrorData* error = CopyErrorData();
      FlushErrorState();
      error->message = psprintf("%s: %s", prefix, error->message);
      ReThrowError(error);
    });
  }
  throw ServerError();
}

bool save_soft_error(FunctionCallInfo fcinfo, const Error& error) {
  if (error.cause == Cause::no_memory || error.cause == Cause::internal) return false;
  return guarded([&] { return report_softly(fcinfo, [&] { return describe_error(error); }); });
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
  ereport(ERROR, describe_error(*remembered));
  pg_unreachable();
}

}  // namespace sketches::pg
