// An aggregate's functions from the catalog, called as the server's Agg node would call them.
#pragma once

#include "pg/scan/run/batch.hpp"
#include "pg/server/arrays.hpp"

namespace sketches::pg::scan {

class SupportFunctions {
 public:
  // All zero at the start.
  struct State {
    Datum value;
    bool is_null;
    bool has_begun;
  };

  // The states live in `memory`.
  SupportFunctions(const Aggref* aggregate, MemoryContext memory);

  [[nodiscard]] NullableDatum value_of(const State& state) const {
    return state.has_begun ? NullableDatum{state.value, state.is_null} : initial_;
  }
  // The type that serialized() returns.
  [[nodiscard]] Oid part_type() const;

  // All that follows raises the server's errors.

  void step(State& state, NullableDatum argument) { advance(step_, state, argument); }
  // Our aggregates of two arguments are not strict, so `second` needs no check for NULL.
  void step(State& state, NullableDatum first, NullableDatum second) {
    Assert(!step_->flinfo->fn_strict);
    step_->args[2] = second;
    step(state, first);
  }
  void combine(State& state, NullableDatum part);
  NullableDatum serialized(NullableDatum value) { return converted(serialize_, value); }
  NullableDatum finished(NullableDatum value) { return converted(finish_, value); }

 private:
  [[nodiscard]] FunctionCallInfo prepared_call(Oid function, short arguments, Oid collation) const;
  static NullableDatum converted(FunctionCallInfo call, NullableDatum value);
  [[nodiscard]] Datum kept(Datum value) const;
  void advance(FunctionCallInfo call, State& state, NullableDatum argument);

  MemoryContext memory_;
  TypeLayout type_;
  NullableDatum initial_{};
  AggState* caller_ = nullptr;
  // Each is null if the aggregate lacks that function.
  FunctionCallInfo step_ = nullptr;
  FunctionCallInfo combine_ = nullptr;
  FunctionCallInfo serialize_ = nullptr;
  FunctionCallInfo deserialize_ = nullptr;
  FunctionCallInfo finish_ = nullptr;
};

// Defined in the header, so that it is inlined in the loop over a batch.
inline void SupportFunctions::advance(FunctionCallInfo call, State& state, NullableDatum argument) {
  const bool is_strict = call->flinfo->fn_strict;
  if (is_strict && argument.isnull) return;
  if (!state.has_begun) [[unlikely]] {
    // A strict function with no initial state starts from the first value.
    const bool starts_with_value = is_strict && initial_.isnull;
    const NullableDatum first = starts_with_value ? argument : initial_;
    state = {first.isnull ? 0 : kept(first.value), first.isnull, true};
    if (starts_with_value) return;
  }
  if (is_strict && state.is_null) return;
  call->args[0] = {state.value, state.is_null};
  call->args[1] = argument;
  call->isnull = false;
  Datum next = FunctionCallInvoke(call);
  if (!type_.by_value && next != state.value) {
    next = call->isnull ? 0 : kept(next);
    if (!state.is_null) pfree(DatumGetPointer(state.value));
  }
  state.value = next;
  state.is_null = call->isnull;
}

// Raises the server's error unless the current user may execute the aggregate.
void check_execute_permission(const Aggref* aggregate);

}  // namespace sketches::pg::scan
