// The sketch of one group while it is built, and a family's operations on it.
#pragma once

#include "pg/generic/parameters.hpp"
#include "pg/server/memory.hpp"

namespace sketches::pg {

template <Summary S>
struct StateOf : BuildState {
  // Takes one record of a spill into a sketch.
  using Replay = void (*)(Bytes record, Sketch<S>& sketch);

  struct SetAside {
    SetAside(const HashMemory& memory, Replay replay) : records(memory), replay(replay) {}
    Spill records;
    Replay replay;
  };

  Sketch<S> sketch;
  SetAside* aside = nullptr;
  // Most groups of a plan in two stages get one part, which then needs no decoding.
  Bytes first_part;

  explicit StateOf(const typename S::Params& params) : sketch(params) {}

  // All of a group's records are of one sort.
  void set_aside(Bytes record, Replay replay, const HashMemory& memory) {
    if (aside == nullptr) aside = make_in<SetAside>(context, memory, replay);
    aside->records.append(record);
  }

  void require_params(const typename S::Params& params) const {
    if (params == sketch.body.params()) return;
    fail(Cause::invalid_parameter, "parameters must not change within a group: %s, then %s",
         params_text(sketch.body.params()).c_str(), params_text(params).c_str());
  }

  static BuildState* create(MemoryContext context, Arguments parameters) {
    return make_in<StateOf>(context, params_of<S>(parameters));
  }

  static BuildState* merge(BuildState* state, Bytes stored, MemoryContext context,
                           const HashMemory& memory) {
    const typename S::Params params = Stored<S>(stored).body.params();
    if (state == nullptr) {
      auto* self = make_in<StateOf>(context, params);
      auto* copy = static_cast<uint8_t*>(host::allocate_beside(self, stored.size()));
      self->first_part = {copy, std::copy(stored.begin(), stored.end(), copy)};
      return self;
    }
    auto* self = static_cast<StateOf*>(state);
    self->require_params(params);
    if (memory.is_full(self->context)) {
      self->set_aside(stored, merge_part, memory);
      return self;
    }
    const MemoryScope scope(self->context);
    if (const Bytes first = std::exchange(self->first_part, {}); !first.empty()) {
      merge_part(first, self->sketch);
      host::release(const_cast<uint8_t*>(first.data()));
    }
    merge_part(stored, self->sketch);
    return self;
  }

  static void encode(const BuildState& state, Buffer& out) {
    const auto& self = static_cast<const StateOf&>(state);
    if (self.aside == nullptr) {
      return self.first_part.empty() ? self.sketch.encode(out) : out.append(self.first_part);
    }
    Sketch<S> whole = self.sketch;
    if (!self.first_part.empty()) merge_part(self.first_part, whole);
    self.aside->records.for_each([&](Bytes record) { self.aside->replay(record, whole); });
    whole.encode(out);
  }

 private:
  static void merge_part(Bytes stored, Sketch<S>& sketch) { sketch.merge(Stored<S>(stored)); }
};

template <Summary S>
constexpr Operations operations_of{StateOf<S>::create, StateOf<S>::merge, StateOf<S>::encode};

}  // namespace sketches::pg
