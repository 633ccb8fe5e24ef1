// The calls of sketch_classic_hll, as calls.hpp describes them.
#pragma once

#include "calls.hpp"
#include "core/classic/estimate.hpp"
#include "core/classic/storage_spec.hpp"

namespace sketches::fuzz {

inline void ask(Trial& trial, const ClassicHll::View& sketch) {
  const classic::Census census = sketch.census();
  const Bounds bounds = classic::bounds(census, any_confidence(trial));
  trial.expect_ordered({classic::is_saturated(census) ? bounds.low : sketch.count(), bounds});

  Buffer theirs;
  classic::export_spec(sketch, {.sparseon = trial.any() % 2 == 0}, theirs);
  const Buffer again = trial.stored(
      Sketch<ClassicHll>(classic::import_spec(theirs.bytes()), scalar_kind(KindCode::none)));
  trial.expect(Stored<ClassicHll>(again.bytes()).body.unpacked() == sketch.unpacked(),
               "an export does not come back");
}

inline void add(Trial& trial, ClassicHll& sketch) {
  const uint64_t hash = trial.any();
  sketch.add(hash << trial.any() % 64);
}

}  // namespace sketches::fuzz
