#include "core/hll/column.hpp"

#include "core/cpu.hpp"

namespace sketches::hll {
namespace {

// Only the low bits of `listed` are rows: tokens carry their rank above them.
void write_gaps(uint32_t rows, std::span<const uint32_t> listed, Buffer& out) {
  if (listed.empty()) return;
  const int bits = Column::remainder_bits(rows, listed.size());
  const auto gap = [&](size_t i) {
    return i == 0 ? listed[0] & (rows - 1) : listed[i] - listed[i - 1] - 1;
  };
  uint32_t quotients = 0;
  for (size_t i = 0; i < listed.size(); ++i) quotients += gap(i) >> bits;
  const uint64_t length = listed.size() * (bits + 1) + quotients;
  out.varint(bytes_for_bits(length));

  BitWriter writer(out, length);
  for (size_t i = 0; i < listed.size(); ++i) writer.put(gap(i) & low_mask(bits), bits);
  uint64_t stop = listed.size() * bits;
  for (size_t i = 0; i < listed.size(); ++i) {
    stop += gap(i) >> bits;
    writer.set(stop++);
  }
}

}  // namespace

void Column::write_rows(uint32_t rows, std::span<const uint32_t> tokens, Buffer& out) {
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
  Vector<uint32_t> listed(std::min(ones, rows - ones));
  vectorised([&] {
    uint32_t* next = listed.data();
    for (uint32_t row = 0; next != listed.data() + listed.size(); row += 64) {
      for (uint64_t word = word_at(bitmap, row / 8) ^ flip; word != 0; word &= word - 1) {
        *next++ = row + std::countr_zero(word);
      }
    }
    write_gaps(rows, listed, out);
  });
}

}  // namespace sketches::hll
