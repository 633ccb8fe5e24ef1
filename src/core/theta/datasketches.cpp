#include "core/theta/datasketches.hpp"

#include "core/base/bits.hpp"
#include "core/base/sort.hpp"

namespace sketches::theta {
namespace {

enum class Layout : uint8_t { alpha = 1, quick_select, compact, set_union };

constexpr uint8_t seedless_version = 1;
constexpr uint8_t plain_version = 3;
constexpr uint8_t compressed_version = 4;

constexpr uint8_t big_endian_flag = 1;
constexpr uint8_t read_only_flag = 2;
constexpr uint8_t empty_flag = 4;
constexpr uint8_t compact_flag = 8;
constexpr uint8_t ordered_flag = 16;

// The largest table of DataSketches has this many slots.
constexpr uint64_t max_hashes = uint64_t{2} << Theta::Params::max_precision;

// The first word of every form. A head of two or three words goes on with a count and theta.
struct Head {
  uint8_t words;
  uint8_t version;
  Layout layout;
  uint8_t gap_bits;     // if compressed
  uint8_t count_bytes;  // if compressed
  uint8_t flags;
  uint16_t seed_hash;
};

// A DataSketches sketch records only this hash of its seed.
uint16_t our_seed_hash() {
  std::array<uint8_t, 8> seed{};
  store<uint64_t>(seed.data(), Theta::Hash::seed);
  return static_cast<uint16_t>(murmur3(seed, 0));
}

// Restates a head of version 1 or 2 in the terms of version 3.
Head modernized(Head head) {
  // These versions name the layout of the sketch that wrote them, but their bytes are always
  // compact.
  if (head.layout == Layout::alpha || head.layout == Layout::quick_select) {
    head.layout = Layout::compact;
  }
  if (head.version == seedless_version) {
    // Version 1 has its flags where later ones have the seed hash, and no flag for "empty". Its
    // seed can't be checked.
    head.flags = (head.seed_hash & big_endian_flag) | ordered_flag;
    head.seed_hash = our_seed_hash();
  } else {
    head.words %= 64;  // the top bits are the writer's rate of growth
    // In version 2 this bit means "unordered". Sorting is right whichever a writer meant by it.
    head.flags &= ~ordered_flag;
  }
  return head;
}

Head read_head(Reader& reader) {
  Head head{reader.get<uint8_t>(), reader.get<uint8_t>(), reader.get<Layout>(),
            reader.get<uint8_t>(), reader.get<uint8_t>(), reader.get<uint8_t>(),
            reader.get<uint16_t>()};
  const int words = head.words % 64;  // the other layouts use the top bits
  if (head.layout < Layout::alpha || head.layout > Layout::set_union || head.version == 0 ||
      words > 4) {
    fail(Cause::damaged, "these bytes are not a Theta sketch of DataSketches");
  }
  if (head.version < plain_version) head = modernized(head);
  if (head.layout != Layout::compact) {
    fail_with_hint(Cause::damaged,
                   "Serialize the result of compact(), or of a union's getResult().",
                   "these bytes are not a compact Theta sketch of DataSketches");
  }
  if (head.version > compressed_version) {
    fail(Cause::unsupported, "serial version %d of DataSketches is not supported, only 1 to %d",
         head.version, compressed_version);
  }
  const int fewest_words = head.version == seedless_version ? 3 : 1;
  const int most_words = head.version == compressed_version ? 2 : 3;
  require_intact(head.words >= fewest_words && head.words <= most_words,
                 "the length of its head is wrong");
  require_intact((head.flags & big_endian_flag) == 0, "it is marked as big-endian");
  return head;
}

uint64_t read_theta(Reader& reader) {
  const auto theta = reader.get<uint64_t>();
  require_intact(theta > 0 && theta <= max_theta, "its theta is out of range");
  return theta;
}

// The rest of the bytes, which must be just that many numbers.
Bytes read_numbers(const Reader& reader, uint64_t count, int bits) {
  require_intact(reader.rest().size() == bytes_for_bits(count * bits),
                 "its length does not match its number of hashes");
  require_intact(count <= max_hashes, "it has too many hashes");
  return reader.rest();
}

Sample read_plain(const Head& head, Reader& reader) {
  Sample sample;
  uint64_t count = head.version == plain_version && (head.flags & empty_flag) == 0 ? 1 : 0;
  if (head.words > 1) {
    count = reader.get<uint32_t>();
    reader.take(sizeof(float));  // the share that it sampled from the start, which theta covers
  }
  if (head.words > 2) sample.theta = read_theta(reader);
  const Bytes words = read_numbers(reader, count, 64);
  sample.hashes.resize(count);
  for (size_t i = 0; i < count; ++i) sample.hashes[i] = load<uint64_t>(&words[8 * i]);
  if ((head.flags & ordered_flag) == 0) {
    sort_by_key(std::span(sample.hashes), [](uint64_t hash) { return hash; });
  }
  return sample;
}

// Unlike ours, these bit strings run from the highest bit of each byte and of each number.
uint64_t high_bit_first(Bytes bytes, uint64_t first, int bits) {
  unsigned __int128 window = 0;
  const size_t end = bytes_for_bits(first + bits);
  for (size_t i = first / 8; i < end; ++i) window = window << 8 | bytes[i];
  return static_cast<uint64_t>(window >> (8 * end - first - bits)) & low_mask(bits);
}

Sample read_compressed(const Head& head, Reader& reader) {
  require_intact(head.gap_bits >= 1 && head.gap_bits < 64, "the width of its gaps is wrong");
  require_intact(head.count_bytes >= 1 && head.count_bytes <= 4, "the width of its count is wrong");
  Sample sample;
  if (head.words > 1) sample.theta = read_theta(reader);
  const uint64_t count = word_at(reader.take(head.count_bytes), 0);
  const Bytes gaps = read_numbers(reader, count, head.gap_bits);
  sample.hashes.resize(count);
  uint64_t hash = 0;
  for (size_t i = 0; i < count; ++i) {
    poll_interrupts(i);
    hash += high_bit_first(gaps, i * head.gap_bits, head.gap_bits);
    sample.hashes[i] = hash;
  }
  return sample;
}

// A sampled sketch gets the least precision that holds its hashes, but no less than DataSketches'
// default: it may be a small intersection, which must not thin out each merge that it goes into.
Theta::Params params_for(const Sample& sample) {
  constexpr int their_default = 12;
  Theta::Params params = sample.theta == max_theta ? Theta::Params{} : Theta::Params{their_default};
  while (params.capacity() < sample.hashes.size() &&
         params.precision < Theta::Params::max_precision) {
    ++params.precision;
  }
  return params;
}

}  // namespace

Theta import_compact(Bytes compact) {
  Reader reader(compact);
  const Head head = read_head(reader);
  Sample sample =
      head.version == compressed_version ? read_compressed(head, reader) : read_plain(head, reader);
  if ((head.flags & empty_flag) != 0) {
    // The theta and the seed of an empty sketch mean nothing.
    require_intact(sample.hashes.empty(), "it is marked as empty, and has hashes");
    return Theta({});
  }
  if (head.seed_hash != our_seed_hash()) {
    fail_with_hint(Cause::mismatch, "Build the sketch with the default seed of DataSketches.",
                   "the sketch was not built with seed %u: its seed hash is 0x%04x, not 0x%04x",
                   Theta::Hash::seed, head.seed_hash, our_seed_hash());
  }
  sample.verify();
  const Theta::Params params = params_for(sample);
  return {params, std::move(sample)};
}

void export_compact(const Theta::View& sketch, Buffer& out) {
  const Sample sample = sketch.sample();
  const int words = !sketch.is_exact() ? 3 : sample.hashes.size() > 1 ? 2 : 1;
  out.reserve_more((words + sample.hashes.size()) * sizeof(uint64_t));
  out.put<uint8_t>(words);
  out.put<uint8_t>(plain_version);
  out.put<Layout>(Layout::compact);
  out.put<uint16_t>(0);
  out.put<uint8_t>(read_only_flag | compact_flag | ordered_flag |
                   (sketch.empty() ? empty_flag : 0));
  out.put<uint16_t>(our_seed_hash());
  if (words > 1) {
    out.put<uint32_t>(sample.hashes.size());
    out.put<uint32_t>(0);
  }
  if (words > 2) out.put<uint64_t>(sample.theta);
  for (const uint64_t hash : sample.hashes) out.put<uint64_t>(hash);
}

}  // namespace sketches::theta
