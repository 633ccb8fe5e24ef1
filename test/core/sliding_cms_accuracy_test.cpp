// The default sliding Count-Min against exact counts, for the values with 1% or more of a span.
#include <numeric>
#include <unordered_map>

#include "core/sliding/frequency.hpp"
#include "sliding_support.hpp"

namespace sketches::test {
namespace {

using sliding::Frequency;

constexpr size_t days = 30;
constexpr size_t events = days * 5000;

struct Model {
  using S = Frequency;
  static void add(Frequency& sketch, const Row& row) { sketch.add(row.hash(), position(row.at)); }
};

enum class Values { zipf, flat, few, heavy_on_some_days, in_runs };
enum class Way { ordered, shuffled, by_value, days, shuffled_days, shards, shards_by_value, tree };

uint64_t key_of_event(Values values, size_t index, Random& random) {
  const uint64_t percent = random.below(100);
  const size_t day = index * days / events;
  switch (values) {
    case Values::zipf: return random.zipf(200'000);
    // Values of 1% to 5%, where the target is tightest, among others that fill every counter.
    case Values::flat:
      return percent < 15 ? uint64_t(std::lround(std::sqrt(2 * percent + 1))) : random.next();
    case Values::few: return random.zipf(300);
    case Values::heavy_on_some_days: return day % 7 == 3 && percent < 30 ? day % 2 : random.next();
    case Values::in_runs: return percent < 50 ? index / 2000 : random.next();
  }
  return 0;
}

Blob merge_of(const std::vector<Blob>& parts) {
  Sketch<Frequency> all(open<Frequency>(parts[0]).body.params());
  for (const Blob& part : parts) all.merge(open<Frequency>(part));
  return blob_of(all);
}

template <class PartOf>
std::vector<Blob> parts_of(Rows rows, size_t count, PartOf part_of,
                           const Frequency::Params& params = {}) {
  std::vector<std::vector<Row>> groups(count);
  for (size_t i = 0; i < rows.size(); ++i) groups[part_of(i) % count].push_back(rows[i]);
  std::vector<Blob> parts;
  parts.reserve(count);
  for (const auto& group : groups) parts.push_back(sketch_of<Model>(group, params));
  return parts;
}

size_t day_of(size_t index) { return index * days / events; }

Blob built(std::vector<Row> rows, Way way, Random& random) {
  const auto any = [&](size_t /*index*/) { return random.next(); };
  std::vector<Blob> parts;
  switch (way) {
    case Way::ordered: return sketch_of<Model>(rows);
    case Way::shuffled: random.shuffle(rows); return sketch_of<Model>(rows);
    case Way::by_value:
      std::ranges::stable_sort(rows, {}, &Row::key);
      return sketch_of<Model>(rows);
    case Way::days: return merge_of(parts_of(rows, days, day_of));
    case Way::shuffled_days:
      parts = parts_of(rows, days, day_of);
      random.shuffle(parts);
      return std::accumulate(parts.begin() + 1, parts.end(), parts[0], merged<Frequency>);
    case Way::shards: return merge_of(parts_of(rows, 40, any));
    case Way::shards_by_value:
      return merge_of(parts_of(rows, 8, [&](size_t i) { return rows[i].hash(); }));
    case Way::tree:
      // Four shards of 16 periods, merged in random pairs.
      parts = parts_of(rows, 64, [&](size_t i) { return i * 16 / events * 4 + random.below(4); });
      random.shuffle(parts);
      for (size_t i = 0; i + 1 < parts.size(); i += 2) {
        parts.push_back(merged<Frequency>(parts[i], parts[i + 1]));
      }
  }
  return parts.back();
}

struct Errors {
  size_t asked = 0;
  size_t missed = 0;
  double total = 0;
};

// An answer misses if it is over by more than 3%, 0.1% of the span, and one event.
Errors errors_of(const Blob& blob, Rows rows) {
  const Stored<Frequency> stored = open<Frequency>(blob);
  Errors errors;
  std::unordered_map<uint64_t, int64_t> counts;
  size_t counted = 0;
  for_spans(rows, 1.07, [&](sliding::Moment cutoff, Rows span) {
    if (span.size() <= counted) return;
    for (; counted < span.size(); ++counted) ++counts[span[counted].hash()];
    for (const auto& [hash, truth] : counts) {
      if (std::cmp_less(100 * truth, span.size())) continue;
      const auto over = double(stored.body.count(hash, cutoff) - truth);
      EXPECT_GE(over, 0);
      ++errors.asked;
      errors.missed +=
          over > std::max({0.03 * double(truth), 0.001 * double(span.size()), 1.0}) ? 1 : 0;
      errors.total += over / double(span.size());
    }
  });
  return errors;
}

class SlidingCmsAccuracy : public testing::TestWithParam<Values> {
 protected:
  std::vector<Row> rows_at(Pace pace) {
    std::vector<Row> rows = stream(events, pace, random);
    for (size_t i = 0; i < events; ++i) rows[i].key = key_of_event(GetParam(), i, random);
    return rows;
  }

  Random random{static_cast<uint64_t>(GetParam())};
};

// A value can share all of its counters with other heavy ones, so a few misses are allowed.
TEST_P(SlidingCmsAccuracy, HeavyValuesAreCloseHoweverItIsBuilt) {
  for (int way = 0; way <= static_cast<int>(Way::tree); ++way) {
    SCOPED_TRACE(way);
    const std::vector<Row> rows = rows_at(paces.at((way + static_cast<int>(GetParam())) % 4));
    const Blob blob = built(rows, static_cast<Way>(way), random);
    ASSERT_EQ(failure_of([&] { validate<Frequency>(blob); }), "");
    const Errors errors = errors_of(blob, rows);
    EXPECT_LE(blob.size(), 450'000U);
    EXPECT_GE(errors.asked, 100U);
    EXPECT_LE(errors.missed, errors.asked / 200);
  }
}

// The defaults of 0.1.0 and 0.2.0 are the width, depth and epsilon of their stored sketches.
TEST_P(SlidingCmsAccuracy, NewDaysDoNotSpoilOldOnes) {
  const std::vector<Row> rows = rows_at(Pace::random);
  const std::vector<Blob> old = parts_of(rows, days, day_of, Frequency::Params::from(512, 3, 0.2));
  std::vector<Blob> mixed = parts_of(rows, days, day_of);
  std::copy_n(old.begin(), days / 2, mixed.begin());
  const Blob blob = merge_of(mixed);
  ASSERT_EQ(failure_of([&] { validate<Frequency>(blob); }), "");
  EXPECT_LE(errors_of(blob, rows).total, 1.02 * errors_of(merge_of(old), rows).total);
  EXPECT_LE(blob.size(), merge_of(old).size());
}

INSTANTIATE_TEST_SUITE_P(Inputs, SlidingCmsAccuracy,
                         testing::Values(Values::zipf, Values::flat, Values::few,
                                         Values::heavy_on_some_days, Values::in_runs));

}  // namespace
}  // namespace sketches::test
