#include "core/classic/estimate.hpp"
#include "core/classic/storage_spec.hpp"
#include "properties.hpp"

namespace sketches::test {
namespace {

using classic::Census;
using classic::Shape;

uint64_t classic_hash(uint64_t key) { return hash_integer<ClassicHll::Hash>(key); }

// Bit by bit, to share nothing with the code under test.
void add_plainly(uint64_t hash, Shape shape, Vector<uint8_t>& registers) {
  int rank = 1;
  while (shape.log2m + rank <= 64 && (hash >> (shape.log2m + rank - 1)) % 2 == 0) ++rank;
  if (shape.log2m + rank > 64) return;
  uint8_t& own = registers[hash % registers.size()];
  own = std::max<int>(own, std::min(rank, (1 << shape.regwidth) - 1));
}

Census census_of(Shape shape, Bytes registers) {
  Census census{shape};
  for (const uint8_t rank : registers) ++census.at_rank.at(rank);
  return census;
}

Blob blob_of_body(ClassicHll body) {
  return blob_of(Sketch<ClassicHll>(std::move(body), scalar_kind(KindCode::none)));
}

Blob imported(const Blob& bytes) { return blob_of_body(classic::import_spec(bytes)); }

Blob exported(const ClassicHll::View& sketch, classic::Cutoffs cutoffs = {}) {
  Buffer out;
  classic::export_spec(sketch, cutoffs, out);
  return {out.bytes().begin(), out.bytes().end()};
}

struct ClassicModel {
  using S = ClassicHll;
  static constexpr bool same_bytes = true;
  static Shape params(Random& random) { return {random.between(4, 12), random.between(1, 8)}; }
  static Shape coarser(Shape shape, Random& random) {
    return {random.between(4, shape.log2m), random.between(1, shape.regwidth)};
  }
  // Some get ranks that would take billions of values, and don't fit in four bits.
  static uint64_t hash_of(const Row& row) {
    const uint64_t hash = classic_hash(row.key);
    return row.key % 16 != 0 ? hash : (hash & ~(low_mask(row.key / 16 % 48) << 12)) | 1ULL << 63;
  }
  static void add(auto& sketch, const Row& row) { sketch.add(hash_of(row)); }
  static void check(const ClassicHll::View& view, Rows rows) {
    const Shape shape = view.params();
    Vector<uint8_t> registers(shape.registers());
    for (const Row& row : rows) add_plainly(hash_of(row), shape, registers);
    EXPECT_EQ(view.unpacked(), registers);
    EXPECT_EQ(view.census().at_rank, census_of(shape, registers).at_rank);
    if (!classic::is_saturated(view.census())) {
      EXPECT_EQ(view.count(), nearest_count(classic::estimate(view.census())));
    }
    for (const bool sparseon : {false, true}) {
      const Blob again = imported(exported(view, {.sparseon = sparseon}));
      EXPECT_EQ(open<ClassicHll>(again).body.unpacked(), registers);
    }
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(ClassicHll, Laws, ClassicModel);

struct Trials {
  double bias = 0;
  double error = 0;  // the root of the mean square
  double stated_error = 0;
  double covered = 0;
};

// Past a few values a register, each is drawn from its distribution, which is far quicker.
Census random_census(Shape shape, uint64_t values, Random& random) {
  Vector<uint8_t> registers(shape.registers());
  const double load = static_cast<double>(values) / shape.registers();
  if (load < 64) {
    for (uint64_t i = 0; i < values; ++i) add_plainly(random.next(), shape, registers);
  } else {
    for (uint8_t& rank : registers) {
      rank = static_cast<uint8_t>(std::clamp<double>(
          std::ceil(std::log2(load / -std::log(random.unit()))), 0, shape.top_rank()));
    }
  }
  return census_of(shape, registers);
}

Trials trials_of(Shape shape, uint64_t values, int count) {
  Random random(values);
  const auto truth = static_cast<double>(values);
  Trials all;
  for (int trial = 0; trial < count; ++trial) {
    const Census census = random_census(shape, values, random);
    const Bounds bounds = classic::bounds(census, Confidence(0.95));
    const auto exact = static_cast<int64_t>(values);
    all.covered += bounds.low <= exact && exact <= bounds.high ? 1.0 / count : 0;
    if (classic::is_saturated(census)) continue;
    const double miss = classic::estimate(census) / truth - 1;
    all.bias += miss / count;
    all.error += miss * miss / count;
    all.stated_error += classic::relative_standard_error(census) / count;
  }
  all.error = std::sqrt(all.error);
  return all;
}

// 2.5 values a register is where the textbook estimator changes its formula, and is 2% off.
TEST(ClassicHll, CountsAreUnbiasedAndBoundsHoldAtEverySize) {
  for (const auto& [log2m, count] : {std::pair(4, 10000), {7, 2000}, {11, 400}}) {
    for (const double load : {0.01, 0.032, 0.1, 0.24, 0.5, 1.0, 2.5, 5.0, 100.0, 3e4, 1e8}) {
      const auto values = static_cast<uint64_t>(std::ceil(std::ldexp(load, log2m)));
      SCOPED_TRACE(testing::Message() << "log2m " << log2m << ", values " << values);
      const Trials trials = trials_of({log2m, 5}, values, count);
      EXPECT_NEAR(trials.bias, 0, 4 * trials.error / std::sqrt(count) + 0.15 / (1 << log2m));
      EXPECT_LT(trials.error, 1.2 / std::sqrt(1 << log2m));
      EXPECT_GT(trials.covered, 0.945 - 3 * std::sqrt(0.95 * 0.05 / count));
      if (load < 0.5) continue;
      EXPECT_NEAR(trials.stated_error / trials.error, 1, 0.15);
      EXPECT_LT(trials.covered, 0.985);
    }
  }
}

TEST(ClassicHll, NarrowRegistersCountUntilTheyAreFull) {
  for (const int regwidth : {1, 2, 3, 4}) {
    const Shape shape{8, regwidth};
    const double full = std::ldexp(256, static_cast<int>(shape.top_rank()) - 1);
    for (const double share : {0.3, 1.0, 2.0, 3.0, 5.0, 6.5, 8.0, 12.0}) {
      SCOPED_TRACE(testing::Message() << "regwidth " << regwidth << ", " << share);
      const Trials trials = trials_of(shape, static_cast<uint64_t>(share * full), 600);
      EXPECT_GT(trials.covered, 0.92);
      if (share <= 3) {
        EXPECT_NEAR(trials.bias, 0, 0.015);
      }
    }
  }
}

TEST(ClassicHll, FullRegistersGiveNoCount) {
  Census census{{4, 2}};
  census.at_rank[3] = 16;
  EXPECT_EQ(failure_of([&] { classic::estimate(census); }),
            "the count is past what registers of width 2 can tell");
  EXPECT_EQ(classic::bounds(census, Confidence(0.95)).high, max_count);
}

// The first is the specification's own example.
TEST(ClassicHll, ReadsAndWritesTheSpecification) {
  const Blob sparse{0x13, 0xab, 0x7f, 0x01, 0x63, 0x44, 0xb4, 0xc0};
  ClassicHll expected({11, 6});
  expected.raise({11, 6});
  expected.raise({1099, 19});
  const Blob ours = blob_of_body(expected);
  EXPECT_EQ(imported(sparse), ours);
  EXPECT_EQ(exported(open<ClassicHll>(ours).body), sparse);

  const Blob full{0x14, 0x24, 0x03, 0b00011011, 0, 0, 0b11000001};
  const Blob narrow = imported(full);
  EXPECT_EQ(open<ClassicHll>(narrow).body.unpacked(),
            Vector<uint8_t>({0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 1}));
  EXPECT_EQ(exported(open<ClassicHll>(narrow).body, {.expthresh = 4, .sparseon = false}), full);

  ClassicHll one({11, 5});
  EXPECT_EQ(imported({0x11, 0x8b, 0x7f}), blob_of_body(one));
  one.add(0x8102030405060708);
  EXPECT_EQ(imported({0x12, 0x8b, 0x7f, 0x81, 2, 3, 4, 5, 6, 7, 8}), blob_of_body(one));
}

TEST(ClassicHll, PaddingAsLongAsAnEntryClearsNothing) {
  const Blob padded = imported({0x13, 0x04, 0x40, 0b00001000, 0b11000000});
  EXPECT_EQ(open<ClassicHll>(padded).body.census().at_rank[1], 2U);
  EXPECT_EQ(exported(open<ClassicHll>(padded).body), Blob({0x14, 0x04, 0x7f, 0b11000000, 0}));
}

TEST(ClassicHll, ImportNamesWhatIsWrong) {
  const std::string foreign = "these bytes are not a value of postgresql-hll";
  const std::string length = "damaged sketch: its length does not fit its form";
  for (const auto& [bytes, message] : std::vector<std::pair<Blob, std::string>>{
           {{0x11, 0x8b}, foreign},
           {{0x21, 0x8b, 0x7f}, foreign},
           {{0x15, 0x8b, 0x7f}, foreign},
           {{0x10, 0x8b, 0x7f}, "an undefined value of postgresql-hll stands for no set"},
           {{0x11, 0x92, 0x7f}, "log2m must be between 4 and 17, not 18"},
           {{0x11, 0x83, 0x7f}, "log2m must be between 4 and 17, not 3"},
           {{0x11, 0x8b, 0x7f, 0}, length},
           {{0x12, 0x8b, 0x7f, 1, 2, 3, 4, 5, 6, 7}, length},
           {{0x13, 0x8b, 0x7f, 1, 2, 3}, length},
           {{0x14, 0x04, 0x7f, 1, 2, 3}, length},
           {{0x13, 0xe8, 0x7f, 1, 57},
            "damaged sketch: a register is higher than a hash can make it"}}) {
    EXPECT_EQ(failure_of([&input = bytes] { classic::import_spec(input); }), message);
  }
}

}  // namespace
}  // namespace sketches::test
