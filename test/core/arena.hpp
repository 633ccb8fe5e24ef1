// Long-lived objects, held as the server holds them. A breach of the rule on arenas throws.
#pragma once

#include <stdexcept>

#include "host.hpp"
#include "support.hpp"

namespace sketches::test {

struct ArenaFault : std::logic_error {
  using std::logic_error::logic_error;
};

// As in the server, the object's destructor never runs. So LeakSanitizer reports any memory that
// it did not get from the host.
template <class T>
class LongLived {
 public:
  LongLived() : LongLived([] { return T(); }) {}

  explicit LongLived(std::invocable auto make) {
    const ArenaScope scope(arena_);
    object_ = new (host::allocate(sizeof(T))) T(make());
  }

  void change(auto call) {
    const ArenaScope scope(arena_);
    call(*object_);
  }

  // Under an arena that ends with the call, as the server's does with the row.
  void use_from_scratch(auto call) {
    const size_t changes = arena_.changes;
    Arena scratch;
    const ArenaScope scope(scratch);
    call(*object_);
    if (scratch.blocks != 0) throw ArenaFault("memory of the scratch arena outlives the call");
    if (arena_.changes != changes) throw ArenaFault("an arena changed while another was current");
  }

 private:
  Arena arena_;
  T* object_ = nullptr;
};

// Makes the calls of an aggregate's functions, each under the arena that it has in the server.
template <Summary S>
class AggregateState {
 public:
  explicit AggregateState(const typename S::Params& params)
      : sketch_([&] { return sketch_of_numbers<S>(params); }) {}

  void add(const auto&... values) {
    bool added = false;
    if constexpr (S::traits.has_try_add) {
      const size_t allocations = host_state.allocations;
      sketch_.use_from_scratch([&](Sketch<S>& own) { added = own.body.try_add(values...); });
      if (host_state.allocations != allocations) throw ArenaFault("try_add allocated");
    }
    if (!added) sketch_.change([&](Sketch<S>& own) { own.body.add(values...); });
  }

  void merge(const Blob& part) {
    sketch_.change([&](Sketch<S>& own) { own.merge(open<S>(part)); });
  }

  Blob encoded() {
    Blob blob;
    sketch_.use_from_scratch([&](const Sketch<S>& own) { blob = blob_of(own); });
    return blob;
  }

 private:
  LongLived<Sketch<S>> sketch_;
};

}  // namespace sketches::test
