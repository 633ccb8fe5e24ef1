// Takes arrays of rows to their sketches.
#pragma once

#include "core/base/cpu.hpp"
#include "pg/generic/feeder.hpp"

namespace sketches::pg {

template <class R>
class ArrayFeeder final : public ArrayAdder {
 public:
  explicit ArrayFeeder(ArgumentTypes types) : feeder_(types) {}

  static ArrayAdder* make(ArgumentTypes types) {
    return make_in<ArrayFeeder>(CurrentMemoryContext, types);
  }

  size_t add(const Rows& rows) override {
    constexpr size_t with_params = R::width + S::Params::ranges.size();
    if constexpr (may_omit_last_parameter<S>) {
      if (rows.arguments.size() == with_params - 1) return add_rows<with_params - 1>(rows);
    }
    if (rows.arguments.size() == R::width) return add_rows<R::width>(rows);
    return add_rows<with_params>(rows);
  }

 private:
  using S = typename R::S;
  using State = StateOf<S>;
  using Values = typename R::Values;

  // A local copy of the pointers, so that the compiler knows that no store to a sketch aliases
  // them.
  template <size_t width>
  class Arrays {
   public:
    explicit Arrays(const Rows& rows) {
      std::copy_n(rows.arguments.begin(), width, arrays_.begin());
    }

    std::array<NullableDatum, width> operator[](uint16_t row) const {
      std::array<NullableDatum, width> arguments{};
      for (size_t i = 0; i < width; ++i)
        arguments[i] = {arrays_[i].values[row], arrays_[i].nulls[row]};
      return arguments;
    }

   private:
    std::array<ArgumentValues, width> arrays_{};
  };

  static State*& state_of(const Rows& rows, uint16_t row) {
    return reinterpret_cast<State*&>(rows.groups[row][rows.place]);
  }

  // Prefetches the states of all rows and then their buffers, so that the cache misses overlap.
  static void prefetch(const Rows& rows) {
    for (const uint16_t row : rows.chosen) __builtin_prefetch(state_of(rows, row));
    for (const uint16_t row : rows.chosen) {
      const State* state = state_of(rows, row);
      if (state == nullptr) continue;
      const Bytes waiting = state->waiting.bytes();
      __builtin_prefetch(waiting.data() + waiting.size(), 1);
    }
  }

  template <size_t width>
  size_t add_rows(const Rows rows) {
    const Arrays<width> arrays(rows);
    // Below this, all the sketches fit in the processor's cache.
    constexpr size_t cached_bytes = size_t{512} * 1024;
    const bool gathers = rows.order == Order::mixed && rows.context->mem_allocated > cached_bytes;
    if (gathers) prefetch(rows);
    size_t done = 0;
    while (done < rows.chosen.size()) {
      if (rows.order == Order::one_group) {
        const size_t plain =
            add_plain(arrays, rows.chosen.subspan(done), state_of(rows, rows.chosen[done]));
        done += plain;
        if (plain > 0) continue;
      }
      const uint16_t row = rows.chosen[done++];
      State*& state = state_of(rows, row);
      Values values;
      if ((state != nullptr && feeder_.try_read(arrays[row], values)) ||
          feeder_.read(state, arrays[row], rows.context, values)) {
        add_one(values, *state, gathers);
      }
      if (rows.context->mem_allocated > rows.limit) break;
    }
    return done;
  }

  // Adds some rows of one group, up to the first that is not plain, and returns how many. Reading
  // them all first leaves two tight loops.
  template <size_t width>
  size_t add_plain(const Arrays<width> arrays, std::span<const uint16_t> rows, State* state) {
    if (state == nullptr) return 0;
    const size_t most = std::min(rows.size(), values_.size());
    size_t count = 0;
    size_t done = 0;
    for (; done < most; ++done) {
      const auto arguments = arrays[rows[done]];
      if (feeder_.try_read(arguments, values_[count])) [[likely]] {
        ++count;
      } else if (!feeder_.is_skipped(arguments)) {
        break;
      }
    }
    if (count == 0) return done;
    const MemoryScope scope(state->context);
    state->add_waiting();
    vectorised([&summary = state->sketch.body, all = std::span(values_).first(count)] {
      for (const Values& values : all) R::add(values, summary);
    });
    return done;
  }

  // Where groups take turns, nearly every step of adding a row would miss the cache. So a group's
  // rows wait until they take as much memory as its sketch does, or more.
  [[gnu::always_inline]] static void add_one(const Values& values, State& state, bool gathers) {
    if constexpr (S::traits.reports_memory) {
      const size_t size = PackedRows<R>::size_of(values);
      if (size <= state.waiting.room())
        return PackedRows<R>::write(values, state.waiting.extend(size));
    }
    add_now(values, state, gathers);
  }

  [[gnu::noinline]] static void add_now(const Values& values, State& state, bool gathers) {
    const MemoryScope scope(state.context);
    state.add_waiting();
    R::add(values, state.sketch.body);
    if constexpr (S::traits.reports_memory) {
      constexpr size_t least = 512;
      constexpr size_t most = size_t{1} << 20;
      const size_t wanted = std::min(std::bit_floor(2 * state.sketch.body.memory_bytes()), most);
      if (gathers && wanted >= least && wanted > state.waiting.capacity())
        state.waiting.set_capacity(wanted);
    }
  }

  Feeder<R> feeder_;
  std::array<Values, 128> values_{};
};

}  // namespace sketches::pg
