// The `at` of an event and the span of a question, from SQL. Each comes as a time, as a position,
// or as text, which is what an untyped literal or parameter resolves to.
#pragma once

#include "core/sliding/timeline.hpp"
#include "pg/generic/columns.hpp"
#include "pg/generic/stored.hpp"

extern "C" {
#include <utils/timestamp.h>
}

namespace sketches::pg {

inline sliding::Moment moment_by_time(Datum at) {
  const TimestampTz time = DatumGetTimestampTz(at);
  if (TIMESTAMP_NOT_FINITE(time)) [[unlikely]] {
    fail(Cause::invalid_parameter, "a sliding sketch needs a finite timestamp, not %s",
         time < 0 ? "-infinity" : "infinity");
  }
  return {sliding::Clock::time, time};
}

inline sliding::Moment moment_by_position(Datum at) {
  return {sliding::Clock::position, DatumGetInt64(at)};
}

sliding::Moment moment_by_text(Datum at);

using ByTime = Converted<moment_by_time>;
using ByPosition = Converted<moment_by_position>;
using ByText = Converted<moment_by_text>;

// Reads a span from the arguments `last` and `as_of`. The span starts after `as_of - last`, as SQL
// works that out.
using SpanReader = sliding::Span (*)(Oid function, Datum last, Datum as_of);
sliding::Span read_span_by_time(Oid function, Datum last, Datum as_of);
sliding::Span read_span_by_position(Oid function, Datum last, Datum as_of);
sliding::Span read_span_by_text(Oid function, Datum last, Datum as_of);

sliding::Span span_args(FunctionCallInfo fcinfo, int first, SpanReader read);

// Reads a span from the arguments `after` and `as_of`, without consulting a setting or the clock.
sliding::Span start_args(FunctionCallInfo fcinfo, int first);

// Each calls `ask(fcinfo, span)`, for the span that starts at argument `first`.
template <auto ask, int first = 1>
Datum span_by_time(FunctionCallInfo fcinfo) {
  return ask(fcinfo, span_args(fcinfo, first, read_span_by_time));
}

template <auto ask, int first = 1>
Datum span_by_start(FunctionCallInfo fcinfo) {
  return ask(fcinfo, start_args(fcinfo, first));
}

template <auto ask, int first = 1>
Datum span_by_position(FunctionCallInfo fcinfo) {
  return ask(fcinfo, span_args(fcinfo, first, read_span_by_position));
}

template <auto ask, int first = 1>
Datum span_by_text(FunctionCallInfo fcinfo) {
  return ask(fcinfo, span_args(fcinfo, first, read_span_by_text));
}

bool is_in_the_future(sliding::Moment moment);
void require_start_to_have_come(sliding::Moment start);

// sliding_trim(). It drops the events before the span, and keeps even those after its end.
template <Summary S>
Datum trimmed(FunctionCallInfo fcinfo, sliding::Span span) {
  if (PG_ARGISNULL(0)) PG_RETURN_NULL();
  Sketch<S> sketch(sketch_arg<S>(fcinfo, 0));
  sketch.body.trim(span.cutoff);
  return sketch_datum(sketch);
}

// For the forms that may read the clock. A start in the future comes of a wrong date: trimming to
// it would drop all history, and every new event until then.
template <Summary S>
Datum trimmed_unless_future(FunctionCallInfo fcinfo, sliding::Span span) {
  if (is_in_the_future(span.cutoff)) span.cutoff.at = INT64_MIN;
  return trimmed<S>(fcinfo, span);
}

// For the IMMUTABLE form, whose result can't depend on the clock. It may fail, though: a start that
// is in the past stays valid, so whatever was indexed or stored can be computed again.
template <Summary S>
Datum trimmed_if_started(FunctionCallInfo fcinfo, sliding::Span span) {
  if (!PG_ARGISNULL(0)) require_start_to_have_come(span.cutoff);
  return trimmed<S>(fcinfo, span);
}

}  // namespace sketches::pg
