// The calls of the sliding families. See calls.hpp.
#pragma once

#include "calls.hpp"
#include "core/sliding/distinct.hpp"
#include "core/sliding/frequency.hpp"
#include "core/sliding/minmax.hpp"
#include "core/sliding/sum.hpp"

namespace sketches::fuzz {

// Mostly among the events of the seeds, which are by position and start at 0.
inline sliding::Moment any_moment(Trial& trial) {
  const auto clock = trial.any() % 8 == 0 ? sliding::Clock::time : sliding::Clock::position;
  switch (trial.any() % 8) {
    case 0: return {clock, INT64_MIN};
    case 1: return {clock, INT64_MAX};
    case 2: return {clock, static_cast<int64_t>(trial.any())};
    default: return {clock, static_cast<int64_t>(trial.any_size() % (1 << 20))};
  }
}

template <class Ask>
void for_some_spans(Trial& trial, Ask ask) {
  for (int i = 0; i < 3; ++i) trial.attempt([&] { ask(any_moment(trial)); });
}

inline void ask(Trial& trial, const sliding::Sum::View& sketch) {
  for_some_spans(trial, [&](sliding::Moment cutoff) {
    trial.expect_ordered(sketch.count(cutoff));
    trial.expect_ordered(sketch.sum(cutoff));
    if (const auto average = sketch.average(cutoff)) {
      trial.expect_ordered(average->low.real(), average->value.real(), average->high.real());
    }
  });
}

inline void add(Trial& trial, sliding::Sum& sketch) {
  const uint64_t value = trial.any() % 2 == 0 ? 1 : trial.any_size();
  sketch.add(value, any_moment(trial));
}

inline void ask(Trial& trial, const sliding::MinMax::View& sketch) {
  for_some_spans(trial, [&](sliding::Moment cutoff) {
    for (const auto& extreme : {sketch.min(cutoff), sketch.max(cutoff)}) {
      if (!extreme) continue;
      trial.expect_ordered(key_of(extreme->low), key_of(extreme->value), key_of(extreme->high));
    }
  });
}

inline void add(Trial& trial, sliding::MinMax& sketch) {
  const double value = any_real(trial);
  sketch.add(value, any_moment(trial));
}

inline void ask(Trial& trial, const sliding::Distinct::View& sketch) {
  for_some_spans(trial, [&](sliding::Moment cutoff) {
    ask(trial, sketch.counts_within(cutoff));
    if (const auto hll = sketch.within(cutoff)) {
      trial.stored(Sketch<Hll>(*hll, scalar_kind(KindCode::number)));
    }
  });
}

inline void add(Trial& trial, sliding::Distinct& sketch) {
  const uint64_t hash = trial.any_size();
  sketch.add(hash, any_moment(trial));
}

inline void ask(Trial& trial, const sliding::Frequency::View& sketch) {
  for_some_spans(trial, [&](sliding::Moment cutoff) {
    const uint64_t hash = hash_integer(trial.any() % 5);
    trial.expect_ordered(
        {sketch.count(hash, cutoff), sketch.bounds(hash, cutoff, any_confidence(trial))});
  });
}

inline void add(Trial& trial, sliding::Frequency& sketch) {
  const uint64_t hash = hash_integer(trial.any() % 50);
  sketch.add(hash, any_moment(trial));
}

}  // namespace sketches::fuzz
