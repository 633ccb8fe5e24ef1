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

// The same sample in serial version 1, which no library writes any more. The first word is that of
// a set operation's result: read-only, in the seventh byte.
Blob as_version_1(const Blob& compact) {
  const theta::Sample sample = theta_view(imported(compact)).sample();
  Buffer out;
  for (const uint8_t byte : {3, 1, 3, 0, 0, 0, 2, 0}) out.put<uint8_t>(byte);
  out.put<uint64_t>(sample.hashes.size());
  out.put<uint64_t>(sample.theta);
  for (const uint64_t hash : sample.hashes) out.put<uint64_t>(hash);
  return {out.bytes().begin(), out.bytes().end()};
}

Blob with_byte(Blob bytes, size_t place, uint8_t value) {
  bytes[place] = value;
  return bytes;
}

// What DataSketches wrote, and some of it in version 1.
std::vector<Written> all_forms() {
  std::vector<Written> all = all_written();
  for (const std::string name : {"empty", "single", "sampled"}) {
    Written& older = all.emplace_back();
    older.name = name + ", version 1";
    older.bytes = as_version_1(written(name));
  }
  return all;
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
}

TEST(ThetaDataSketches, ReadsVersion1) {
  for (const char* name : {"empty", "single", "exact", "sampled", "no hash left"}) {
    const Blob older = as_version_1(written(name));
    EXPECT_EQ(exported(imported(older)), written(name)) << name;
    // An Alpha or QuickSelect sketch has its sizes in bytes 3 to 5, where later flags would say
    // "big-endian" and "empty".
    for (const uint8_t writer : {1, 2}) {
      Blob updatable = older;
      std::ranges::copy(Blob{writer, 12, 13, 5, 0}, updatable.begin() + 2);
      EXPECT_EQ(exported(imported(updatable)), written(name)) << name;
    }
  }
}

TEST(ThetaDataSketches, RefusesDamageToVersion1) {
  const Blob older = as_version_1(written("sampled"));
  const auto refusal = [&](size_t place, uint8_t value) {
    return failure_of([&] { imported(with_byte(older, place, value)); });
  };
  EXPECT_TRUE(refusal(0, 2).ends_with("the length of its head is wrong")) << refusal(0, 2);
  EXPECT_TRUE(refusal(2, 4).ends_with("not a compact Theta sketch of DataSketches"))
      << refusal(2, 4);
  EXPECT_TRUE(refusal(6, 3).ends_with("it is marked as big-endian")) << refusal(6, 3);
  EXPECT_NE(refusal(31, 1), "") << "the first hash is out of order";
}

TEST(ThetaDataSketches, ReadsVersion2) {
  for (const auto& [name, flags] : {std::pair("sampled", 0x0a), {"sampled, unordered", 0x1a}}) {
    const Blob older = with_byte(with_byte(written(name), 1, 2), 5, flags);
    EXPECT_EQ(exported(imported(older)), written("sampled")) << name;
    const Blob quick_select = with_byte(with_byte(older, 2, 2), 0, 0xc3);
    EXPECT_EQ(exported(imported(quick_select)), written("sampled")) << name;
  }
}

TEST(ThetaDataSketches, ImportKeepsEveryHash) {
  for (const auto& [values, precision] : {std::pair(3, 14), {16384, 14}, {16385, 15}}) {
    const Blob sketch = imported(exported(theta_of_range(0, values, 20)));
    EXPECT_EQ(theta::count(theta_view(sketch)), values);
    EXPECT_EQ(theta_view(sketch).params().precision, precision);
  }
}

TEST(ThetaDataSketches, SampleClaimsThePrecisionThatItHas) {
  for (const auto& [built, claimed] : {std::pair(8, 12), {12, 12}, {13, 13}, {15, 15}}) {
    const Blob sketch = imported(exported(theta_of_range(0, 40000, built)));
    EXPECT_EQ(theta_view(sketch).size(), size_t{1} << built);
    EXPECT_EQ(theta_view(sketch).params().precision, claimed);
  }
}

TEST(ThetaDataSketches, EveryCutAndEveryExtraByteIsRefused) {
  for (const Written& one : all_forms()) {
    for (size_t size = 0; size <= one.bytes.size() + 1; size += size < 40 ? 1 : 7) {
      Blob changed = one.bytes;
      changed.resize(size == one.bytes.size() ? size + 1 : size);
      EXPECT_NE(failure_of([&] { imported(changed); }), "") << one.name << " at " << size;
    }
  }
}

// The form has no checksum, so a flipped bit of a hash can make another sound sketch.
TEST(ThetaDataSketches, AFlippedBitIsRefusedOrLeavesAValidSketch) {
  for (const Written& one : all_forms()) {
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
