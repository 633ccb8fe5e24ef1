// The calls of sketch_topk_distinct, as calls.hpp describes them.
#pragma once

#include "calls.hpp"
#include "core/topk_distinct/estimate.hpp"
#include "core/topk_distinct/topk_distinct.hpp"

namespace sketches::fuzz {

inline void ask(Trial& trial, const TopKDistinct::View& sketch) {
  const Confidence confidence = any_confidence(trial);
  const topk::ItemIndex index(sketch);
  for (const auto& [value, count] : top_items(sketch, SIZE_MAX, confidence)) {
    trial.expect_ordered(count);
    trial.expect(count_of(sketch, index.find(sketch, value), confidence).value == count.value,
                 "a listed item is not found");
  }
  const auto stranger = static_cast<uint8_t>(trial.any());
  trial.expect_ordered(count_of(sketch, sketch.find({&stranger, 1}), confidence));
}

inline void add(Trial& trial, TopKDistinct& sketch) {
  const auto item = static_cast<uint8_t>(trial.any());
  sketch.add({&item, 1}, trial.any_size());
}

}  // namespace sketches::fuzz
