// The `at` of an event and the span of a question, from SQL. Each comes as a time, as a position,
// or as text, which is what an untyped literal or parameter resolves to.
#pragma once

#include "core/sliding/timeline.hpp"
#include "pg/generic/columns.hpp"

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

template <auto ask, int first, CutoffReader read>
Datum ask_about_span(FunctionCallInfo fcinfo) {
  return ask(fcinfo, cutoff_args(fcinfo, first, read));
}

}  // namespace sketches::pg

// Exports what templates/sliding_span.sql declares. The span starts at argument `first`, and the
// last macro argument is called with (fcinfo, cutoff).
#define SKETCHES_SPAN(name, first, ...)                                                       \
  SKETCHES_EXPORT(name##_by_time, ask_about_span<__VA_ARGS__, first, cutoff_by_time>)         \
  SKETCHES_EXPORT(name##_by_position, ask_about_span<__VA_ARGS__, first, cutoff_by_position>) \
  SKETCHES_EXPORT(name##_by_text, ask_about_span<__VA_ARGS__, first, cutoff_by_text>)

// Exports the aggregate steps and sliding_add() for events of the given columns and then `at`.
#define SKETCHES_EVENT(name, S, ...)                                          \
  SKETCHES_STEP(name##_by_time, S, __VA_ARGS__ __VA_OPT__(, ) ByTime)         \
  SKETCHES_STEP(name##_by_position, S, __VA_ARGS__ __VA_OPT__(, ) ByPosition) \
  SKETCHES_ADD(name##_by_time, S, __VA_ARGS__ __VA_OPT__(, ) ByTime)          \
  SKETCHES_ADD(name##_by_position, S, __VA_ARGS__ __VA_OPT__(, ) ByPosition)  \
  SKETCHES_ADD(name##_by_text, S, __VA_ARGS__ __VA_OPT__(, ) ByText)
