#include "core/set/uuid_block.hpp"

#include "core/base/cpu.hpp"
#include "core/set/packed_gaps.hpp"

namespace sketches::set {
namespace {

Uuid read_first(Reader& reader) { return {reader.get<uint64_t>(), reader.get<uint64_t>()}; }

// The fields of a stored block. The gaps and the lows are those of the values after the first.
struct Fields {
  Fields(Reader reader, size_t count)
      : first(read_first(reader)),
        gaps(reader, count - 1, count > 1 ? reader.get<uint8_t>() : 0),
        lows(reader.take((count - 1) * sizeof(uint64_t)).data()) {}

  [[nodiscard]] uint64_t low(size_t i) const { return load<uint64_t>(lows + i * sizeof(uint64_t)); }

  Uuid first;
  PackedGaps gaps;
  const uint8_t* lows;
};

}  // namespace

void UuidBlock::encode(Buffer& out) const {
  const Uuid* values = values_.data();
  out.put<uint64_t>(values[0].high);
  out.put<uint64_t>(values[0].low);
  const size_t gaps = size_ - 1;
  if (gaps == 0) return;
  const auto gap = [values](size_t i) { return values[i + 1].high - values[i].high; };
  vectorised([&] {
    uint64_t any_gap = 0;
    for (size_t i = 0; i < gaps; ++i) any_gap |= gap(i);
    const int width = std::bit_width(any_gap);
    out.put<uint8_t>(width);
    pack_gaps(gaps, width, gap, out);
    uint8_t* lows = out.extend(gaps * sizeof(uint64_t));
    for (size_t i = 0; i < gaps; ++i)
      store<uint64_t>(lows + i * sizeof(uint64_t), values[i + 1].low);
  });
}

void UuidBlock::decode(Bytes stored, size_t count) {
  const Fields fields(Reader(stored), count);
  size_ = count;
  values_[0] = fields.first;
  vectorised([fields, others = values_.data() + 1] {
    uint64_t high = fields.first.high;
    fields.gaps.for_each([&](size_t i, uint64_t gap) { others[i] = {high += gap, fields.low(i)}; });
  });
}

Uuid UuidBlock::first(Bytes stored) {
  Reader reader(stored);
  return read_first(reader);
}

bool UuidBlock::holds(Bytes stored, size_t count, Uuid value) {
  const Fields fields(Reader(stored), count);
  // The second halves can be searched without decoding, and seldom match by chance.
  uint64_t high = fields.first.high;
  size_t decoded = 0;
  for (size_t i = 0; i + 1 < count; ++i) {
    if (fields.low(i) != value.low) continue;
    for (; decoded <= i; ++decoded) high += fields.gaps[decoded];
    if (high == value.high) return true;
  }
  return fields.first == value;
}

}  // namespace sketches::set
