#include "core/classic/stored_registers.hpp"

#include <numeric>

#include "core/base/cpu.hpp"
#include "core/classic/estimate.hpp"

namespace sketches::classic {
namespace {

constexpr uint8_t no_floor = 0xff;  // marks the sparse form
constexpr uint8_t max_nibble = 15;

// A sketch in a table is seldom in the cache, and too short for the processor to read ahead itself.
void prefetch(Bytes bytes) {
  constexpr size_t line = 64;
  constexpr size_t most = 20 * line;
  for (size_t i = line; i < std::min(bytes.size(), most); i += line) __builtin_prefetch(&bytes[i]);
}

void write_head(Shape shape, uint8_t floor, Buffer& out) {
  out.put<uint8_t>((shape.regwidth - 1) << 5 | shape.log2m);
  out.put<uint8_t>(floor);
}

void write_entries(Shape shape, std::span<const uint32_t> keys, Buffer& out) {
  out.varint(keys.size());
  if (keys.empty()) return;
  uint32_t ranks = 0;
  for (const uint32_t key : keys) ranks |= Entry::of_key(key).rank;
  const auto rank_bits = static_cast<int>(std::bit_width(ranks));
  out.put<uint8_t>(rank_bits);
  const int bits = shape.log2m + rank_bits;
  BitWriter writer(out, keys.size() * bits);
  for (const uint32_t key : keys) {
    const Entry entry = Entry::of_key(key);
    writer.put(entry.rank << shape.log2m | entry.index, bits);
  }
}

UnsetVector<uint32_t> keys_above(int rank, Bytes registers) {
  UnsetVector<uint32_t> keys(registers.size());
  size_t count = 0;
  for (uint32_t index = 0; index < registers.size(); ++index) {
    keys[count] = Entry{index, registers[index]}.key();
    count += registers[index] > rank ? 1 : 0;
  }
  keys.resize(count);
  return keys;
}

struct Extent {
  uint8_t lowest;
  uint8_t highest;
  uint32_t set;
};

Extent extent_of(Bytes registers) {
  uint8_t lowest = UINT8_MAX;
  uint8_t highest = 0;
  uint32_t set = 0;
  for (const uint8_t rank : registers) {
    lowest = rank < lowest ? rank : lowest;
    highest = rank > highest ? rank : highest;
  }
  for (const uint8_t rank : registers) set += rank != 0 ? 1 : 0;
  return {lowest, highest, set};
}

// A byte holds one register from each half, so that vectors need no shuffling.
void pack_nibbles(const uint8_t* __restrict registers, size_t half, uint8_t floor,
                  uint8_t* __restrict nibbles) {
  const auto nibble = [=](uint8_t rank) { return std::min<uint8_t>(rank - floor, max_nibble); };
  for (size_t i = 0; i < half; ++i)
    nibbles[i] = nibble(registers[i]) | nibble(registers[half + i]) << 4;
}

void raise_to_nibbles(const uint8_t* __restrict nibbles, size_t half, uint8_t floor,
                      uint8_t* __restrict registers) {
  for (size_t i = 0; i < half; ++i) {
    registers[i] = std::max<uint8_t>(registers[i], floor + (nibbles[i] & max_nibble));
    registers[half + i] = std::max<uint8_t>(registers[half + i], floor + (nibbles[i] >> 4));
  }
}

// Whole bytes are counted: there are half as many, and fewer wait for the same counter.
std::array<uint32_t, max_nibble + 1> count_nibbles(Bytes nibbles) {
  std::array<uint32_t, 256> of_byte{};
#pragma GCC unroll 8
  for (const uint8_t byte : nibbles) ++of_byte[byte];
  std::array<uint32_t, max_nibble + 1> of_nibble{};
  for (size_t high = 0; high <= max_nibble; ++high) {
    uint32_t of_high = 0;
    for (size_t low = 0; low <= max_nibble; ++low) {
      of_nibble[low] += of_byte[16 * high + low];
      of_high += of_byte[16 * high + low];
    }
    of_nibble[high] += of_high;
  }
  return of_nibble;
}

}  // namespace

StoredRegisters::StoredRegisters(const Source& body) {
  Reader reader(body.all());
  prefetch(reader.rest());
  const auto sizes = reader.get<uint8_t>();
  shape_ = {sizes % 32, sizes / 32 + 1};
  require_intact(Shape::ranges[0].holds(shape_.log2m), "its log2m is out of range");
  if (const auto floor = reader.get<uint8_t>(); floor != no_floor) {
    require_intact(floor <= shape_.top_rank(), "a register is out of range");
    floor_ = floor;
    nibbles_ = reader.take(shape_.registers() / 2);
  }
  listed_ = reader.varint();
  require_intact(listed_ <= shape_.registers(), "it has too many registers");
  if (listed_ == 0) return;
  rank_bits_ = reader.get<uint8_t>();
  require_intact(rank_bits_ <= max_rank_bits, "its registers are too wide");
  list_ = reader.take(bytes_for_bits(listed_ * (shape_.log2m + rank_bits_)));
}

void StoredRegisters::write_list(Shape shape, std::span<const uint32_t> keys, Buffer& out) {
  write_head(shape, no_floor, out);
  write_entries(shape, keys, out);
}

void StoredRegisters::write(Shape shape, Bytes registers, Buffer& out) {
  const Extent extent = vectorised([=] { return extent_of(registers); });
  const size_t half = registers.size() / 2;
  if (extent.set * (shape.log2m + std::bit_width(extent.highest)) < 8 * half) {
    return write_list(shape, keys_above(0, registers), out);
  }
  write_head(shape, extent.lowest, out);
  vectorised(
      [&, to = out.extend(half)] { pack_nibbles(registers.data(), half, extent.lowest, to); });
  const int fitting = extent.lowest + max_nibble;
  write_entries(shape,
                extent.highest > fitting ? keys_above(fitting, registers) : UnsetVector<uint32_t>(),
                out);
}

void StoredRegisters::raise(std::span<uint8_t> registers) const {
  vectorised([this, to = registers.data()] {
    raise_to_nibbles(nibbles_.data(), nibbles_.size(), floor_, to);
    for_each_listed(
        [to](Entry entry) { to[entry.index] = std::max<uint8_t>(to[entry.index], entry.rank); });
  });
}

Vector<uint8_t> StoredRegisters::unpacked() const {
  Vector<uint8_t> registers(shape_.registers());
  raise(registers);
  return registers;
}

Census StoredRegisters::census() const {
  std::array<uint32_t, max_nibble + 1> of_nibble{shape_.registers()};
  if (is_dense()) of_nibble = vectorised([this] { return count_nibbles(nibbles_); });
  uint32_t& with_listed = of_nibble[is_dense() ? max_nibble : 0];
  require_intact(listed_ <= with_listed, "it has too many registers");
  with_listed -= listed_;

  Census census{shape_};
  for (uint32_t nibble = 0; nibble <= max_nibble; ++nibble) {
    if (of_nibble[nibble] == 0) continue;
    require_intact(floor_ + nibble <= shape_.top_rank(), "a register is out of range");
    census.at_rank[floor_ + nibble] = of_nibble[nibble];
  }
  vectorised([&] { for_each_listed([&](Entry entry) { ++census.at_rank[entry.rank]; }); });
  const auto in_range = std::span(census.at_rank).first(shape_.top_rank() + 1);
  require_intact(std::reduce(in_range.begin(), in_range.end()) == shape_.registers(),
                 "a register is out of range");
  return census;
}

int64_t StoredRegisters::count() const {
  const bool is_small = !is_dense() && is_small_set(shape_, listed_);
  return nearest_count(is_small ? small_set_estimate(shape_, listed_) : estimate(census()));
}

void StoredRegisters::describe(Info& info) const {
  const Census all = census();
  info.add("form", is_saturated(all) ? "saturated" : is_dense() ? "dense" : "sparse");
  if (!is_saturated(all)) info.add("expected_error", relative_standard_error(all));
}

}  // namespace sketches::classic
