// Takes the rows of one call of a building aggregate to their sketches, singly or from arrays.
#pragma once

#include "pg/generic/columns.hpp"
#include "pg/generic/state.hpp"

namespace sketches::pg {

template <class R>
class Feeder final : public ArrayAdder {
 public:
  using S = typename R::S;
  using State = StateOf<S>;

  explicit Feeder(FunctionCallInfo fcinfo) : row_(fcinfo), memory_(fcinfo) {}
  explicit Feeder(ArgumentType value) : row_([value] { return value; }) {}

  static ArrayAdder* make(ArgumentType value) {
    return make_in<Feeder>(CurrentMemoryContext, value);
  }

  // After a group's first row, a plain value needs nothing but adding. False for any other.
  [[gnu::always_inline]] bool try_feed(BuildState* group, Arguments arguments) const {
    typename R::Values values;
    if (group == nullptr || R::skips(arguments) ||
        !params_.are_constant(arguments.subspan(R::width)) || !row_.try_read(arguments, values))
        [[unlikely]] {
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

  // Returns the group's state, which its first value starts in `context`.
  [[gnu::noinline]] BuildState* feed(BuildState* group, Arguments arguments,
                                     MemoryContext context) {
    const auto& params = params_.read(arguments.subspan(R::width));
    auto* state = static_cast<State*>(group);
    if (state != nullptr) state->require_params(params);
    if (R::skips(arguments)) return state;
    const auto values = row_.read(arguments, scalar_kind(KindCode::none));
    if (state == nullptr) state = make_in<State>(context, params);
    const MemoryScope scope(state->context);
    row_.note_kind(state->sketch.kind);
    if (memory_.is_full(state->context)) [[unlikely]] {
      record_.truncate(0);
      std::apply([this](const auto&... value) { (write(value), ...); }, values);
      state->set_aside(record_.bytes(), replay, memory_);
    } else {
      R::add(values, state->sketch.body);
    }
    return state;
  }

  void add(const Rows& rows) override {
    std::array<NullableDatum, R::width + S::Params::ranges.size()> gathered{};
    const Arguments arguments = std::span(gathered).first(rows.arguments.size());
    for (const uint16_t row : rows.chosen) {
      for (size_t i = 0; i < arguments.size(); ++i) {
        gathered[i] = {rows.arguments[i].values[row], rows.arguments[i].nulls[row]};
      }
      BuildState*& state = rows.groups[row][rows.column];
      if (!try_feed(state, arguments)) state = feed(state, arguments, rows.context);
    }
  }

 private:
  // A row that is set aside stays in this process, so its values go as they lie in memory.
  void write(const auto& value) {
    record_.append({reinterpret_cast<const uint8_t*>(&value), sizeof value});
  }
  void write(Bytes value) {
    record_.varint(value.size());
    record_.append(value);
  }
  static void read(Reader& record, auto& value) {
    std::memcpy(&value, record.take(sizeof value).data(), sizeof value);
  }
  static void read(Reader& record, Bytes& value) { value = record.take(record.varint()); }

  static void replay(Bytes record, Sketch<S>& sketch) {
    Reader reader(record);
    typename R::Values values;
    std::apply([&](auto&... value) { (read(reader, value), ...); }, values);
    R::add(values, sketch.body);
  }

  ParamsArguments<S> params_;
  R row_;
  HashMemory memory_;
  Buffer record_{32};
};

}  // namespace sketches::pg
