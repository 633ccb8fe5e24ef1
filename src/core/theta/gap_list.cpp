#include "core/theta/gap_list.hpp"

#include <cmath>

#include "core/base/bits.hpp"
#include "core/base/cpu.hpp"

namespace sketches::theta {
namespace {

constexpr size_t max_head_bytes = 11;

// Wider gaps take whole words, so that one load always yields a gap.
int gap_bits_of(HashSpan hashes) {
  uint64_t all_gaps = hashes.empty() ? 0 : hashes[0];
  for (size_t i = 1; i < hashes.size(); ++i) all_gaps |= hashes[i] - hashes[i - 1];
  const auto bits = static_cast<int>(std::bit_width(all_gaps));
  return bits <= peek_width ? bits : 64;
}

}  // namespace

GapList::GapList(const Source& stored, uint64_t theta) : theta_(theta) {
  const Bytes head = stored.head(max_head_bytes);
  Reader reader(head);
  size_ = reader.varint();
  gap_bits_ = reader.get<uint8_t>();
  gaps_ = stored.after(head.size() - reader.rest().size());
  require_intact((gap_bits_ <= peek_width || gap_bits_ == 64) && (gap_bits_ == 0) == (size_ == 0),
                 "the width of its gaps is wrong");
  require_intact(size_ <= UINT32_MAX && gaps_.size() == bytes_for_bits(size_ * gap_bits_),
                 "its length does not match its number of hashes");
}

void GapList::write(HashSpan hashes, Buffer& out) {
  const int bits = vectorised([hashes] { return gap_bits_of(hashes); });
  out.varint(hashes.size());
  out.put<uint8_t>(bits);
  if (bits == 64) {
    out.reserve_more(hashes.size_bytes());
    uint64_t previous = 0;
    for (const uint64_t hash : hashes) out.put<uint64_t>(hash - std::exchange(previous, hash));
    return;
  }
  vectorised([hashes, bits, &out] {
    BitWriter gaps(out, hashes.size() * bits);
    uint64_t previous = 0;
    for (const uint64_t hash : hashes) gaps.put(hash - std::exchange(previous, hash), bits);
  });
}

Hashes GapList::below(uint64_t limit) const {
  // Hashes spread evenly, so the first read nearly always reaches the limit.
  const double share = static_cast<double>(std::min(limit, theta_)) / static_cast<double>(theta_);
  const double expected = static_cast<double>(size_) * share;
  Hashes hashes;
  append_up_to(std::min(size_, static_cast<size_t>(expected + 4 * std::sqrt(expected)) + 4),
               hashes);
  if (hashes.size() < size_ && hashes.back() < limit) append_up_to(size_, hashes);
  while (!hashes.empty() && hashes.back() >= limit) hashes.pop_back();
  return hashes;
}

void GapList::append_up_to(size_t end, Hashes& hashes) const {
  const size_t start = hashes.size();
  const uint64_t previous = start == 0 ? 0 : hashes.back();
  hashes.resize(end);
  vectorised([gaps = gaps_.head(bytes_for_bits(end * gap_bits_)), bits = gap_bits_, previous, start,
              added = std::span(hashes).subspan(start)] {
    const uint64_t mask = bits == 64 ? UINT64_MAX : low_mask(bits);
    uint64_t hash = previous;
    uint64_t bit = start * bits;
    for (uint64_t& place : added) {
      hash += word_at(gaps, bit / 8) >> bit % 8 & mask;
      place = hash;
      bit += bits;
    }
  });
}

}  // namespace sketches::theta
