// The sketch of one group while it is built, and a family's operations on it.
#pragma once

#include "pg/generic/parameters.hpp"
#include "pg/server/memory.hpp"

namespace sketches::pg {

// A buffer of fixed capacity, in the state's memory context, for input that is not yet in the
// sketch.
class Waiting {
 public:
  [[nodiscard]] Bytes bytes() const { return {data_, size_}; }
  [[nodiscard]] size_t capacity() const { return capacity_; }
  [[nodiscard]] size_t room() const { return capacity_ - size_; }

  uint8_t* extend(size_t count) {
    Assert(count <= room());
    return data_ + std::exchange(size_, size_ + count);
  }
  void clear() { size_ = 0; }

  // Also discards the content.
  void set_capacity(size_t capacity) {
    if (data_ != nullptr) host::release(data_);
    *this = {};
    if (capacity > 0) data_ = static_cast<uint8_t*>(host::allocate(capacity));
    capacity_ = capacity;
  }

 private:
  uint8_t* data_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
};

// Change a state only while its memory context is current.
template <Summary S>
struct StateOf : BuildState {
  // Takes into a sketch what has waited or was set aside. For one group that is either packed rows
  // throughout, or stored sketches.
  using Replay = void (*)(Bytes input, Sketch<S>& sketch);

  Waiting waiting;
  Spill* aside = nullptr;
  Replay replay;
  Sketch<S> sketch;

  StateOf(const typename S::Params& params, Replay replay) : replay(replay), sketch(params) {}

  void add_waiting() {
    Assert(CurrentMemoryContext == context);
    if (!waiting.bytes().empty()) replay(waiting.bytes(), sketch);
    waiting.clear();
  }

  void set_aside(Bytes input, const HashMemory& memory) {
    Assert(CurrentMemoryContext == context);
    if (aside == nullptr) aside = make_in<Spill>(context, memory.file());
    aside->append(input);
  }

  void require_params(const typename S::Params& params) const {
    if (params == sketch.body.params()) return;
    fail(Cause::invalid_parameter, "parameters must not change within a group: %s, then %s",
         params_text(sketch.body.params()).c_str(), params_text(params).c_str());
  }

  static BuildState* create(MemoryContext context, Arguments parameters) {
    return make_in<StateOf>(context, params_of<S>(parameters), merge_part);
  }

  static BuildState* merge(BuildState* state, Bytes stored, MemoryContext context,
                           const HashMemory& memory) {
    const typename S::Params params = Stored<S>(stored).body.params();
    auto* self = state != nullptr ? static_cast<StateOf*>(state)
                                  : make_in<StateOf>(context, params, merge_part);
    Assert(self->context == context && self->replay == merge_part);
    self->require_params(params);
    const MemoryScope scope(self->context);
    if (memory.is_full(self->context)) {
      self->set_aside(stored, memory);
    } else if (state == nullptr) {
      // Most groups of a plan in two stages get one part, which then needs no decoding.
      self->waiting.set_capacity(stored.size());
      std::ranges::copy(stored, self->waiting.extend(stored.size()));
    } else {
      self->add_waiting();
      self->waiting.set_capacity(0);
      merge_part(stored, self->sketch);
    }
    return self;
  }

  static void encode(const BuildState& state, Buffer& out) {
    const auto& self = static_cast<const StateOf&>(state);
    const Bytes waiting = self.waiting.bytes();
    if (self.aside == nullptr && waiting.empty()) return self.sketch.encode(out);
    if (self.aside == nullptr && self.replay == merge_part) return out.append(waiting);
    Sketch<S> whole = self.sketch;
    if (!waiting.empty()) self.replay(waiting, whole);
    if (self.aside != nullptr)
      self.aside->for_each([&](Bytes input) { self.replay(input, whole); });
    whole.encode(out);
  }

 private:
  static void merge_part(Bytes stored, Sketch<S>& sketch) { sketch.merge(Stored<S>(stored)); }
};

template <Summary S>
constexpr Operations operations_of{StateOf<S>::create, StateOf<S>::merge, StateOf<S>::encode};

}  // namespace sketches::pg
