#include "pg/families/sliding_clock.hpp"

#include "pg/server/type_io.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/builtins.h>
}

namespace sketches::pg {
namespace {

using sliding::Moment;

bool is_integer_text(Datum written) {
  const std::string_view chars = text_of(varlena_bytes(written));
  const size_t digits = chars.find_first_not_of(" \t\r\n+-");
  return chars.find_first_not_of(" \t\r\n", chars.find_first_not_of("0123456789", digits)) ==
         std::string_view::npos;
}

Datum parsed(Oid type, Datum written) {
  return parse_as(type, Text(string_of(written, TEXTOID)).c_str());
}

[[noreturn]] void refuse_negative(const char* last) {
  fail(Cause::invalid_parameter, "last must be zero or more, not %s", last);
}

}  // namespace

Moment moment_by_text(Datum at) {
  return is_integer_text(at) ? moment_by_position(parsed(INT8OID, at))
                             : moment_by_time(parsed(TIMESTAMPTZOID, at));
}

Moment cutoff_by_time(Datum last, Datum as_of) {
  const Moment end = moment_by_time(as_of);
  const TimestampTz cutoff = DatumGetTimestampTz(
      guarded([=] { return DirectFunctionCall2(timestamptz_mi_interval, as_of, last); }));
  // The sign of '1 month -30 days' depends on the month, so only the result can tell.
  if (cutoff > end.at) {
    refuse_negative(printed(INTERVALOID, last));
  }
  return {end.clock, cutoff};
}

Moment cutoff_by_position(Datum last, Datum as_of) {
  const int64_t length = DatumGetInt64(last);
  Moment cutoff = moment_by_position(as_of);
  if (length < 0) {
    refuse_negative(printed(INT8OID, last));
  }
  if (__builtin_sub_overflow(cutoff.at, length, &cutoff.at)) {
    fail(Cause::overflow, "as_of - last must be at least %" PRId64, INT64_MIN);
  }
  return cutoff;
}

Moment cutoff_by_text(Datum last, Datum as_of) {
  return is_integer_text(as_of)
             ? cutoff_by_position(parsed(INT8OID, last), parsed(INT8OID, as_of))
             : cutoff_by_time(parsed(INTERVALOID, last), parsed(TIMESTAMPTZOID, as_of));
}

Moment cutoff_args(FunctionCallInfo fcinfo, int first, CutoffReader read) {
  if (!PG_ARGISNULL(first) && !PG_ARGISNULL(first + 1)) {
    return read(PG_GETARG_DATUM(first), PG_GETARG_DATUM(first + 1));
  }
  // Over no rows, max(at) is NULL along with the sketch, and any span has the same answer.
  if (PG_ARGISNULL(0)) return {};
  if (PG_ARGISNULL(first)) refuse_negative("NULL");
  fail(Cause::invalid_parameter, "as_of must be a timestamp or a position, not NULL");
}

}  // namespace sketches::pg
