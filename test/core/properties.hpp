// The laws that every family obeys. A family joins with
//
//   INSTANTIATE_TYPED_TEST_SUITE_P(Name, Laws, Model);
//
// where Model has:
//   S                          the summary
//   same_bytes                 whether the bytes depend only on the rows
//   params(random)             small parameters, so that few rows reach every form
//   coarser(params, random)    parameters that these fold to; the same ones if there are none
//   add(auto& summary, row)    calls summary.add()
//   check(view, rows)          asserts that the sketch's answers are sound for these rows
#pragma once

#include <rapidcheck.h>

#include <cstdlib>
#include <deque>

#include "arena.hpp"
#include "core/base/cpu.hpp"
#include "core/frame.hpp"
#include "support.hpp"

namespace sketches::test {

struct Row {
  uint64_t key;
  uint64_t weight;
  int64_t at;

  [[nodiscard]] uint64_t hash() const { return hash_integer(key); }
};

using Rows = std::span<const Row>;

// Few keys or many, even or skewed, light or heavy, with times that tie or spread.
inline std::vector<Row> random_rows(size_t count, Random& random) {
  const uint64_t keys = uint64_t{2} << random.below(20);
  const uint64_t heaviest = uint64_t{1} << (random.below(2) * random.below(40));
  const uint64_t span = uint64_t{1} << random.below(40);
  const bool skewed = random.below(2) == 0;
  std::vector<Row> rows(count);
  for (Row& row : rows) {
    row = {skewed ? random.zipf(keys) : random.below(keys), 1 + random.below(heaviest),
           static_cast<int64_t>(random.below(span))};
  }
  return rows;
}

template <class Model>
class Laws : public testing::Test {
 protected:
  using S = typename Model::S;
  using Params = typename S::Params;

  struct Case {
    Random random;
    Params params;
    std::vector<Row> rows;
  };

  // RapidCheck picks the seed and the number of rows, and shrinks them on a failure.
  template <class Law>
  static void for_all(size_t most_rows, Law law) {
    setenv("RC_PARAMS", "seed=1 max_success=60", /*overwrite=*/0);  // NOLINT(concurrency-mt-unsafe)
    EXPECT_TRUE(rc::check([&] {
      Random random(*rc::gen::arbitrary<uint64_t>());
      const size_t count = *rc::gen::inRange<size_t>(0, most_rows) >> random.below(5);
      Case one{Random(random.next()), Model::params(random), random_rows(count, random)};
      const int failures = failures_so_far();
      law(one);
      RC_ASSERT(failures_so_far() == failures);
    }));
  }

  static Blob built(const Params& params, Rows rows) {
    Sketch<S> sketch = sketch_of_numbers<S>(params);
    for (const Row& row : rows) Model::add(sketch.body, row);
    return blob_of(sketch);
  }

  static Blob built_by_merges(const Params& params, Rows rows, Random& random) {
    std::vector<Blob> parts;
    for (int more = random.between(1, 12); more > 0; --more) {
      const size_t count = random.below(rows.size() + 1);
      parts.push_back(built(params, rows.first(count)));
      rows = rows.subspan(count);
    }
    parts.push_back(built(params, rows));
    while (parts.size() > 1) {
      random.shuffle(parts);
      parts.front() = merged<S>(parts.front(), parts.back());
      parts.pop_back();
    }
    return parts[0];
  }

  // Some of the rows and the others: any, or those at one end of an order. Either may be very few.
  static std::pair<Rows, Rows> split(std::vector<Row>& rows, Random& random) {
    random.shuffle(rows);
    const int order = random.between(0, 3);
    if (order == 0) std::ranges::stable_sort(rows, {}, &Row::key);
    if (order == 1) std::ranges::stable_sort(rows, {}, &Row::at);
    const size_t few = random.below(rows.size() + 1) >> (random.below(2) * random.below(12));
    const size_t count = random.below(2) == 0 ? few : rows.size() - few;
    return {Rows(rows).first(count), Rows(rows).subspan(count)};
  }

  // `blob` must be a valid, sound sketch of the rows, and the very one if the family promises that.
  static void expect_sketch_of(const Blob& blob, const Params& params, Rows rows) {
    EXPECT_EQ(failure_of([&] { validate<S>(blob); }), "");
    EXPECT_TRUE(open<S>(blob).body.params() == params);
    Model::check(open<S>(blob).body, rows);
    if (Model::same_bytes) {
      EXPECT_EQ(blob, built(params, rows));
    }
  }

  // Bytes that input accepts may be of the wrong kind or size for a merge, but no later call may
  // find them damaged, nor make bytes of them that input would refuse.
  static void expect_usable(const Blob& accepted, const Blob& other) {
    EXPECT_EQ(failure_of([&] { describe<S>(accepted); }), "");
    for (const Blob& partner : {accepted, other}) {
      try {
        validate<S>(merged<S>(accepted, partner));
      } catch (const Error& error) {
        EXPECT_NE(error.cause, Cause::damaged) << error.what();
      }
    }
  }

 private:
  static int failures_so_far() {
    return testing::UnitTest::GetInstance()->current_test_info()->result()->total_part_count();
  }
};

TYPED_TEST_SUITE_P(Laws);

TYPED_TEST_P(Laws, RoundTripAndIdentity) {
  using S = typename TypeParam::S;
  this->for_all(4000, [&](auto& c) {
    const Blob blob = this->built(c.params, c.rows);
    const Blob empty = blob_of(Sketch<S>(c.params));
    this->expect_sketch_of(blob, c.params, c.rows);
    EXPECT_EQ(open<S>(blob).body.empty(), c.rows.empty());
    EXPECT_EQ(merged<S>(empty, blob), blob);
    this->expect_sketch_of(merged<S>(blob, empty), c.params, c.rows);
  });
}

TYPED_TEST_P(Laws, OrderOfRowsIsFree) {
  this->for_all(4000, [&](auto& c) {
    std::vector<Row> shuffled = c.rows;
    c.random.shuffle(shuffled);
    this->expect_sketch_of(this->built(c.params, shuffled), c.params, c.rows);
  });
}

TYPED_TEST_P(Laws, AnyMergeTreeGivesTheSketchOfAllRows) {
  this->for_all(4000, [&](auto& c) {
    this->expect_sketch_of(this->built_by_merges(c.params, c.rows, c.random), c.params, c.rows);
  });
}

TYPED_TEST_P(Laws, StoredSketchGrowsThroughEveryForm) {
  using S = typename TypeParam::S;
  this->for_all(300, [&](auto& c) {
    Sketch<S> live = sketch_of_numbers<S>(c.params);
    Blob blob = blob_of(live);
    for (const Row& row : c.rows) {
      Sketch<S> reopened(open<S>(blob));
      TypeParam::add(reopened.body, row);
      TypeParam::add(live.body, row);
      blob = blob_of(reopened);
      if (TypeParam::same_bytes) {
        ASSERT_EQ(blob, blob_of(live));
      }
    }
    this->expect_sketch_of(blob, c.params, c.rows);
  });
}

TYPED_TEST_P(Laws, UnequalSizesMergeToTheCoarser) {
  using S = typename TypeParam::S;
  this->for_all(4000, [&](auto& c) {
    const auto coarser = TypeParam::coarser(c.params, c.random);
    const size_t split = c.random.below(c.rows.size() + 1);
    const Blob fine = this->built(c.params, Rows(c.rows).first(split));
    const Blob coarse = this->built(coarser, Rows(c.rows).subspan(split));
    this->expect_sketch_of(merged<S>(fine, coarse), coarser, c.rows);
    this->expect_sketch_of(merged<S>(coarse, fine), coarser, c.rows);
  });
}

TYPED_TEST_P(Laws, MovingFrameIsTheMergeOfItsParts) {
  using S = typename TypeParam::S;
  this->for_all(3000, [&](auto& c) {
    LongLived<Frame<S>> frame;
    std::deque<Rows> parts;
    for (Rows rest = c.rows; !rest.empty();) {
      const size_t count =
          std::min(rest.size(), 1 + c.random.below(size_t{1} << c.random.below(10)));
      parts.push_back(rest.first(count));
      rest = rest.subspan(count);
      const Blob part = this->built(c.params, parts.back());
      frame.change([&](Frame<S>& own) { own.push(part); });
      for (; !parts.empty() && c.random.below(9) < 4; parts.pop_front()) {
        frame.change([](Frame<S>& own) { own.pop(); });
      }
      std::optional<Blob> total;
      frame.use_from_scratch([&](const Frame<S>& own) {
        if (const auto sketch = own.merged()) total = blob_of(*sketch);
      });
      ASSERT_EQ(total.has_value(), !parts.empty());
      if (total && c.random.below(4) == 0) {
        this->expect_sketch_of(*total, c.params, Rows(parts.front().data(), rest.data()));
      }
    }
  });
}

// Steps, combining and the final function come in any order, as under a window or a Gather.
TYPED_TEST_P(Laws, AggregateStateKeepsToItsArena) {
  this->for_all(4000, [&](auto& c) {
    AggregateState<typename TypeParam::S> state(c.params);
    for (size_t done = 0; done < c.rows.size();) {
      const size_t count =
          std::min(c.rows.size() - done, 1 + c.random.below(size_t{1} << c.random.below(11)));
      const Rows part = Rows(c.rows).subspan(done, count);
      done += count;
      if (c.random.below(3) == 0) {
        state.merge(this->built(c.params, part));
      } else {
        for (const Row& row : part) TypeParam::add(state, row);
      }
      const Blob so_far = state.encoded();
      ASSERT_EQ(state.encoded(), so_far);
    }
    this->expect_sketch_of(state.encoded(), c.params, c.rows);
  });
}

TYPED_TEST_P(Laws, PortableCodeGivesTheSameBytes) {
  if (!use_avx2) GTEST_SKIP() << "this processor runs only the portable code";
  this->for_all(4000, [&](auto& c) {
    const auto halves_merged = [&] {
      const size_t half = c.rows.size() / 2;
      return merged<typename TypeParam::S>(this->built(c.params, Rows(c.rows).first(half)),
                                           this->built(c.params, Rows(c.rows).subspan(half)));
    };
    const Blob best = halves_merged();
    use_avx2 = false;
    const Blob portable = halves_merged();
    use_avx2 = true;
    EXPECT_EQ(portable, best);
  });
}

TYPED_TEST_P(Laws, DamageIsRefused) {
  using S = typename TypeParam::S;
  this->for_all(1000, [&](auto& c) {
    const Blob sound = this->built(c.params, c.rows);
    const auto is_refused = [](const Blob& blob) {
      return !failure_of([&] { validate<S>(blob); }).empty();
    };
    for (int trial = 0; trial < 10; ++trial) {
      Blob flipped = sound;
      flipped[c.random.below(sound.size())] ^= 1U << c.random.below(8);
      EXPECT_TRUE(is_refused(flipped));

      // With a matching checksum a flip may make another sound sketch, but a cut never does.
      reseal(flipped);
      if (!is_refused(flipped)) this->expect_usable(flipped, sound);
      Blob cut(sound.begin(), sound.begin() + c.random.below(sound.size()));
      EXPECT_TRUE(is_refused(cut));
      if (cut.size() >= checksum_bytes) reseal(cut);
      EXPECT_TRUE(is_refused(cut));
    }
  });
}

REGISTER_TYPED_TEST_SUITE_P(Laws, RoundTripAndIdentity, OrderOfRowsIsFree,
                            AnyMergeTreeGivesTheSketchOfAllRows, StoredSketchGrowsThroughEveryForm,
                            UnequalSizesMergeToTheCoarser, MovingFrameIsTheMergeOfItsParts,
                            AggregateStateKeepsToItsArena, PortableCodeGivesTheSameBytes,
                            DamageIsRefused);

}  // namespace sketches::test
