// Streams of events, and the ways in which they reach a sliding sketch.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/sliding/timeline.hpp"
#include "host.hpp"
#include "properties.hpp"

namespace sketches::test {

inline sliding::Moment position(int64_t at) { return {sliding::Clock::position, at}; }

// Calls `check(cutoff, rows after it)` for spans from no event to all, on both sides of each edge.
// Every short span is among them, and longer ones that grow by `growth`.
template <class Check>
void for_spans(Rows rows, double growth, Check check) {
  std::vector<Row> sorted(rows.begin(), rows.end());
  std::sort(sorted.begin(), sorted.end(), [](const Row& a, const Row& b) { return a.at > b.at; });
  const auto check_after = [&](int64_t cutoff) {
    const auto end = std::partition_point(sorted.begin(), sorted.end(),
                                          [&](const Row& row) { return row.at > cutoff; });
    check(position(cutoff), Rows(sorted.begin(), end));
  };
  for (size_t i = 0; i < sorted.size(); i = 1 + static_cast<size_t>(growth * double(i))) {
    check_after(sorted[i].at);
    check_after(sorted[i].at - 1);
  }
  check_after(INT64_MIN);
}

enum class Pace { steady, random, bursts, long_gaps, all_at_once };
inline constexpr std::array paces{Pace::steady, Pace::random, Pace::bursts, Pace::long_gaps,
                                  Pace::all_at_once};

// Oldest first, in microseconds, with distinct keys.
inline std::vector<Row> stream(size_t count, Pace pace, Random& random) {
  std::vector<Row> rows(count);
  int64_t at = 800'000'000'000'000;
  for (size_t i = 0; i < count; ++i) {
    const double wait = -std::log(random.unit());
    switch (pace) {
      case Pace::steady: at += 1'000'000; break;
      case Pace::random: at += std::llround(wait * 3e6); break;
      case Pace::bursts: at += std::llround(wait * (random.below(1000) == 0 ? 3e9 : 1e3)); break;
      case Pace::long_gaps:
        at += std::llround(std::min(1e13, 100 / std::pow(random.unit(), 1.3)));
        break;
      case Pace::all_at_once: break;
    }
    rows[i] = {i, random.below(1000), at};
  }
  return rows;
}

template <class Model>
Blob sketch_of(Rows rows, const typename Model::S::Params& params = {}) {
  auto sketch = sketch_of_numbers<typename Model::S>(params);
  for (const Row& row : rows) Model::add(sketch.body, row);
  return blob_of(sketch);
}

// The merge of sketches of consecutive parts, which overlap in time if the rows are shuffled.
template <class Model>
Blob merge_of_parts(Rows rows, size_t parts) {
  Sketch<typename Model::S> all;
  for (size_t i = 0; i < parts; ++i) {
    const size_t start = rows.size() * i / parts;
    const Blob part = sketch_of<Model>(rows.subspan(start, rows.size() * (i + 1) / parts - start));
    all.merge(open<typename Model::S>(part));
  }
  return blob_of(all);
}

template <class Model>
Blob chain_of_upserts(Rows rows) {
  Blob blob = sketch_of<Model>({});
  for (const Row& row : rows) blob = merged<typename Model::S>(blob, sketch_of<Model>({&row, 1}));
  return blob;
}

template <Summary S>
Blob trimmed(const Blob& blob, int64_t cutoff) {
  Sketch<S> sketch(open<S>(blob));
  sketch.body.trim(position(cutoff));
  return blob_of(sketch);
}

// Trimming is part of every sliding type. Its model adds `check_span(view, cutoff, rows)`.
template <class Model>
void expect_trimming_to_keep_later_spans(uint64_t seed) {
  using S = typename Model::S;
  Random random(seed);
  const auto params = Model::params(random);
  const std::vector<Row> rows = random_rows(2 + random.below(3000), random);
  const Rows early = Rows(rows).first(1 + random.below(rows.size() - 1));
  const int64_t horizon = rows[random.below(rows.size())].at;
  const Blob part = trimmed<S>(sketch_of<Model>(early, params), horizon);
  const Blob late = sketch_of<Model>(Rows(rows).subspan(early.size()), params);
  for (const Blob& all : {merged<S>(part, late), merged<S>(late, part)}) {
    EXPECT_EQ(failure_of([&] { validate<S>(all); }), "");
    EXPECT_EQ(trimmed<S>(all, horizon - 5), all);
    for_spans(rows, 1.3, [&](sliding::Moment cutoff, Rows span) {
      const std::string failure =
          failure_of([&] { Model::check_span(open<S>(all).body, cutoff, span); });
      EXPECT_EQ(failure.starts_with("the span reaches into trimmed time"), cutoff.at < horizon);
    });
  }
  const Blob emptied = trimmed<S>(merged<S>(part, late), INT64_MAX);
  EXPECT_EQ(failure_of([&] { validate<S>(emptied); }), "");
  EXPECT_TRUE(open<S>(emptied).body.empty());
  EXPECT_LE(emptied.size(), 32U);
}

template <class Model>
void expect_three_events_to_take(size_t most_state_bytes) {
  Random random(1);
  const size_t before = host_state.bytes;
  typename Model::S summary(typename Model::S::Params{});
  for (const Row& row : stream(3, Pace::random, random)) Model::add(summary, row);
  EXPECT_LE(sizeof summary + host_state.bytes - before, most_state_bytes);
}

// Gives a model its `check` for the laws.
template <class Model>
struct EverySpan {
  static void check(const auto& view, Rows rows, double growth = 1.3) {
    for_spans(rows, growth,
              [&](sliding::Moment cutoff, Rows span) { Model::check_span(view, cutoff, span); });
  }
};

}  // namespace sketches::test
