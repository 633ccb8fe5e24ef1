#include "pg/families/sliding_clock.hpp"

extern "C" {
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

Datum parsed(PGFunction input, Datum written) {
  return guarded([=] {
    return DirectFunctionCall3(input, CStringGetDatum(TextDatumGetCString(written)),
                               ObjectIdGetDatum(InvalidOid), Int32GetDatum(-1));
  });
}

[[noreturn]] void refuse_negative(const char* last) {
  fail(Cause::invalid_parameter, "last must be zero or more, not %s", last);
}

}  // namespace

Moment moment_by_text(Datum at) {
  return is_integer_text(at) ? moment_by_position(parsed(int8in, at))
                             : moment_by_time(parsed(timestamptz_in, at));
}

Moment cutoff_by_time(Datum last, Datum as_of) {
  const Moment end = moment_by_time(as_of);
  const TimestampTz cutoff = DatumGetTimestampTz(
      guarded([=] { return DirectFunctionCall2(timestamptz_mi_interval, as_of, last); }));
  // The sign of '1 month -30 days' depends on the month, so only the result can tell.
  if (cutoff > end.at) {
    refuse_negative(
        DatumGetCString(guarded([=] { return DirectFunctionCall1(interval_out, last); })));
  }
  return {end.clock, cutoff};
}

Moment cutoff_by_position(Datum last, Datum as_of) {
  const int64_t length = DatumGetInt64(last);
  Moment cutoff = moment_by_position(as_of);
  if (length < 0) {
    refuse_negative(DatumGetCString(guarded([=] { return DirectFunctionCall1(int8out, last); })));
  }
  if (__builtin_sub_overflow(cutoff.at, length, &cutoff.at)) {
    fail(Cause::overflow, "as_of - last must be at least %" PRId64, INT64_MIN);
  }
  return cutoff;
}

Moment cutoff_by_text(Datum last, Datum as_of) {
  return is_integer_text(as_of)
             ? cutoff_by_position(parsed(int8in, last), parsed(int8in, as_of))
             : cutoff_by_time(parsed(interval_in, last), parsed(timestamptz_in, as_of));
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
