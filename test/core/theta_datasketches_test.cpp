// Import and export, against bytes that DataSketches wrote. test/golden/datasketches describes
// them.
#include <fstream>

#include "core/theta/datasketches.hpp"
#include "theta_support.hpp"

namespace sketches::test {
namespace {

struct Written {
  std::string name;
  std::string values;
  uint64_t first = 0;
  uint64_t count = 0;
  double estimate = 0;
  Blob bytes;
};

std::vector<Written> all_written() {
  std::vector<Written> all;
  std::ifstream file("test/golden/datasketches/theta.tsv");
  std::string hex;
  for (Written one; std::getline(file >> std::ws, one.name, '\t') &&
                    file >> one.values >> one.first >> one.count >> one.estimate >> hex;) {
    one.bytes.clear();
    for (size_t i = 0; i < hex.size(); i += 2) {
      one.bytes.push_back(std::stoi(hex.substr(i, 2), nullptr, 16));
    }
    all.push_back(one);
  }
  return all;
}

Blob written(std::string_view name) {
  for (const Written& one : all_written()) {
    if (one.name == name) return one.bytes;
  }
  throw std::out_of_range(std::string(name));
}

Blob imported(const Blob& compact) {
  return blob_of(Sketch<Theta>(theta::import_compact(compact), scalar_kind(KindCode::none)));
}

Blob exported(const Blob& sketch) {
  Buffer compact;
  theta::export_compact(theta_view(sketch), compact);
  return {compact.bytes().begin(), compact.bytes().end()};
}

uint64_t hash_of_value(const Written& one, uint64_t i) {
  if (one.values == "bigint") return theta_hash(i);
  std::string text;
  while (text.size() < i) text += "0123456789";
  return Theta::Hash::of(bytes_of(text).first(i));
}

TEST(ThetaDataSketches, ImportHasOurHashesAndTheirEstimate) {
  const std::vector<Written> all = all_written();
  EXPECT_GE(all.size(), 15U);
  for (const Written& one : all) {
    if (one.name.starts_with("refused")) continue;
    SCOPED_TRACE(one.name);
    const Blob sketch = imported(one.bytes);
    EXPECT_EQ(failure_of([&] { validate<Theta>(sketch); }), "");
    EXPECT_EQ(theta::count(theta_view(sketch)), std::llround(one.estimate));
    const theta::Sample sample = theta_view(sketch).sample();
    theta::Hashes expected;
    for (uint64_t i = one.first; i < one.first + one.count; ++i) {
      const uint64_t hash = hash_of_value(one, i) >> 1;
      if (hash < sample.theta) expected.push_back(hash);
    }
    std::ranges::sort(expected);
    EXPECT_EQ(sample.hashes, expected);
  }
}

TEST(ThetaDataSketches, ExportIsWhatTheyWrite) {
  for (const char* name : {"empty", "single", "exact", "sampled", "no hash left"}) {
    EXPECT_EQ(exported(imported(written(name))), written(name)) << name;
  }
  EXPECT_EQ(exported(theta_of_range(1, 100, 8)), written("exact"));
  EXPECT_EQ(exported(theta_of_range(1, 5000, 6)), written("trimmed"));
}

// Other writers leave the seed hash of an empty sketch out, and mark a single item.
TEST(ThetaDataSketches, ReadsTheVariantsOfTheHead) {
  EXPECT_TRUE(theta_view(imported({1, 3, 3, 0, 0, 0x1e, 0, 0})).empty());
  Blob single = written("single");
  single[5] |= 0x20;
  EXPECT_EQ(imported(single), imported(written("single")));
  Blob older = written("sampled");
  older[1] = 2;
  EXPECT_EQ(imported(older), imported(written("sampled")));
}

TEST(ThetaDataSketches, ImportKeepsEveryHash) {
  for (const auto& [values, precision] : {std::pair(3, 14), {16384, 14}, {16385, 15}}) {
    const Blob sketch = imported(exported(theta_of_range(0, values, 20)));
    EXPECT_EQ(theta::count(theta_view(sketch)), values);
    EXPECT_EQ(theta_view(sketch).params().precision, precision);
  }
}

TEST(ThetaDataSketches, EveryCutAndEveryExtraByteIsRefused) {
  for (const Written& one : all_written()) {
    for (size_t size = 0; size <= one.bytes.size() + 1; size += size < 40 ? 1 : 7) {
      Blob changed = one.bytes;
      changed.resize(size == one.bytes.size() ? size + 1 : size);
      EXPECT_NE(failure_of([&] { imported(changed); }), "") << one.name << " at " << size;
    }
  }
}

// The form has no checksum, so a flipped bit of a hash can make another sound sketch.
TEST(ThetaDataSketches, AFlippedBitIsRefusedOrLeavesAValidSketch) {
  for (const Written& one : all_written()) {
    for (size_t bit = 0; bit < 8 * std::min<size_t>(one.bytes.size(), 32); ++bit) {
      Blob flipped = one.bytes;
      flipped[bit / 8] ^= 1U << bit % 8;
      Blob sketch;
      if (!failure_of([&] { sketch = imported(flipped); }).empty()) continue;
      EXPECT_EQ(failure_of([&] { validate<Theta>(sketch); }), "") << one.name << " at " << bit;
    }
  }
}

}  // namespace
}  // namespace sketches::test
