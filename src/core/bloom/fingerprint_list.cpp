#include "core/bloom/fingerprint_list.hpp"

#include "core/base/cpu.hpp"

namespace sketches::bloom {
namespace {

// The place of the one that has `rank` ones below it. Halving needs no branch to mispredict.
int select_one(uint64_t word, int rank) {
  int place = 0;
  for (int half = 32; half > 0; half /= 2) {
    const int below = std::popcount(word >> place & low_mask(half));
    const int beyond = -static_cast<int>(rank >= below);
    rank -= below & beyond;
    place += half & beyond;
  }
  return place;
}

// The place just after the next `count` zeros from `bit` on. Zeros follow the end.
uint64_t skip_zeros(Bytes bytes, uint64_t bit, int count) {
  for (; count > 0; bit += peek_width) {
    const uint64_t zeros = peek_bits(bytes, bit, peek_width) ^ low_mask(peek_width);
    if (std::popcount(zeros) >= count) return bit + select_one(zeros, count - 1) + 1;
    count -= std::popcount(zeros);
  }
  return bit;
}

// The bytes that hold a range of bits, with up to 8 more so that whole words can be loaded.
Bytes slice_of_bits(const Source& source, uint64_t first, uint64_t end) {
  return source.after(first / 8).head(bytes_for_bits(end) - first / 8 + 8);
}

// Appends zeros for the index and the buckets. The lows will not move them.
uint8_t* begin_list(const FingerprintList::Layout& layout, Buffer& out) {
  out.reserve_more(layout.bytes() + 8);
  const size_t bytes = layout.index_bytes() + layout.unary_bytes();
  return static_cast<uint8_t*>(std::memset(out.extend(bytes), 0, bytes));
}

}  // namespace

FingerprintList::Writer::Writer(const Layout& layout, Buffer& out)
    : layout_(layout),
      index_(begin_list(layout, out)),
      unary_(index_ + layout.index_bytes()),
      lows_(out, layout.count * layout.low_bits) {}

// The entry after an empty group repeats the one before it.
void FingerprintList::Writer::finish() {
  uint32_t before = 0;
  for (uint64_t group = 1; group <= layout_.groups(); ++group) {
    poll_interrupts(group);
    uint8_t* entry = index_ + group * sizeof(uint32_t);
    before = std::max(before, load<uint32_t>(entry));
    store<uint32_t>(entry, before);
  }
}

bool FingerprintList::contains(uint64_t fingerprint) const {
  return vectorised([&] {
    const uint64_t bucket = layout_.bucket(fingerprint);
    const uint64_t group = bucket / Layout::buckets_per_group;
    Reader index(stored_.read(group * sizeof(uint32_t), 2 * sizeof(uint32_t)));
    const uint64_t before_group = index.get<uint32_t>();
    const uint64_t before_next = index.get<uint32_t>();
    require_intact(before_group <= before_next, "its index is out of order");

    const uint64_t group_start = before_group + group * Layout::buckets_per_group;
    const Bytes unary = slice_of_bits(stored_.after(layout_.index_bytes()), group_start,
                                      before_next + (group + 1) * Layout::buckets_per_group);
    const auto earlier_buckets = static_cast<int>(bucket % Layout::buckets_per_group);
    const uint64_t start = skip_zeros(unary, group_start % 8, earlier_buckets);
    uint64_t size = 0;
    for (int run = peek_width; run == peek_width; size += run) {
      run = std::countr_one(peek_bits(unary, start + size, peek_width));
    }

    const uint64_t first = before_group + start - group_start % 8 - earlier_buckets;
    const uint64_t first_bit = first * layout_.low_bits;
    const Bytes lows = slice_of_bits(stored_.after(layout_.index_bytes() + layout_.unary_bytes()),
                                     first_bit, first_bit + (size + 2) * layout_.low_bits);
    const auto matches = [&](uint64_t i) {
      return static_cast<int>(i < size) &
             static_cast<int>(low_at(lows, first_bit % 8 + i * layout_.low_bits) ==
                              layout_.low(fingerprint));
    };
    // Nine buckets in ten hold at most two, and a loop of unknown length would mispredict.
    int found = matches(0) | matches(1);
    for (uint64_t i = 2; i < size; ++i) found |= matches(i);
    return found != 0;
  });
}

}  // namespace sketches::bloom
