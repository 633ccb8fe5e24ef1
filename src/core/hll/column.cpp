#include "core/hll/column.hpp"

#include "core/base/cpu.hpp"

namespace sketches::hll {
namespace {

// Only the low bits of `listed` are rows: tokens carry their rank above them. Leaves the gaps
// there.
void write_gaps(uint32_t rows, std::span<uint32_t> listed, Buffer& out) {
  if (listed.empty()) return;
  const int bits = Column::remainder_bits(rows, listed.size());
  for (size_t i = listed.size() - 1; i > 0; --i) listed[i] -= listed[i - 1] + 1;
  listed[0] &= rows - 1;
  uint32_t quotients = 0;
  for (const uint32_t gap : listed) quotients += gap >> bits;
  const uint64_t length = listed.size() * (bits + 1) + quotients;
  out.varint(bytes_for_bits(length));

  // Two gaps at a time, since each put must wait for the one before.
  BitWriter writer(out, length);
  const uint64_t mask = low_mask(bits);
  for (size_t i = 1; i < listed.size(); i += 2) {
    writer.put((listed[i - 1] & mask) | (listed[i] & mask) << bits, 2 * bits);
  }
  if (listed.size() % 2 != 0) writer.put(listed.back() & mask, bits);
  for (size_t i = 1; i < listed.size(); i += 2) {
    const uint32_t first = listed[i - 1] >> bits;
    const uint32_t both = first + 1 + (listed[i] >> bits);
    if (both < peek_width) [[likely]] {
      writer.put(uint64_t{1} << first | uint64_t{1} << both, static_cast<int>(both) + 1);
    } else {
      writer.put_unary(first);
      writer.put_unary(listed[i] >> bits);
    }
  }
  if (listed.size() % 2 != 0) writer.put_unary(listed.back() >> bits);
}

// Writes the places of the ones, and up to a step more. Whole steps save mispredicting the end of
// the loop at each word.
constexpr int places_step = 8;

uint32_t* write_places(uint64_t word, uint32_t base, uint32_t* out) {
  uint32_t* const end = out + std::popcount(word);
  for (; out < end; out += places_step) {
    for (int i = 0; i < places_step; ++i, word &= word - 1) {
      out[i] = base + std::countr_zero(word | uint64_t{1} << 63);  // a test for 0 would branch
    }
  }
  return end;
}

}  // namespace

void Column::write_rows(uint32_t rows, std::span<uint32_t> tokens, Buffer& out) {
  out.varint(tokens.size());
  write_gaps(rows, tokens, out);
}

void Column::write(Bytes bitmap, uint32_t ones, Buffer& out) {
  const uint32_t rows = bitmap.size() * 8;
  out.varint(ones);
  const Coding coding = coding_for(rows, ones);
  if (coding == Coding::raw) return out.append(bitmap);

  const uint64_t whole_word = ~uint64_t{0} >> (64 - std::min(rows, 64U));
  const uint64_t flip = coding == Coding::listed_zeros ? whole_word : 0;
  const uint32_t count = std::min(ones, rows - ones);
  Vector<uint32_t> listed(count + places_step);
  vectorised([bitmap, flip, rows, &out, places = std::span(listed).first(count)] {
    uint32_t* next = places.data();
    const uint32_t* const end = next + places.size();
    for (uint32_t row = 0; next != end; row += 64) {
      next = write_places(word_at(bitmap, row / 8) ^ flip, row, next);
    }
    write_gaps(rows, places, out);
  });
}

}  // namespace sketches::hll
