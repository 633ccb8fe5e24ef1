// The buckets that wait to enter a histogram, in order of arrival and packed into a few bytes each.
#pragma once

#include "core/format/envelope.hpp"
#include "core/sliding/timeline.hpp"

namespace sketches::sliding {

struct Bucket {
  Age age;  // the newest age in its range
  uint64_t weight;
  int level;

  [[nodiscard]] Age oldest() const { return age + ((Age{1} << level) - 1); }
};

// An entry is a byte with two lengths, and two numbers of those lengths: the step from the age
// before, and the weight less one. Unlike varints, they are written and read without a branch.
class BucketLog {
 public:
  [[nodiscard]] size_t size() const { return count_; }
  [[nodiscard]] size_t bytes() const { return end_; }
  [[nodiscard]] bool is_full() const { return bytes_.size() - end_ < longest_entry; }

  void grow() {
    // Small allocations are rounded up to a power of two anyway.
    constexpr size_t first = 64;
    constexpr size_t small = 8192;
    const size_t size = bytes_.size();
    const size_t wanted = size < small ? std::max(first, 2 * size) : size + size / 4;
    require_storable(wanted);
    bytes_.reserve(wanted);
    bytes_.resize(wanted);
  }

  // The log must not be full.
  [[gnu::always_inline]] void append(const Bucket& bucket) {
    const uint64_t step = std::exchange(last_, bucket.age) - bucket.age;
    const uint64_t folded = step << 1 ^ -(step >> 63);  // short in either direction
    const unsigned step_length = length_of(folded);
    const unsigned weight_length = length_of(bucket.weight - 1);
    uint8_t* entry = bytes_.data() + end_;
    end_ += (bucket.level > 0 ? 3 : 1) + step_length + weight_length;
    ++count_;
    if (bucket.level > 0) {
      *entry++ = level_follows;
      *entry++ = bucket.level;
    }
    *entry = step_length | weight_length << 4;
    store<uint64_t>(entry + 1, folded);
    store<uint64_t>(entry + 1 + step_length, bucket.weight - 1);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    const uint8_t* entry = bytes_.data();
    Age age = 0;
    for (size_t i = 0, count = count_; i < count; ++i) {
      poll_interrupts(i);
      int level = 0;
      if (*entry == level_follows) {
        level = entry[1];
        entry += 2;
      }
      const unsigned lengths = *entry++;
      const uint64_t folded = take(entry, lengths & 15);
      age -= folded >> 1 ^ -(folded & 1);
      visit(Bucket{age, take(entry, lengths >> 4) + 1, level});
    }
  }

  void clear() { last_ = end_ = count_ = 0; }

 private:
  static constexpr uint8_t level_follows = 0xff;
  static constexpr size_t longest_entry = 3 + 2 * sizeof(uint64_t);

  static unsigned length_of(uint64_t number) { return (std::bit_width(number) + 7U) / 8; }

  static uint64_t take(const uint8_t*& from, unsigned length) {
    static constexpr std::array<uint64_t, 9> masks{
        0,    0xff, 0xffff, 0xffffff, 0xffffffff, 0xffffffffff, 0xffffffffffff, 0xffffffffffffff,
        ~0ULL};
    return load<uint64_t>(std::exchange(from, from + length)) & masks[length];
  }

  Vector<uint8_t> bytes_;
  Age last_ = 0;
  uint32_t end_ = 0;
  uint32_t count_ = 0;
};

}  // namespace sketches::sliding
