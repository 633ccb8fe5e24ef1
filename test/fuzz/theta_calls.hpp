// The calls of sketch_theta, as calls.hpp describes them.
#pragma once

#include "calls.hpp"
#include "core/theta/datasketches.hpp"
#include "core/theta/estimate.hpp"
#include "core/theta/set_operations.hpp"

namespace sketches::fuzz {

inline void ask(Trial& trial, const Theta::View& sketch) {
  trial.expect_ordered({theta::count(sketch), theta::bounds(sketch, any_confidence(trial))});
  Buffer compact;
  theta::export_compact(sketch, compact);
  const Buffer again = trial.stored(
      Sketch<Theta>(theta::import_compact(compact.bytes()), scalar_kind(KindCode::none)));
  const Theta::View imported = Stored<Theta>(again.bytes()).body;
  trial.expect(
      imported.theta() == sketch.theta() && imported.sample().hashes == sketch.sample().hashes,
      "an export does not come back");
}

inline void add(Trial& trial, Theta& sketch) {
  sketch.add(trial.any_size());
  if (trial.any() % 8 == 0)
    sketch.fold({std::max(Theta::Params::min_precision, sketch.params().precision - 3)});
}

inline void combine(Trial& trial, const Stored<Theta>& a, const Stored<Theta>& b) {
  const auto [estimate, low, high] = theta::jaccard(a.body, b.body, any_confidence(trial));
  trial.expect_ordered(low, estimate, high);
  trial.expect(low >= 0 && high <= 1, "a share is out of range");

  const Buffer common_bytes = trial.stored(theta::intersection(a, b));
  const Buffer rest_bytes = trial.stored(theta::difference(a, b));
  const Theta::View common = Stored<Theta>(common_bytes.bytes()).body;
  const Theta::View rest = Stored<Theta>(rest_bytes.bytes()).body;
  // A difference at the precision of `b` may have no room for all of its hashes.
  const bool is_full = rest.size() == rest.params().capacity();
  const uint64_t limit = is_full ? rest.theta() : std::min(a.body.theta(), b.body.theta());
  trial.expect(common.hashes_below(limit).size() + rest.size() == a.body.hashes_below(limit).size(),
               "an intersection and a difference do not add up");
}

}  // namespace sketches::fuzz
