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
  for (int i = 0; i < 3; ++i) {
    const sliding::Moment cutoff = any_moment(trial);
    const int64_t end = trial.any() % 2 == 0 ? INT64_MAX : any_moment(trial).at;
    trial.attempt([&] { ask(sliding::Span(cutoff, std::max(cutoff.at, end))); });
  }
}

inline void ask(Trial& trial, const sliding::Sum::View& sketch) {
  for_some_spans(trial, [&](sliding::Span span) {
    trial.expect_ordered(sketch.count(span));
    trial.expect_ordered(sketch.sum(span));
    if (const auto average = sketch.average(span)) {
      trial.expect_ordered(average->low.real(), average->value.value_or(average->low).real(),
                           average->high.real());
    }
    trial.expect_ordered({sketch.within_epsilon(sketch.sum(span)), sketch.sum(span).bounds});
  });
}

inline void add(Trial& trial, sliding::Sum& sketch) {
  const uint64_t value = trial.any() % 2 == 0 ? 1 : trial.any_size();
  sketch.add(value, any_moment(trial));
}

inline void ask(Trial& trial, const sliding::MinMax::View& sketch) {
  for_some_spans(trial, [&](sliding::Span span) {
    for (const auto& extreme : {sketch.min(span), sketch.max(span)}) {
      if (!extreme) continue;
      trial.expect_ordered(key_of(extreme->low), key_of(extreme->value.value_or(extreme->low)),
                           key_of(extreme->high));
    }
  });
}

inline void add(Trial& trial, sliding::MinMax& sketch) {
  const double value = any_real(trial);
  sketch.add(value, any_moment(trial));
}

inline void ask(Trial& trial, const sliding::Distinct::View& sketch) {
  for_some_spans(trial, [&](sliding::Span span) {
    const Bounds bounds = sketch.bounds(span, any_confidence(trial));
    trial.expect_ordered({bounds.low, bounds});
    static_cast<void>(sketch.count(span));
    if (const auto hll = sketch.within(span)) {
      trial.stored(Sketch<Hll>(*hll, scalar_kind(KindCode::number)));
    }
  });
}

inline void add(Trial& trial, sliding::Distinct& sketch) {
  const uint64_t hash = trial.any_size();
  sketch.add(hash, any_moment(trial));
}

inline void ask(Trial& trial, const sliding::Frequency::View& sketch) {
  for_some_spans(trial, [&](sliding::Span span) {
    const uint64_t hash = hash_integer(trial.any() % 5);
    const Bounds bounds = sketch.bounds(hash, span, any_confidence(trial));
    trial.expect_ordered({bounds.low, bounds});
    trial.expect_ordered({sketch.count(hash, span), bounds});
  });
}

inline void add(Trial& trial, sliding::Frequency& sketch) {
  const uint64_t hash = hash_integer(trial.any() % 50);
  sketch.add(hash, any_moment(trial));
}

}  // namespace sketches::fuzz
