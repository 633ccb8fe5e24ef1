// The sketch of one group while it is built, and a family's operations on it.
#pragma once

#include "pg/generic/parameters.hpp"
#include "pg/server/memory.hpp"

namespace sketches::pg {

template <Summary S>
struct StateOf : BuildState {
  Sketch<S> sketch;

  template <class From>
  explicit StateOf(const From& from) : sketch(from) {}

  void require_params(const typename S::Params& params) const {
    if (params == sketch.body.params()) return;
    fail(Cause::invalid_parameter, "parameters must not change within a group: %s, then %s",
         params_text(sketch.body.params()).c_str(), params_text(params).c_str());
  }

  static BuildState* create(MemoryContext context, Arguments parameters) {
    return make_in<StateOf>(context, params_of<S>(parameters));
  }

  static BuildState* merge(BuildState* state, Bytes stored, MemoryContext context) {
    const Stored<S> part(stored);
    if (state == nullptr) return make_in<StateOf>(context, part);
    auto* self = static_cast<StateOf*>(state);
    self->require_params(part.body.params());
    const MemoryScope scope(self->context);
    self->sketch.merge(part);
    return self;
  }

  static void encode(const BuildState& state, Buffer& out) {
    static_cast<const StateOf&>(state).sketch.encode(out);
  }
};

template <Summary S>
constexpr Operations operations_of{StateOf<S>::create, StateOf<S>::merge, StateOf<S>::encode};

}  // namespace sketches::pg
