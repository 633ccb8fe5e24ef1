// Building a sketch from values: F_agg(), F_new() and F_add().
#pragma once

#include "pg/generic/columns.hpp"

namespace sketches::pg {

template <Summary S>
struct BuildState {
  MemoryContext context = CurrentMemoryContext;
  Sketch<S> sketch;

  template <class From>
  explicit BuildState(const From& from) : sketch(from) {}

  static BuildState* of(FunctionCallInfo fcinfo) {
    aggregate_context(fcinfo);
    return PG_ARGISNULL(0) ? nullptr : reinterpret_cast<BuildState*>(PG_GETARG_POINTER(0));
  }

  void require_params(const typename S::Params& params) const {
    if (params == sketch.body.params()) return;
    fail(Cause::invalid_parameter, "parameters must not change within a group: %s, then %s",
         params_text(sketch.body.params()).c_str(), params_text(params).c_str());
  }
};

// The parameters at a call site, checked again only when their arguments change.
template <Summary S>
class ParamsArguments {
 public:
  const typename S::Params& read(FunctionCallInfo fcinfo, int first) {
    if (!is_read_ || differ(fcinfo, first)) {
      changed_ = is_read_;
      params_ = params_args<S>(fcinfo, first);
      for (int i = first; i < PG_NARGS(); ++i) datums_.at(i - first) = PG_GETARG_DATUM(i);
      is_read_ = true;
    }
    return params_;
  }

  // Whether all calls so far and this one had the same arguments, so no group needs a check.
  bool are_constant(FunctionCallInfo fcinfo, int first) const {
    return PG_NARGS() == first || (!changed_ && !differ(fcinfo, first));
  }

 private:
  bool differ(FunctionCallInfo fcinfo, int first) const {
    if (PG_NARGS() == first) return false;
    bool differ = false;
    for (size_t i = 0; i < datums_.size(); ++i) {
      differ |= fcinfo->args[first + i].isnull | (fcinfo->args[first + i].value != datums_[i]);
    }
    return differ;
  }

  std::array<Datum, S::Params::ranges.size()> datums_{};
  bool is_read_ = false;
  bool changed_ = false;
  typename S::Params params_;
};

template <Summary S, class Row>
struct BuildSite {
  ParamsArguments<S> params;
  Row row;
  explicit BuildSite(FunctionCallInfo fcinfo) : row(fcinfo) {}
};

template <Summary S, class Row>
[[gnu::noinline]] Datum build_step_in_full(FunctionCallInfo fcinfo) {
  auto& site = call_site<BuildSite<S, Row>>(fcinfo);
  const auto& params = site.params.read(fcinfo, Row::next_argument);
  auto* state = BuildState<S>::of(fcinfo);
  if (state != nullptr) state->require_params(params);
  if (!Row::skips(fcinfo)) {
    const auto values = site.row.read(fcinfo, scalar_kind(KindCode::none));
    if (state == nullptr) state = make_in<BuildState<S>>(aggregate_context(fcinfo), params);
    const MemoryScope scope(state->context);
    site.row.add_with_kind(values, state->sketch);
  }
  if (state == nullptr) PG_RETURN_NULL();
  PG_RETURN_POINTER(state);
}

// The step of F_agg(). After a group's first row, a plain value needs nothing but adding.
template <Summary S, class Row>
[[gnu::always_inline]] inline Datum build_step(FunctionCallInfo fcinfo) {
  const auto* site = static_cast<BuildSite<S, Row>*>(fcinfo->flinfo->fn_extra);
  typename Row::Values values;
  if (PG_ARGISNULL(0) || site == nullptr || Row::skips(fcinfo) ||
      !site->params.are_constant(fcinfo, Row::next_argument) || !site->row.try_read(fcinfo, values))
      [[unlikely]] {
    return build_step_in_full<S, Row>(fcinfo);
  }
  auto* state = reinterpret_cast<BuildState<S>*>(PG_GETARG_POINTER(0));
  if (!Row::try_add(values, state->sketch.body)) {
    const MemoryScope scope(state->context);
    Row::add(values, state->sketch.body);
  }
  PG_RETURN_POINTER(state);
}

template <Summary S>
Datum build_serialize(FunctionCallInfo fcinfo) {
  VarlenaBuffer out;
  BuildState<S>::of(fcinfo)->sketch.encode(out);
  return out.finish();
}

// The second argument is still the stored bytes: deserializing only passes them on.
template <Summary S>
Datum build_combine(FunctionCallInfo fcinfo) {
  auto* state = BuildState<S>::of(fcinfo);
  if (!PG_ARGISNULL(1)) {
    const Stored<S> part = sketch_arg<S>(fcinfo, 1);
    if (state == nullptr) {
      state = make_in<BuildState<S>>(aggregate_context(fcinfo), part);
    } else {
      state->require_params(part.body.params());
      const MemoryScope scope(state->context);
      state->sketch.merge(part);
    }
  }
  if (state == nullptr) PG_RETURN_NULL();
  PG_RETURN_POINTER(state);
}

template <Summary S>
Datum build_final(FunctionCallInfo fcinfo) {
  return sketch_datum(BuildState<S>::of(fcinfo)->sketch);
}

template <Summary S>
Datum new_sketch(FunctionCallInfo fcinfo) {
  return sketch_datum(Sketch<S>(params_args<S>(fcinfo, 0)));
}

// F_add().
template <Summary S, class Row>
Datum add_row(FunctionCallInfo fcinfo) {
  Row& row = call_site<Row>(fcinfo);
  if (Row::skips(fcinfo)) return argument_as_result(fcinfo, 0);
  Sketch<S> sketch = PG_ARGISNULL(0) ? Sketch<S>() : Sketch<S>(sketch_arg<S>(fcinfo, 0));
  row.add_with_kind(row.read(fcinfo, sketch.kind), sketch);
  return sketch_datum(sketch);
}

}  // namespace sketches::pg
