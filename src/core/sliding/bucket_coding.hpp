// The two stored forms of a histogram's bucket. docs/format-sliding.md has both.
#pragma once

#include "core/base/bits.hpp"

namespace sketches::sliding {

constexpr int max_level = 63;

// Varints are shortest where numbers repeat. A packed bucket starts with its size, and so is read
// without a branch: three times as fast in a grid, where no processor can predict the lengths.
enum class Coding : uint8_t { varints, packed };

struct StoredBucket {
  int level;
  uint64_t gap;  // from the bucket before, in lengths of this one
  uint64_t weight;
};

namespace coding_detail {

// Beside the level, these flags stand for the commonest numbers.
constexpr uint8_t gap_is_one = 0x40;
constexpr uint8_t weight_is_one = 0x80;

constexpr int size_bits = 3;
constexpr uint64_t gap_is_first = 1 << (size_bits + 6);
constexpr int head_bits = size_bits + 7;
// No packed bucket has a single byte, so that size says that varints follow.
constexpr uint8_t too_long_to_pack = 0;

}  // namespace coding_detail

inline void write_varints(const StoredBucket& bucket, Buffer& out) {
  using namespace coding_detail;
  out.put<uint8_t>(bucket.level | (bucket.gap == 1 ? gap_is_one : 0) |
                   (bucket.weight == 1 ? weight_is_one : 0));
  if (bucket.gap != 1) out.varint(bucket.gap);
  if (bucket.weight != 1) out.varint(bucket.weight);
}

[[gnu::always_inline]] inline StoredBucket read_varints(Reader& reader) {
  using namespace coding_detail;
  const auto head = reader.get<uint8_t>();
  const uint64_t gap = (head & gap_is_one) != 0 ? 1 : reader.varint();
  return {head & max_level, gap, (head & weight_is_one) != 0 ? 1 : reader.varint()};
}

// From the lowest bit: the size less one, the level, whether the gap comes first, the smaller
// number in Elias' gamma code, and the larger one in all the bits that are left.
inline void write_packed(const StoredBucket& bucket, Buffer& out) {
  using namespace coding_detail;
  const bool is_gap_first = bucket.gap > 0 && bucket.gap < bucket.weight;
  const uint64_t first = is_gap_first ? bucket.gap : bucket.weight;
  const uint64_t second = is_gap_first ? bucket.weight : bucket.gap;
  const int zeros = static_cast<int>(std::bit_width(first | 1)) - 1;
  const int second_start = head_bits + 2 * zeros + 1;
  const size_t size = bytes_for_bits(second_start + std::bit_width(second));
  if (size > sizeof(uint64_t)) [[unlikely]] {
    out.put<uint8_t>(too_long_to_pack);
    return write_varints(bucket, out);
  }
  const uint64_t gamma = ((first & low_mask(zeros)) << 1 | 1) << zeros;
  out.put<uint64_t>((size - 1) | bucket.level << size_bits | (is_gap_first ? gap_is_first : 0) |
                    gamma << head_bits | second << second_start);
  out.truncate(out.size() - sizeof(uint64_t) + size);
}

// `word` has the reader's next eight bytes. Those past its end may be anything.
[[gnu::always_inline]] inline StoredBucket read_packed(uint64_t word, Reader& reader) {
  using namespace coding_detail;
  const uint64_t last_byte = word & low_mask(size_bits);
  reader.take(last_byte + 1);
  const uint64_t numbers = (word & UINT64_MAX >> (56 - 8 * last_byte)) >> head_bits;
  if (numbers == 0) [[unlikely]] {
    return read_varints(reader);
  }
  const int zeros = std::countr_zero(numbers);
  const uint64_t rest = numbers >> zeros >> 1;
  const uint64_t first = (rest & low_mask(zeros)) | uint64_t{1} << zeros;
  const uint64_t second = rest >> zeros;
  // Swaps with a mask, since the compiler would turn a conditional into a branch.
  const uint64_t swap = (first ^ second) & -((word & gap_is_first) / gap_is_first);
  return {static_cast<int>(word >> size_bits & max_level), second ^ swap, first ^ swap};
}

}  // namespace sketches::sliding
