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

// Calls `check(span, its rows)` for spans of all lengths that end at or next to a random event.
template <class Check>
void for_past_spans(Rows rows, Random& random, Check check) {
  std::vector<Row> sorted(rows.begin(), rows.end());
  std::sort(sorted.begin(), sorted.end(), [](const Row& a, const Row& b) { return a.at > b.at; });
  const auto first_up_to = [&](int64_t at) {
    return std::partition_point(sorted.begin(), sorted.end(),
                                [at](const Row& row) { return row.at > at; });
  };
  const auto any_below = [&](size_t limit) { return random.below(limit) >> random.below(12); };
  for (int i = 0; i < 200; ++i) {
    const size_t newest = any_below(sorted.size());
    const int64_t end = sorted[newest].at - random.between(0, 1);
    const int64_t start = sorted[newest + any_below(sorted.size() - newest)].at;
    const int64_t cutoff = std::min(end, start - random.between(0, 1));
    check(sliding::Span(position(cutoff), end), Rows(first_up_to(end), first_up_to(cutoff)));
  }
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

// The model's `check_past_span(view, span, rows)` says whether there was a plain answer.
template <class Model>
void expect_past_spans_to_hold_or_be_refused() {
  std::array<int, 2> outcomes{};
  for (uint64_t seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<Row> rows = stream(2 + random.below(4000), paces.at(seed % paces.size()), random);
    const uint64_t keys = 1 + random.below(uint64_t{4} << seed);
    for (Row& row : rows) row.key = random.below(keys);
    if (seed % 2 == 0) random.shuffle(rows);
    const auto part = [&](Rows some) { return sketch_of<Model>(some, Model::params(random)); };
    const Blob first = part(Rows(rows).first(rows.size() / 2));
    const Blob blob = merged<typename Model::S>(first, part(Rows(rows).subspan(rows.size() / 2)));
    for_past_spans(rows, random, [&](sliding::Span span, Rows inside) {
      ++outcomes.at(Model::check_past_span(open<typename Model::S>(blob).body, span, inside));
    });
  }
  EXPECT_GE(std::min(outcomes[0], outcomes[1]), 100);
}

// False if the events after the span made `ask` fail.
inline bool is_answered(const auto& ask) {
  const std::string failure = failure_of(ask);
  EXPECT_TRUE(failure.empty() || failure.starts_with("the sketch has events after as_of"))
      << failure;
  return failure.empty();
}

template <class Model>
void expect_state_to_be_at_most(size_t times_stored, size_t events) {
  Random random(1);
  std::vector<Row> rows = stream(events, Pace::random, random);
  for (const char* order : {"ordered", "shuffled"}) {
    const size_t before = host_state.bytes;
    auto sketch = sketch_of_numbers<typename Model::S>({});
    for (const Row& row : rows) Model::add(sketch.body, row);
    const size_t state = host_state.bytes - before;
    EXPECT_LE(state, times_stored * blob_of(sketch).size()) << order;
    random.shuffle(rows);
  }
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
