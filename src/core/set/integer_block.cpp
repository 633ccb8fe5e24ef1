#include "core/set/integer_block.hpp"

#include "core/base/cpu.hpp"
#include "core/set/packed_gaps.hpp"

namespace sketches::set {
namespace {

// Stored in place of the width of the gaps, to mark a bitmap.
constexpr int bitmap_form = 255;

// A zigzag varint, so that integers near zero are short.
void write_first(uint64_t value, Buffer& out) {
  const uint64_t integer = value - integer_bias;
  out.varint(integer << 1 ^ (0 - (integer >> 63)));
}

uint64_t read_first(Reader& reader) {
  const uint64_t zigzag = reader.varint();
  return (zigzag >> 1 ^ (0 - (zigzag & 1))) + integer_bias;
}

int read_form(Reader& reader, size_t count) { return count > 1 ? reader.get<uint8_t>() : 0; }

}  // namespace

size_t IntegerBlock::plain_bytes() const {
  return vectorised([all = values()] {
    size_t words = 1;
    for (size_t i = 1; i < all.size(); ++i) words += all[i] / 64 != all[i - 1] / 64 ? 1 : 0;
    return words * sizeof(uint64_t);
  });
}

void IntegerBlock::encode(Buffer& out) const {
  const Value* values = values_.data();
  write_first(values[0], out);
  const size_t gaps = size_ - 1;
  if (gaps == 0) return;
  const auto gap = [values](size_t i) { return values[i + 1] - values[i] - 1; };
  vectorised([&] {
    uint64_t any_gap = 0;
    for (size_t i = 0; i < gaps; ++i) any_gap |= gap(i);
    const int width = std::bit_width(any_gap);
    const uint64_t span = values[gaps] - values[0];
    if (span >= gaps * width) {
      out.put<uint8_t>(width);
      return pack_gaps(gaps, width, gap, out);
    }
    out.put<uint8_t>(bitmap_form);
    uint8_t* bits = out.extend(bytes_for_bits(span));
    std::memset(bits, 0, bytes_for_bits(span));
    const Value start = values[0] + 1;
    for (size_t i = 1; i <= gaps; ++i) {
      require_intact(values[i] - start < span, "its values are out of order");
      set_bit(bits, values[i] - start);
    }
  });
}

void IntegerBlock::decode(Bytes stored, size_t count) {
  Reader reader(stored);
  const Value first = read_first(reader);
  const int form = read_form(reader, count);
  size_ = count;
  values_[0] = first;
  Value* others = values_.data() + 1;
  if (form != bitmap_form) {
    return vectorised([gaps = PackedGaps(reader, count - 1, form), first, others] {
      Value value = first;
      gaps.for_each([&](size_t i, uint64_t gap) { others[i] = value += gap + 1; });
    });
  }
  vectorised([bits = reader.rest(), count, first, others] {
    require_intact(count_ones(bits) == count - 1, "a bitmap has the wrong number of values");
    Value* next = others;
    for (size_t at = 0; at < bits.size(); at += sizeof(uint64_t)) {
      for (uint64_t word = word_at(bits, at); word != 0; word &= word - 1)
        *next++ = first + 1 + 8 * at + std::countr_zero(word);
    }
  });
}

IntegerBlock::Value IntegerBlock::first(Bytes stored) {
  Reader reader(stored);
  return read_first(reader);
}

bool IntegerBlock::holds(Bytes stored, size_t count, Value value) {
  Reader reader(stored);
  Value reached = read_first(reader);
  if (value == reached) return true;
  if (const auto dense = bitmap(stored, count)) {
    const uint64_t bit = value - dense->start;
    return bit / 8 < dense->bits.size() && test_bit(dense->bits.data(), bit);
  }
  const int width = read_form(reader, count);
  const PackedGaps gaps(reader, count - 1, width);
  for (size_t i = 0; i + 1 < count && reached < value; ++i) reached += gaps[i] + 1;
  return reached == value;
}

std::optional<IntegerBlock::Bitmap> IntegerBlock::bitmap(Bytes stored, size_t count) {
  static constexpr auto full_run = [] {
    std::array<uint8_t, capacity / 8> bits{};
    bits.fill(0xff);
    bits.back() = 0x7f;
    return bits;
  }();
  Reader reader(stored);
  const Value start = read_first(reader) + 1;
  const int form = read_form(reader, count);
  if (form == bitmap_form) return Bitmap{start, reader.rest()};
  if (form == 0 && count == capacity) return Bitmap{start, full_run};
  return std::nullopt;
}

}  // namespace sketches::set
