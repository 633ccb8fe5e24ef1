// Micro-benchmarks of the core, with no server around it.
#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "core/base/cpu.hpp"
#include "core/bloom/bloom.hpp"
#include "core/cms/cms.hpp"
#include "core/frame.hpp"
#include "core/hll/estimate.hpp"
#include "core/hll/hll.hpp"
#include "core/quantile/quantile.hpp"
#include "core/sliding/sum.hpp"
#include "core/topk/topk.hpp"

namespace sketches {
namespace {

constexpr uint64_t million = 1000000;

double uniform(uint64_t row) { return static_cast<double>(split_mix(0, row) >> 11) * 0x1p-53; }

template <class Make>
auto million_of(Make make) {
  std::vector<decltype(make(0))> values;
  for (uint64_t row = 0; row < million; ++row) values.push_back(make(row));
  return values;
}

// How each family takes its row number `row`.
template <class S>
void add_row(S& summary, uint64_t row) {
  summary.add(hash_integer(row));
}

void add_row(Quantile& summary, uint64_t row) {
  static const auto latencies = million_of([](uint64_t i) { return std::pow(10, 6 * uniform(i)); });
  summary.add(latencies[row % million]);
}

void add_row(TopK& summary, uint64_t row) {
  static const auto pages = million_of([](uint64_t i) {
    return "/page/" + std::to_string(static_cast<uint64_t>(std::pow(million, uniform(i))));
  });
  summary.add(bytes_of(pages[row % million]));
}

void add_row(sliding::Sum& summary, uint64_t row) {
  summary.add({sliding::Clock::position, static_cast<int64_t>(row)});
}

template <class S>
Sketch<S> built(uint64_t first, uint64_t rows, const typename S::Params& params = {}) {
  Sketch<S> sketch(params);
  for (uint64_t row = first; row < first + rows; ++row) add_row(sketch.body, row);
  return sketch;
}

// A thousand sketches of range(0) rows each, of which range(1) percent are common to all.
template <class S>
std::vector<Buffer> thousand_parts(const benchmark::State& state) {
  const uint64_t common = state.range(0) * state.range(1) / 100;
  const Buffer shared = built<S>(0, common).encoded();
  std::vector<Buffer> parts;
  for (uint64_t part = 1; part <= 1000; ++part) {
    Sketch<S> sketch = built<S>(part * state.range(0), state.range(0) - common);
    sketch.merge(Stored<S>(shared.bytes()));
    parts.push_back(sketch.encoded());
  }
  return parts;
}

template <class Work>
void time_for_each(benchmark::State& state, int64_t items, Work work) {
  while (state.KeepRunningBatch(items)) benchmark::DoNotOptimize(work());
}

// Each reports the time for one row, one sketch or one lookup.

template <class S>
void build(benchmark::State& state) {
  uint64_t first = 0;
  time_for_each(state, state.range(0),
                [&] { return built<S>(first += state.range(0), state.range(0)).encoded().size(); });
}

void build_bloom_of_million_keys(benchmark::State& state) {
  const Bloom::Params params =
      state.range(0) != 0 ? Bloom::Params::from(million, 0.01) : Bloom::Params();
  time_for_each(state, 10 * million, [&] {
    Sketch<Bloom> filter(params);
    for (uint64_t row = 0; row < 10 * million; ++row) add_row(filter.body, row % million);
    return filter.encoded().size();
  });
}

template <class S>
void merge(benchmark::State& state) {
  const std::vector<Buffer> parts = thousand_parts<S>(state);
  time_for_each(state, std::ssize(parts), [&] {
    Sketch<S> total;
    for (const Buffer& part : parts) total.merge(Stored<S>(part.bytes()));
    return total.encoded().size();
  });
}

template <class S>
void move_frame_of_30(benchmark::State& state) {
  const std::vector<Buffer> parts = thousand_parts<S>(state);
  time_for_each(state, std::ssize(parts), [&] {
    Frame<S> frame;
    size_t bytes = 0;
    for (size_t i = 0; i < parts.size(); ++i) {
      if (i >= 30) frame.pop();
      frame.push(parts[i].bytes());
      bytes += frame.merged().value().encoded().size();
    }
    return bytes;
  });
}

void estimate_hll(benchmark::State& state) {
  const std::vector<Buffer> parts = thousand_parts<Hll>(state);
  time_for_each(state, std::ssize(parts), [&] {
    double sum = 0;
    for (const Buffer& part : parts) sum += hll::estimate(Stored<Hll>(part.bytes()).body.counts());
    return sum;
  });
}

void look_up_in_bloom(benchmark::State& state) {
  const Bloom::Params params =
      state.range(0) != 0 ? Bloom::Params::from(million, 0.01) : Bloom::Params();
  const Buffer stored = built<Bloom>(0, million, params).encoded();
  uint64_t row = million / 2;
  time_for_each(state, 1, [&] {
    return vectorised(
        [&] { return Stored<Bloom>(stored.bytes()).body.contains(hash_integer(++row)); });
  });
}

void look_up_in_cms(benchmark::State& state) {
  const Buffer stored = built<Cms>(0, million).encoded();
  uint64_t row = 0;
  time_for_each(state, 1, [&] {
    return vectorised([&] { return Stored<Cms>(stored.bytes()).body.count(hash_integer(++row)); });
  });
}

BENCHMARK(build<Hll>)->Arg(3)->Arg(50)->Arg(million);
BENCHMARK(build<Cms>)->Arg(3)->Arg(million);
BENCHMARK(build<TopK>)->Arg(3)->Arg(million);
BENCHMARK(build<Quantile>)->Arg(3)->Arg(million);
BENCHMARK(build<sliding::Sum>)->Arg(3)->Arg(million);
BENCHMARK(build_bloom_of_million_keys)->ArgName("fixed")->Arg(0)->Arg(1);
BENCHMARK(merge<Hll>)->Args({50, 0})->Args({50000, 0})->Args({50000, 90});
BENCHMARK(merge<Cms>)->Args({10000, 0});
BENCHMARK(merge<Bloom>)->Args({1000, 0});
BENCHMARK(merge<TopK>)->Args({10000, 0});
BENCHMARK(merge<Quantile>)->Args({10000, 0});
BENCHMARK(move_frame_of_30<Hll>)->Args({50000, 0});
BENCHMARK(move_frame_of_30<Cms>)->Args({10000, 0});
BENCHMARK(estimate_hll)->Args({50000, 0});
BENCHMARK(look_up_in_bloom)->ArgName("fixed")->Arg(0)->Arg(1);
BENCHMARK(look_up_in_cms);

}  // namespace
}  // namespace sketches
