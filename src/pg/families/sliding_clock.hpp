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

// `as_of - last`, as SQL works it out.
using CutoffReader = sliding::Moment (*)(Datum last, Datum as_of);
sliding::Moment cutoff_by_time(Datum last, Datum as_of);
sliding::Moment cutoff_by_position(Datum last, Datum as_of);
sliding::Moment cutoff_by_text(Datum last, Datum as_of);

sliding::Moment cutoff_args(FunctionCallInfo fcinfo, int first, CutoffReader read);

// Each calls `ask(fcinfo, cutoff)`, for the span that starts at argument `first`.
template <auto ask, int first = 1>
Datum span_by_time(FunctionCallInfo fcinfo) {
  return ask(fcinfo, cutoff_args(fcinfo, first, cutoff_by_time));
}

template <auto ask, int first = 1>
Datum span_by_position(FunctionCallInfo fcinfo) {
  return ask(fcinfo, cutoff_args(fcinfo, first, cutoff_by_position));
}

template <auto ask, int first = 1>
Datum span_by_text(FunctionCallInfo fcinfo) {
  return ask(fcinfo, cutoff_args(fcinfo, first, cutoff_by_text));
}

// sliding_trim().
template <Summary S>
Datum trimmed(FunctionCallInfo fcinfo, sliding::Moment cutoff) {
  if (PG_ARGISNULL(0)) PG_RETURN_NULL();
  Sketch<S> sketch(sketch_arg<S>(fcinfo, 0));
  sketch.body.trim(cutoff);
  return sketch_datum(sketch);
}

}  // namespace sketches::pg
