// Takes the rows of one call of a building aggregate to their sketches.
#pragma once

#include "pg/generic/columns.hpp"
#include "pg/generic/packed_rows.hpp"
#include "pg/generic/state.hpp"

namespace sketches::pg {

template <class R>
class Feeder {
 public:
  using S = typename R::S;
  using State = StateOf<S>;
  using Values = typename R::Values;

  explicit Feeder(FunctionCallInfo fcinfo) : row_(fcinfo), memory_(fcinfo) {}
  explicit Feeder(ArgumentTypes types) : row_([types](size_t column) { return types[column]; }) {}

  // The fast path, for a group that has a state. True if the row is *plain*: it needs only adding.
  [[gnu::always_inline]] bool try_read(Arguments arguments, Values& values) const {
    return !R::skips(arguments) && params_.are_constant(arguments.subspan(R::width)) &&
           row_.try_read(arguments, values);
  }

  // Whether a group that has a state can ignore the row altogether.
  [[nodiscard]] bool is_skipped(Arguments arguments) const {
    return R::skips(arguments) && params_.are_constant(arguments.subspan(R::width));
  }

  [[gnu::always_inline]] bool try_feed(BuildState* group, Arguments arguments) const {
    Values values;
    if (group == nullptr || !try_read(arguments, values)) [[unlikely]] {
      return false;
    }
    auto* state = static_cast<State*>(group);
    if (!R::try_add(values, state->sketch.body)) {
      if (memory_.is_full(state->context)) [[unlikely]] {
        return false;
      }
      const MemoryScope scope(state->context);
      R::add(values, state->sketch.body);
    }
    return true;
  }

  // The slow path, for any row. False if the row adds nothing. A group's first value starts its
  // state in `context`.
  [[gnu::noinline]] bool read(State*& state, Arguments arguments, MemoryContext context,
                              Values& values) {
    Assert(state == nullptr ||
           (state->context == context && state->replay == PackedRows<R>::add_all));
    const auto& params = params_.read(arguments.subspan(R::width));
    if (state != nullptr) state->require_params(params);
    if (R::skips(arguments)) return false;
    values = row_.read(arguments, scalar_kind(KindCode::none));
    if (state == nullptr) state = make_in<State>(context, params, PackedRows<R>::add_all);
    const MemoryScope scope(state->context);
    row_.note_kind(state->sketch.kind);
    return true;
  }

  // Returns the group's state.
  BuildState* feed(BuildState* group, Arguments arguments, MemoryContext context) {
    auto* state = static_cast<State*>(group);
    Values values;
    if (!read(state, arguments, context, values)) return state;
    const MemoryScope scope(state->context);
    if (memory_.is_full(state->context)) [[unlikely]] {
      record_.truncate(0);
      PackedRows<R>::write(values, record_.extend(PackedRows<R>::size_of(values)));
      state->set_aside(record_.bytes(), memory_);
    } else {
      R::add(values, state->sketch.body);
    }
    return state;
  }

 private:
  ParamsArguments<S> params_;
  R row_;
  HashMemory memory_;
  Buffer record_{32};
};

}  // namespace sketches::pg
