#include "pg/families/sliding_clock.hpp"

#include "pg/server/type_io.hpp"

extern "C" {
#include <access/xact.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_type.h>
#include <nodes/pg_list.h>
#include <utils/builtins.h>
#include <utils/json.h>
#include <utils/syscache.h>
}

namespace sketches::pg {
namespace {

using sliding::Moment;
using sliding::Span;

// The default of `as_of`, 294276-01-01 00:00+00, stands for none. NULL and infinity can't, since
// they turn up in real data, where they must be refused.
constexpr TimestampTz no_as_of = END_TIMESTAMP - 366 * USECS_PER_DAY;

// Until ALTER EXTENSION has updated 0.1.0's definitions, the default is a call of now().
bool defaults_to_now(Oid function) {
  return guarded([=] {
    HeapTuple row = SearchSysCache1(PROCOID, ObjectIdGetDatum(function));
    if (row == nullptr) elog(ERROR, "cache lookup failed for function %u", function);
    bool has_none = false;
    const Datum defaults = SysCacheGetAttr(PROCOID, row, Anum_pg_proc_proargdefaults, &has_none);
    const bool is_call =
        !has_none &&
        IsA(linitial(static_cast<List*>(stringToNode(TextDatumGetCString(defaults)))), FuncExpr);
    ReleaseSysCache(row);
    return is_call;
  });
}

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

Span span_ending(Datum last, Datum as_of) {
  const Moment end = moment_by_time(as_of);
  const TimestampTz cutoff = DatumGetTimestampTz(
      guarded([=] { return DirectFunctionCall2(timestamptz_mi_interval, as_of, last); }));
  // The sign of '1 month -30 days' depends on the month, so only the result can tell.
  if (cutoff > end.at) {
    refuse_negative(printed(INTERVALOID, last));
  }
  return {{end.clock, cutoff}, end.at};
}

Span read_span_by_start(Oid /*function*/, Datum after, Datum as_of) {
  const Moment cutoff = moment_by_time(after);
  if (DatumGetTimestampTz(as_of) == no_as_of) return cutoff;
  const Moment end = moment_by_time(as_of);
  if (cutoff.at > end.at) fail(Cause::invalid_parameter, "after must not be later than as_of");
  return {cutoff, end.at};
}

}  // namespace

Moment moment_by_text(Datum at) {
  return is_integer_text(at) ? moment_by_position(parsed(INT8OID, at))
                             : moment_by_time(parsed(TIMESTAMPTZOID, at));
}

Span read_span_by_time(Oid function, Datum last, Datum as_of) {
  const TimestampTz now = GetCurrentTransactionStartTimestamp();
  const TimestampTz given = DatumGetTimestampTz(as_of);
  if (given == no_as_of || (given == now && defaults_to_now(function))) {
    return {span_ending(last, TimestampTzGetDatum(now)).cutoff};
  }
  return span_ending(last, as_of);
}

Span read_span_by_position(Oid /*function*/, Datum last, Datum as_of) {
  const int64_t length = DatumGetInt64(last);
  Moment cutoff = moment_by_position(as_of);
  if (length < 0) {
    refuse_negative(printed(INT8OID, last));
  }
  if (__builtin_sub_overflow(cutoff.at, length, &cutoff.at)) {
    fail(Cause::overflow, "as_of - last must be at least %" PRId64, INT64_MIN);
  }
  return {cutoff, DatumGetInt64(as_of)};
}

Span read_span_by_text(Oid function, Datum last, Datum as_of) {
  return is_integer_text(as_of)
             ? read_span_by_position(function, parsed(INT8OID, last), parsed(INT8OID, as_of))
             : span_ending(parsed(INTERVALOID, last), parsed(TIMESTAMPTZOID, as_of));
}

bool is_in_the_future(Moment moment) {
  return moment.clock == sliding::Clock::time &&
         moment.at > GetCurrentStatementStartTimestamp() + sliding::clock_skew;
}

// Compares with the actual time, not the statement's start, so that a long statement can trim to
// clock_timestamp().
void require_start_to_have_come(Moment start) {
  if (start.at <= GetCurrentTimestamp() + sliding::clock_skew) return;
  fail_with_hint(Cause::invalid_parameter,
                 "It would drop every event, and all new ones until then. Cap a time that comes "
                 "from the data, as in least(at, now()).",
                 "sliding_trim cannot trim to a time in the future: %s",
                 printed(TIMESTAMPTZOID, TimestampTzGetDatum(start.at)));
}

Span span_args(FunctionCallInfo fcinfo, int first, SpanReader read) {
  if (!PG_ARGISNULL(first) && !PG_ARGISNULL(first + 1)) {
    return read(fcinfo->flinfo->fn_oid, PG_GETARG_DATUM(first), PG_GETARG_DATUM(first + 1));
  }
  // Over no rows, max(at) is NULL along with the sketch, and any span has the same answer.
  if (PG_ARGISNULL(0)) return Moment{};
  if (PG_ARGISNULL(first)) refuse_negative("NULL");
  fail(Cause::invalid_parameter, "as_of must be a timestamp or a position, not NULL");
}

Span start_args(FunctionCallInfo fcinfo, int first) {
  if (PG_ARGISNULL(first) && !PG_ARGISNULL(0)) {
    fail(Cause::invalid_parameter, "after must be a timestamp, not NULL");
  }
  return span_args(fcinfo, first, read_span_by_start);
}

// ISO 8601 in any DateStyle, since Citus and postgres_fdw send a shard what this prints.
SKETCHES_FUNCTION(sketches_start_out) {
  const int utc = 0;
  PG_RETURN_CSTRING(guarded(
      [&] { return JsonEncodeDateTime(nullptr, PG_GETARG_DATUM(0), TIMESTAMPTZOID, &utc); }));
}

}  // namespace sketches::pg
