// The golden sketches, built and asked as test/golden/recipes.sql does it.
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "core/bloom/estimate.hpp"
#include "core/classic/classic_hll.hpp"
#include "core/classic/estimate.hpp"
#include "core/cms/cms.hpp"
#include "core/hll/estimate.hpp"
#include "core/quantile/distribution.hpp"
#include "core/set/set.hpp"
#include "core/sliding/distinct.hpp"
#include "core/sliding/frequency.hpp"
#include "core/sliding/minmax.hpp"
#include "core/sliding/sum.hpp"
#include "core/theta/estimate.hpp"
#include "core/topk/topk.hpp"
#include "core/topk_distinct/estimate.hpp"
#include "core/topk_distinct/topk_distinct.hpp"
#include "support.hpp"

namespace sketches::test {
namespace {

using Numbers = std::vector<double>;

struct Golden {
  std::string name;
  std::string type;
  Numbers parameters;
  int64_t count;
  int64_t modulus;
  double scale;
  std::string clock;
  int64_t kept;
  Numbers answers;
  Blob bytes;

  // Only the server can turn SQL values into bytes, so these have no rows to be built from.
  [[nodiscard]] bool is_of_a_kind() const { return name.starts_with("of "); }
  [[nodiscard]] sliding::Moment moment(int64_t tick) const {
    return {clock == "time" ? sliding::Clock::time : sliding::Clock::position, tick};
  }
  [[nodiscard]] sliding::Moment cutoff(int64_t ticks) const { return moment(100 * count - ticks); }
};

// "{1,2.5}"
Numbers numbers_of(const std::string& array) {
  Numbers numbers;
  std::istringstream items(array.substr(1, array.size() - 2));
  for (std::string item; std::getline(items, item, ',');) {
    numbers.push_back(std::strtod(item.c_str(), nullptr));
  }
  return numbers;
}

Golden parsed(const std::string& line) {
  std::istringstream fields(line);
  const auto next = [&] {
    std::string field;
    std::getline(fields, field, '\t');
    return field;
  };
  Golden golden{next(),
                next(),
                numbers_of(next()),
                std::stoll(next()),
                std::stoll(next()),
                std::strtod(next().c_str(), nullptr),
                next(),
                std::stoll(next()),
                numbers_of(next()),
                {}};
  const std::string hex = next();
  for (size_t i = 0; i < hex.size(); i += 2) {
    golden.bytes.push_back(std::stoi(hex.substr(i, 2), nullptr, 16));
  }
  return golden;
}

std::vector<Golden> goldens_of(Family family) {
  std::vector<Golden> goldens;
  for (const auto& entry : std::filesystem::directory_iterator("test/golden")) {
    if (entry.path().extension() != ".tsv") continue;
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      Golden golden = parsed(line);
      if ("sketch_" + golden.type == type_name(family)) goldens.push_back(std::move(golden));
    }
  }
  return goldens;
}

void add_ticks(Quantile& sketch, const std::string& type, double ticks) {
  if (type == "position") return sketch.add(ticks);
  if (type == "interval") return sketch.add({KindCode::interval, key_of(ticks)});
  const std::map<std::string, KindCode> points{{"date", KindCode::date},
                                               {"timestamp", KindCode::timestamp},
                                               {"timestamptz", KindCode::timestamptz}};
  sketch.add({points.at(type), static_cast<int64_t>(ticks)});
}

void add_member(Set& set, const std::string& type, int64_t number) {
  if (type == "position") return set.add(Set::Value(number));
  if (type == "text") return set.add(Set::Value(bytes_of("/page/" + std::to_string(number))));
  std::array<uint8_t, set::Uuid::bytes> uuid{};
  set::Uuid{static_cast<uint64_t>(number / 1000), static_cast<uint64_t>(number)}.write(uuid.data());
  set.add(Set::Value(uuid));
}

template <Summary S>
void add_row(S& sketch, const Golden& golden, int64_t i) {
  const int64_t v = i * i % golden.modulus;
  [[maybe_unused]] const double x = static_cast<double>(v - 50) * golden.scale;
  [[maybe_unused]] const auto weight = static_cast<uint64_t>(golden.scale);
  [[maybe_unused]] const sliding::Moment at = golden.moment(100 * i);
  if constexpr (std::same_as<S, Hll> || std::same_as<S, Bloom> || std::same_as<S, Theta> ||
                std::same_as<S, ClassicHll>) {
    sketch.add(hash_integer<typename S::Hash>(v));
  } else if constexpr (std::same_as<S, Cms>) {
    sketch.add(hash_integer(v), weight);
  } else if constexpr (std::same_as<S, TopK>) {
    sketch.add(std::bit_cast<std::array<uint8_t, 8>>(little_endian(v)), weight);
  } else if constexpr (std::same_as<S, TopKDistinct>) {
    const auto item = static_cast<int64_t>(golden.scale) / i;
    sketch.add(std::bit_cast<std::array<uint8_t, 8>>(little_endian(item)), hash_integer(v));
  } else if constexpr (std::same_as<S, Set>) {
    add_member(sketch, golden.clock, (v - 50) * static_cast<int64_t>(weight));
  } else if constexpr (std::same_as<S, Quantile>) {
    add_ticks(sketch, golden.clock, x);
  } else if constexpr (std::same_as<S, sliding::Sum>) {
    sketch.add(weight == 0 ? 1 : v * weight, at);
  } else if constexpr (std::same_as<S, sliding::MinMax>) {
    sketch.add(x, at);
  } else {
    sketch.add(hash_integer(v), at);
  }
}

template <Summary S>
Blob built(const Golden& golden) {
  std::array<double, S::Params::ranges.size()> numbers{};
  for (size_t i = 0; i < golden.parameters.size(); ++i) numbers.at(i) = golden.parameters[i];
  const auto params =
      golden.parameters.empty() ? typename S::Params() : std::apply(S::Params::from, numbers);
  Sketch<S> sketch = golden.count > 0 ? sketch_of_numbers<S>(params) : Sketch<S>(params);
  if (std::same_as<S, Set> && golden.clock != "position")
    sketch.kind = scalar_kind(golden.clock == "text" ? KindCode::string : KindCode::uuid);
  for (int64_t i = 1; i <= golden.count; ++i) add_row(sketch.body, golden, i);
  if constexpr (requires { sketch.body.trim(golden.cutoff(0)); }) {
    if (golden.kept > 0) sketch.body.trim(golden.cutoff(golden.kept));
  } else {
    EXPECT_EQ(golden.kept, 0) << "a trimmed golden of a family with no trim()";
  }
  return blob_of(sketch);
}

Numbers numbers(auto... number) { return {static_cast<double>(number)...}; }

Numbers answers(const Hll::View& sketch, sliding::Moment /*cutoff*/) {
  const Bounds bounds = hll::bounds(sketch.counts(), Confidence(0.95));
  return numbers(nearest_count(hll::estimate(sketch.counts())), bounds.low, bounds.high);
}

Numbers answers(const Cms::View& sketch, sliding::Moment /*cutoff*/) {
  const auto count = [&](int64_t v) { return sketch.count(hash_integer(v)); };
  return numbers(sketch.total(), count(1), count(2), count(4));
}

Numbers answers(const Bloom::View& filter, sliding::Moment /*cutoff*/) {
  int contained = 0;
  for (int64_t v = 1; v <= 5000; ++v) contained += filter.contains(hash_integer(v)) ? 1 : 0;
  return numbers(nearest_count(bloom::count(filter)), contained);
}

Numbers answers(const TopK::View& sketch, sliding::Moment /*cutoff*/) {
  uint64_t lows = 0;
  uint64_t highs = 0;
  sketch.for_each_item(5, [&](const TopK::Item& item) {
    lows += item.low;
    highs += item.high;
  });
  return sketch.empty() ? numbers(0) : numbers(sketch.total(), lows, highs);
}

Numbers answers(const TopKDistinct::View& sketch, sliding::Moment /*cutoff*/) {
  if (sketch.empty()) return {};
  Estimate sum;
  for (const auto& [value, count] : top_items(sketch, 5, Confidence(0.95))) {
    sum = {sum.value + count.value,
           {sum.bounds.low + count.bounds.low, sum.bounds.high + count.bounds.high}};
  }
  return numbers(sum.value, sum.bounds.low, sum.bounds.high);
}

Numbers answers(const Quantile::View& sketch, sliding::Moment /*cutoff*/) {
  if (sketch.empty()) return numbers(0);
  const quantile::Distribution all(sketch);
  const auto at = [&](double fraction) {
    const quantile::Key key = all.at(fraction).value;
    if (!all.scale().is_of_points()) return value_of(key);
    return static_cast<double>(key) * (all.scale().is_finite(key) ? 1 : HUGE_VAL);
  };
  return numbers(all.total(), at(0), at(0.25), at(0.75), at(1));
}

Numbers answers(const ClassicHll::View& sketch, sliding::Moment /*cutoff*/) {
  const Bounds bounds = classic::bounds(sketch.census(), Confidence(0.95));
  return numbers(sketch.count(), bounds.low, bounds.high);
}

Numbers answers(const Theta::View& sketch, sliding::Moment /*cutoff*/) {
  const Bounds bounds = theta::bounds(sketch, Confidence(0.95));
  return numbers(theta::count(sketch), bounds.low, bounds.high);
}

Numbers answers(const Set::View& set, sliding::Moment /*cutoff*/) { return numbers(set.size()); }

Numbers answers(const sliding::Sum::View& sketch, sliding::Moment cutoff) {
  return numbers(sketch.count(cutoff).value, sketch.sum(cutoff).value);
}

Numbers answers(const sliding::MinMax::View& sketch, sliding::Moment cutoff) {
  if (sketch.empty()) return {};
  return numbers(sketch.min(cutoff).value().value.value(),
                 sketch.max(cutoff).value().value.value());
}

Numbers answers(const sliding::Distinct::View& sketch, sliding::Moment cutoff) {
  return numbers(sketch.count(cutoff));
}

Numbers answers(const sliding::Frequency::View& sketch, sliding::Moment cutoff) {
  const auto count = [&](int64_t v) { return sketch.count(hash_integer(v), cutoff); };
  return numbers(count(1), count(3));
}

template <Summary S>
Numbers answers_of(const Blob& bytes, const Golden& golden) {
  return answers(open<S>(bytes).body, golden.cutoff(50 * golden.count));
}

template <class S>
class Goldens : public testing::Test {};
using Families =
    testing::Types<Hll, Cms, Bloom, TopK, TopKDistinct, Quantile, Theta, ClassicHll, Set,
                   sliding::Sum, sliding::MinMax, sliding::Distinct, sliding::Frequency>;
TYPED_TEST_SUITE(Goldens, Families, );

TYPED_TEST(Goldens, OpenAndAnswerTheSame) {
  const std::vector<Golden> goldens = goldens_of(TypeParam::traits.family);
  EXPECT_GE(goldens.size(), 3U);
  for (const Golden& golden : goldens) {
    SCOPED_TRACE(golden.name);
    ASSERT_EQ(failure_of([&] { validate<TypeParam>(golden.bytes); }), "");
    EXPECT_EQ(answers_of<TypeParam>(golden.bytes, golden), golden.answers);
  }
}

TYPED_TEST(Goldens, EqualOrMergeWithFreshOnes) {
  using S = TypeParam;
  constexpr bool bytes_may_vary = std::same_as<S, TopK> || std::same_as<S, sliding::Sum> ||
                                  std::same_as<S, sliding::MinMax> ||
                                  std::same_as<S, sliding::Frequency>;
  for (const Golden& golden : goldens_of(S::traits.family)) {
    SCOPED_TRACE(golden.name);
    // The bytes of an intersection aren't promised, and an import has no rows, so they merge with
    // themselves.
    const bool is_derived = golden.name.starts_with("intersection") || golden.name == "imported";
    const Blob fresh = is_derived ? golden.bytes : built<S>(golden);
    if (!bytes_may_vary && !golden.is_of_a_kind() && golden.name != "approximate") {
      EXPECT_EQ(fresh, golden.bytes);
    }
    const Blob both = merged<S>(golden.bytes, fresh);
    ASSERT_EQ(failure_of([&] { validate<S>(both); }), "");
    // The same rows again double a count, and leave a set or an extreme as it was.
    constexpr bool is_a_set =
        std::same_as<S, Hll> || std::same_as<S, Bloom> || std::same_as<S, Theta> ||
        std::same_as<S, ClassicHll> || std::same_as<S, Set> || std::same_as<S, TopKDistinct> ||
        std::same_as<S, sliding::Distinct> || std::same_as<S, sliding::MinMax>;
    if (golden.answers.empty()) continue;
    const double expected = golden.answers[0] * (is_a_set || golden.is_of_a_kind() ? 1 : 2);
    double epsilon = bytes_may_vary && !std::same_as<S, TopK> ? golden.parameters.back() : 0;
    if (golden.name.starts_with("by share")) epsilon = 0.2;
    EXPECT_NEAR(answers_of<S>(both, golden).at(0), expected, std::abs(expected) * epsilon);
  }
}

template <Summary S>
void expect_hashes_as_stored() {
  std::map<std::string, Blob> hashed;
  for (const Golden& golden : goldens_of(S::traits.family)) hashed[golden.name] = golden.bytes;
  int kinds = 0;
  for (const Golden& golden : goldens_of(Family::topk)) {
    if (!golden.is_of_a_kind()) continue;
    const Stored<TopK> values = open<TopK>(golden.bytes);
    Sketch<S> fresh(S(typename S::Params()), values.kind);
    values.body.for_each_item(
        SIZE_MAX, [&](const TopK::Item& item) { fresh.body.add(S::Hash::of(item.value)); });
    EXPECT_EQ(blob_of(fresh), hashed.at(golden.name)) << golden.name;
    kinds |= 1 << static_cast<int>(code_of(values.kind));
  }
  EXPECT_EQ(kinds, (2 << static_cast<int>(KindCode::row)) - 2) << "a kind has no golden";
}

// Covers every length for which XXH3 has code of its own, on each processor.
TEST(Goldens, CanonicalBytesHashAsTheyDid) {
  expect_hashes_as_stored<Hll>();
  expect_hashes_as_stored<Theta>();
}

}  // namespace
}  // namespace sketches::test
