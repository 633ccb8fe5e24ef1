#include <map>

#include "core/sliding/frequency.hpp"
#include "sliding_support.hpp"

namespace sketches::test {
namespace {

using sliding::Frequency;
using sliding::Moment;

std::map<uint64_t, int64_t> counts_by_hash(Rows rows) {
  std::map<uint64_t, int64_t> counts;
  for (const Row& row : rows) ++counts[row.hash()];
  return counts;
}

struct FrequencyModel : EverySpan<FrequencyModel> {
  using S = Frequency;
  static constexpr bool same_bytes = false;
  static Frequency::Params params(Random& random) {
    const cms::Shape shape{random.between(0, 6), random.between(1, 4)};
    if (random.below(2) == 0) return {.shape = shape};
    return {shape, 0.5 / random.between(1, 10), false};
  }
  static Frequency::Params coarser(Frequency::Params params, Random& random) {
    return {{random.between(0, params.shape.width_bits), random.between(1, params.shape.depth)},
            std::min(0.5, params.epsilon * random.between(1, params.is_by_share ? 30 : 3)),
            params.is_by_share || random.below(3) == 0};
  }
  static void add(auto& sketch, const Row& row) { sketch.add(row.hash(), position(row.at)); }

  // What a plain Count-Min of the rows gives.
  static int64_t counter(const Frequency::View& view, uint64_t hash, Rows rows) {
    const cms::Shape shape = view.params().shape;
    int64_t least = INT64_MAX;
    for (int row = 0; row < shape.depth; ++row) {
      least = std::min(least, std::count_if(rows.begin(), rows.end(), [&](const Row& other) {
                         return shape.cell(other.hash(), row) == shape.cell(hash, row);
                       }));
    }
    return least;
  }

  static double most_answer(const Frequency::View& view, uint64_t hash, Rows rows, double epsilon) {
    return double(counter(view, hash, rows)) * (1 + epsilon) +
           double(rows.size()) * view.params().span_epsilon() * (1 + view.params().epsilon);
  }

  // An answer lies between the truth and that counter, plus the blur.
  static void check_span(const Frequency::View& view, Moment cutoff, Rows rows) {
    for (const uint64_t key : {uint64_t{1}, rows.empty() ? 0 : rows.back().key}) {
      const uint64_t hash = hash_integer(key);
      const int64_t truth =
          std::count_if(rows.begin(), rows.end(), [&](const Row& row) { return row.key == key; });
      const Bounds bounds = view.bounds(hash, cutoff, Confidence(1 - 1e-9));
      EXPECT_EQ(view.count(hash, cutoff), bounds.high);
      EXPECT_LE(bounds.low, truth);
      EXPECT_GE(bounds.high, truth);
      const double others = double(counter(view, hash, rows) - truth);
      EXPECT_LE(double(bounds.high),
                most_answer(view, hash, rows, view.params().epsilon) +
                    others * (view.params().exact_form_epsilon() - view.params().epsilon));
    }
  }

  static bool check_past_span(const Frequency::View& view, sliding::Span span, Rows rows) {
    const uint64_t hash = rows.empty() ? hash_integer(0) : rows.back().hash();
    const int64_t truth = counts_by_hash(rows)[hash];
    const Bounds bounds = view.bounds(hash, span, Confidence(1 - 1e-9));
    EXPECT_LE(bounds.low, truth);
    EXPECT_GE(bounds.high, truth);
    return is_answered([&] {
      const int64_t count = view.count(hash, span);
      EXPECT_EQ(count, bounds.high);
      const Frequency::Params params = view.params();
      EXPECT_LE(double(count), most_answer(view, hash, rows, params.exact_form_epsilon()));
    });
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(SlidingCms, Laws, FrequencyModel);

TEST(SlidingCms, FewValuesDoNotCollide) {
  Random random(1);
  std::vector<Row> rows = stream(2000, Pace::random, random);
  for (Row& row : rows) row.key %= 512;
  const Blob blob = sketch_of<FrequencyModel>(rows);
  for (const auto& [hash, truth] : counts_by_hash(rows)) {
    const Bounds bounds = open<Frequency>(blob).body.bounds(hash, position(0), Confidence(0.95));
    EXPECT_EQ(std::pair(bounds.low, bounds.high), std::pair(truth, truth));
  }
}

TEST(SlidingCms, BoundsCoverCollisionsAndBuckets) {
  for (const bool skewed : {false, true}) {
    Random random(2);
    std::vector<Row> rows = stream(50'000, Pace::bursts, random);
    for (Row& row : rows) row.key = skewed ? random.zipf(3000) : random.below(3000);
    random.shuffle(rows);
    const Blob blob = merge_of_parts<FrequencyModel>(rows, 8);
    for_spans(rows, 4, [&](Moment cutoff, Rows span) {
      const auto counts = counts_by_hash(span);
      size_t missed = 0;
      for (const auto& [hash, truth] : counts) {
        const Bounds bounds = open<Frequency>(blob).body.bounds(hash, cutoff, Confidence(0.95));
        EXPECT_GE(bounds.high, truth);
        missed += bounds.low > truth ? 1 : 0;
      }
      EXPECT_LE(missed, counts.size() / 20);
    });
  }
}

TEST(SlidingCms, PastSpansHoldOrAreRefused) {
  expect_past_spans_to_hold_or_be_refused<FrequencyModel>();
}

TEST(SlidingCms, TheStateIsAFewTimesTheStoredSize) {
  expect_state_to_be_at_most<FrequencyModel>(12, 300'000);
}

// More grids than wait at once, of unequal sizes and both formats, among single events.
TEST(SlidingCms, ManyUnequalPartsMergeInOneState) {
  for (uint64_t seed = 0; seed < 12; ++seed) {
    Random random(seed);
    std::vector<Row> rows = stream(8000, paces.at(seed % paces.size()), random);
    for (Row& row : rows) row.key = random.zipf(300);
    if (seed % 2 == 0) random.shuffle(rows);
    auto all = sketch_of_numbers<Frequency>();
    for (size_t start = 0; start < rows.size(); start += 80) {
      const cms::Shape shape{random.between(start < 4000 ? 4 : 3, 5), random.between(2, 3)};
      const auto params = random.below(4) > 0 ? Frequency::Params{.shape = shape}
                                              : Frequency::Params{shape, 0.05, false};
      all.merge(open<Frequency>(sketch_of<FrequencyModel>(Rows(rows).subspan(start, 79), params)));
      FrequencyModel::add(all.body, rows[start + 79]);
    }
    const Blob blob = blob_of(all);
    ASSERT_EQ(failure_of([&] { validate<Frequency>(blob); }), "");
    FrequencyModel::check(open<Frequency>(blob).body, rows);
  }
}

TEST(SlidingCms, AnEpsilonKeepsTheFirstFormat) {
  Random random(1);
  const std::vector<Row> rows = stream(2000, Pace::random, random);
  const Blob with_epsilon = sketch_of<FrequencyModel>(rows, Frequency::Params::from(512, 3, 0.2));
  EXPECT_EQ(merged<Frequency>(with_epsilon, with_epsilon)[version_offset], 1);
  const Blob mixed = merged<Frequency>(with_epsilon, sketch_of<FrequencyModel>(rows));
  EXPECT_EQ(mixed[version_offset], 2);
  EXPECT_TRUE(open<Frequency>(mixed).body.params() == (Frequency::Params{{9, 3}, 0.2, true}));
}

TEST(SlidingCms, PackedBucketsOfEverySizeReadBack) {
  std::vector<uint64_t> numbers{0, UINT64_MAX};
  for (int bit = 0; bit < 64; ++bit) {
    numbers.insert(numbers.end(), {uint64_t{1} << bit, (uint64_t{1} << bit) | low_mask(bit)});
  }
  for (const uint64_t gap : numbers) {
    for (const uint64_t weight : std::span(numbers).subspan(1)) {
      const auto level = static_cast<int>((gap ^ weight) % 64);
      Buffer out;
      sliding::write_packed({level, gap, weight}, out);
      out.put<uint64_t>(UINT64_MAX);
      Reader reader(out.bytes());
      const sliding::StoredBucket read = sliding::read_packed(word_at(out.bytes(), 0), reader);
      ASSERT_EQ(std::tuple(read.level, read.gap, read.weight, reader.rest().size()),
                std::tuple(level, gap, weight, sizeof(uint64_t)));
    }
  }
}

// With room for the rounding of malloc, which counts in a build without ASan.
TEST(SlidingCms, TinyGroupsAreCheap) { expect_three_events_to_take<FrequencyModel>(900); }

TEST(SlidingCms, TrimmingKeepsLaterSpans) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    expect_trimming_to_keep_later_spans<FrequencyModel>(seed);
  }
}

}  // namespace
}  // namespace sketches::test
