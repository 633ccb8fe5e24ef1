// Every call of each family, as overloads:
//
// ask      the queries of one sketch
// add      adds one value
// combine  what takes two sketches, besides a merge
#pragma once

#include "core/bloom/estimate.hpp"
#include "core/cms/estimate.hpp"
#include "core/hll/estimate.hpp"
#include "core/hll/overlap.hpp"
#include "core/hll/registers.hpp"
#include "core/quantile/histogram.hpp"
#include "core/quantile/mean.hpp"
#include "core/topk/item_index.hpp"
#include "core/topk/topk.hpp"
#include "trial.hpp"

namespace sketches::fuzz {

inline Confidence any_confidence(Trial& trial) {
  constexpr std::array levels{1e-300, 0.5, 0.95, 1 - 0x1p-53};
  return Confidence(levels.at(trial.any() % levels.size()));
}

inline uint64_t any_weight(Trial& trial) { return std::max<uint64_t>(1, trial.any_size()); }

inline double any_real(Trial& trial) {
  constexpr std::array<double, 6> edges{0, -0.0, 1, HUGE_VAL, -HUGE_VAL, 5e-324};
  return trial.any() % 2 == 0 ? std::bit_cast<double>(trial.any())
                              : edges.at(trial.any() % edges.size());
}

template <Summary S>
void combine(Trial& /*trial*/, const Stored<S>& /*a*/, const Stored<S>& /*b*/) {}

inline void ask(Trial& trial, const hll::RankCounts& counts) {
  trial.expect_ordered(
      {nearest_count(hll::estimate(counts)), hll::bounds(counts, any_confidence(trial))});
  trial.expect(std::isfinite(hll::relative_standard_error(counts)), "an error is not finite");
}

inline void ask(Trial& trial, const Hll::View& sketch) {
  ask(trial, sketch.counts());
  // A pass over every register of the finest sketches would leave little time for all else.
  if (sketch.params().precision > 10 && trial.any() % 64 != 0) return;
  trial.expect(hll::estimate_from_registers(hll::registers(sketch)) >= 0, "a count is negative");
}

inline void add(Trial& trial, Hll& sketch) {
  sketch.add(trial.any_size());
  if (trial.any() % 8 == 0)
    sketch.fold({std::max(hll::min_precision, sketch.params().precision - 3)});
}

inline void combine(Trial& trial, const Stored<Hll>& a, const Stored<Hll>& b) {
  trial.expect_ordered(hll::intersection(a.body, b.body, any_confidence(trial)));
  trial.expect_ordered(hll::difference(a.body, b.body, any_confidence(trial)));
}

inline void ask(Trial& trial, const Cms::View& sketch) {
  trial.expect(sketch.count(trial.any()) <= sketch.total() &&
                   cms::overcount(sketch, any_confidence(trial)) <= sketch.total(),
               "a count is above the total");
  if (sketch.form() == Cms::Form::grid) return;
  sketch.for_each_hash([&](uint64_t hash, uint64_t count) {
    trial.expect(sketch.count(hash) == count, "a listed count is not found");
  });
}

inline void add(Trial& trial, Cms& sketch) {
  const uint64_t hash = trial.any();
  sketch.add(hash, any_weight(trial));
}

inline void combine(Trial& trial, const Stored<Cms>& a, const Stored<Cms>& b) {
  trial.attempt([&] {
    trial.expect_ordered({cms::inner_product(a.body, b.body),
                          cms::inner_product_bounds(a.body, b.body, any_confidence(trial))});
  });
  Sketch<Cms> rest(a);
  if (trial.any() % 2 == 0) rest.merge(b);
  rest.body.subtract(b.body);
  trial.stored(rest);
}

inline void expect_to_contain(Trial& trial, const Bloom::View& filter, const Bloom::View& values) {
  if (values.form() != Bloom::Form::list) return;
  values.list().for_each([&](uint64_t fingerprint) {
    trial.expect(filter.contains(fingerprint), "a false negative");
  });
}

inline void ask(Trial& trial, const Bloom::View& filter) {
  trial.expect_ordered(
      {nearest_count(bloom::count(filter)), bloom::bounds(filter, any_confidence(trial))});
  trial.expect_ordered(0.0, bloom::false_positive_rate(filter), 1.0);
  for (const uint64_t hash : {uint64_t{0}, trial.any(), UINT64_MAX}) {
    trial.expect(!filter.contains(hash) || !filter.empty(), "an empty filter has a value");
  }
  expect_to_contain(trial, filter, filter);
  if (trial.any() % 4 != 0) return;
  const double rate = std::ldexp(0.5, -static_cast<int>(trial.any() % 29));
  const Buffer fitted =
      trial.stored(Sketch<Bloom>(Bloom::fitted(filter, rate), scalar_kind(KindCode::number)));
  expect_to_contain(trial, Stored<Bloom>(fitted.bytes()).body, filter);
}

inline void add(Trial& trial, Bloom& filter) { filter.add(trial.any_size()); }

inline void combine(Trial& trial, const Stored<Bloom>& a, const Stored<Bloom>& b) {
  trial.stored(Sketch<Bloom>(Bloom::intersection(a.body, b.body), unify_kinds(a.kind, b.kind)));
}

inline void ask(Trial& trial, const TopK::View& sketch) {
  sketch.for_each_item(SIZE_MAX, [&](const TopK::Item& item) {
    trial.expect_ordered(item.low, item.high, sketch.total());
  });
  const topk::ItemIndex index(sketch);
  sketch.for_each_item(8, [&](const TopK::Item& item) {
    for (const auto& found : {sketch.find(item.value), index.find(sketch, item.value)})
      trial.expect(found && found->low == item.low, "a listed value is not found");
  });
  const auto stranger = static_cast<uint8_t>(trial.any());
  trial.expect_ordered(sketch.count_of(index.find(sketch, {&stranger, 1})));
}

inline void add(Trial& trial, TopK& sketch) {
  const auto value = static_cast<uint8_t>(trial.any());
  sketch.add({&value, 1}, any_weight(trial));
}

inline quantile::Key any_key(Trial& trial, quantile::Scale scale) {
  if (scale.is_number()) return key_of(any_real(trial));
  const auto ticks = with_sign_of(static_cast<int64_t>(trial.any()), trial.any_size());
  if (trial.any() % 8 == 0) return with_sign_of(ticks, scale.infinity());
  if (scale.is_interval()) return key_of(static_cast<double>(ticks));
  return std::clamp(ticks, scale.finite_keys().first, scale.finite_keys().last);
}

inline void ask_means(Trial& trial, const quantile::Distribution& distribution) {
  const auto expect_ordered = [&](quantile::Answer answer) {
    trial.expect_ordered(answer.low, answer.value, answer.high);
  };
  const double from = static_cast<double>(trial.any() % 8) / 8;
  trial.attempt([&] { expect_ordered(quantile::mean(distribution, from, from + 0.125)); });
  trial.attempt([&] { expect_ordered(quantile::mean(distribution)); });
  trial.attempt([&] { expect_ordered(quantile::sum(distribution)); });
}

inline void ask(Trial& trial, const Quantile::View& sketch) {
  const quantile::Distribution distribution(sketch);
  const auto total = static_cast<int64_t>(distribution.total());
  FloatKey previous = INT64_MIN;
  for (int step = 0; step <= 8 && total > 0; ++step) {
    const auto [value, low, high] = distribution.at(step / 8.0);
    trial.expect_ordered(low, value, high);
    trial.expect(distribution.scale().holds(value), "a percentile is out of range");
    trial.expect(std::exchange(previous, value) <= value, "percentiles fall");
    trial.expect_ordered(distribution.count_up_to(value));
    trial.expect_ordered(distribution.count_between(any_key(trial, distribution.scale()), value));
  }
  if (total > 0) ask_means(trial, distribution);
  uint64_t counted = 0;
  for (const auto& bin :
       quantile::histogram(distribution, 1 + static_cast<int>(trial.any() % 20))) {
    trial.expect(bin.count >= 0 && bin.low <= bin.high, "a bin is inverted");
    counted += bin.count;
  }
  trial.expect(counted == distribution.total(), "the bins do not add up");
}

inline void add(Trial& trial, Quantile& sketch) {
  const quantile::Scale scale(code_of(sketch.kind()));
  const quantile::Key key = any_key(trial, scale);
  if (scale.is_number()) return sketch.add(value_of(key), any_weight(trial));
  sketch.add({scale.kind(), key}, any_weight(trial));
}

}  // namespace sketches::fuzz
