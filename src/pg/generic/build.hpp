// Building a sketch from values: F_agg(), F_new() and F_add().
#pragma once

#include "pg/generic/array_feeder.hpp"
#include "pg/generic/stored.hpp"

namespace sketches::pg {

// The first argument of an aggregate's support function, if the group has a state yet.
inline BuildState* state_arg(FunctionCallInfo fcinfo) {
  return PG_ARGISNULL(0) ? nullptr : reinterpret_cast<BuildState*>(PG_GETARG_POINTER(0));
}

inline Datum state_result(FunctionCallInfo fcinfo, BuildState* state) {
  fcinfo->isnull = state == nullptr;
  PG_RETURN_POINTER(state);
}

template <class R>
[[gnu::noinline]] Datum build_step_in_full(FunctionCallInfo fcinfo) {
  MemoryContext context = aggregate_context(fcinfo);
  return state_result(fcinfo, call_site<Feeder<R>>(fcinfo).feed(
                                  state_arg(fcinfo), arguments_from(fcinfo, 1), context));
}

template <class R>
[[gnu::always_inline]] inline Datum build_step(FunctionCallInfo fcinfo) {
  const auto* feeder = static_cast<Feeder<R>*>(fcinfo->flinfo->fn_extra);
  if (feeder == nullptr || !feeder->try_feed(state_arg(fcinfo), arguments_from(fcinfo, 1)))
      [[unlikely]] {
    return build_step_in_full<R>(fcinfo);
  }
  return PG_GETARG_DATUM(0);
}

template <Summary S>
VarlenaBuffer encoded_state(FunctionCallInfo fcinfo) {
  aggregate_context(fcinfo);
  VarlenaBuffer out;
  operations_of<S>.encode(*state_arg(fcinfo), out);
  return out;
}

template <Summary S>
Datum build_serialize(FunctionCallInfo fcinfo) {
  return encoded_state<S>(fcinfo).finish();
}

// The second argument is still the stored bytes: deserializing only passes them on.
template <Summary S>
Datum build_combine(FunctionCallInfo fcinfo) {
  MemoryContext context = aggregate_context(fcinfo);
  BuildState* state = state_arg(fcinfo);
  if (!PG_ARGISNULL(1)) {
    state = operations_of<S>.merge(state, varlena_bytes(PG_GETARG_DATUM(1)), context,
                                   HashMemory(fcinfo));
  }
  return state_result(fcinfo, state);
}

template <Summary S>
Datum build_final(FunctionCallInfo fcinfo) {
  VarlenaBuffer out = encoded_state<S>(fcinfo);
  return finish_result(S::traits.family, out);
}

template <Summary S>
Datum new_sketch(FunctionCallInfo fcinfo) {
  VarlenaBuffer out;
  const Operations& operations = operations_of<S>;
  operations.encode(*operations.create(CurrentMemoryContext, arguments_from(fcinfo, 0)), out);
  return finish_result(S::traits.family, out);
}

// F_add().
template <class R>
Datum add_row(FunctionCallInfo fcinfo) {
  using S = typename R::S;
  R& row = call_site<R>(fcinfo);
  const Arguments arguments = arguments_from(fcinfo, 1);
  if (R::skips(arguments)) return argument_as_result(fcinfo, 0);
  Sketch<S> sketch = PG_ARGISNULL(0) ? Sketch<S>() : Sketch<S>(sketch_arg<S>(fcinfo, 0));
  const auto values = row.read(arguments, sketch.kind);
  row.note_kind(sketch.kind);
  R::add(values, sketch.body);
  return sketch_datum(sketch);
}

}  // namespace sketches::pg

// Exports the step function of the aggregates that take such a Row, and enters it in the table of
// families.
#define SKETCHES_STEP(symbol, ...)                                             \
  SKETCHES_EXPORT(symbol, build_step<__VA_ARGS__>)                             \
  static const BuildStep symbol##_entry(symbol, __VA_ARGS__::S::traits.family, \
                                        ArrayFeeder<__VA_ARGS__>::make);
