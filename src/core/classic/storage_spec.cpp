#include "core/classic/storage_spec.hpp"

#include <cinttypes>

namespace sketches::classic {
namespace {

constexpr int schema_version = 1;
constexpr size_t head_bytes = 3;

enum class Type : uint8_t { undefined, empty, explicit_hashes, sparse, full };

// The specification packs words with their highest bit first, unlike our own formats.
class WordReader {
 public:
  explicit WordReader(Bytes bytes) : reader_(bytes) {}

  // `bits` must be at most 32.
  uint32_t get(int bits) {
    for (; held_bits_ < bits; held_bits_ += 8) held_ = held_ << 8 | reader_.get<uint8_t>();
    held_bits_ -= bits;
    return held_ >> held_bits_ & low_mask(bits);
  }

 private:
  Reader reader_;
  uint64_t held_ = 0;
  int held_bits_ = 0;
};

class WordWriter {
 public:
  explicit WordWriter(Buffer& out) : out_(out) {}

  void put(uint32_t word, int bits) {
    held_ = held_ << bits | word;
    for (held_bits_ += bits; held_bits_ >= 8;) {
      held_bits_ -= 8;
      out_.put<uint8_t>(static_cast<uint8_t>(held_ >> held_bits_));
    }
  }
  void pad() { put(0, (8 - held_bits_) % 8); }

 private:
  Buffer& out_;
  uint64_t held_ = 0;
  int held_bits_ = 0;
};

Type type_of(Bytes bytes) {
  if (bytes.size() < head_bytes || bytes[0] / 16 != schema_version ||
      static_cast<Type>(bytes[0] % 16) > Type::full) {
    fail_with_hint(Cause::damaged, "Cast an hll to bytea through text: value::text::bytea.",
                   "these bytes are not a value of postgresql-hll");
  }
  return static_cast<Type>(bytes[0] % 16);
}

uint8_t cutoff_byte(Cutoffs cutoffs) {
  constexpr int automatic = 63;
  constexpr int64_t most = int64_t{1} << 30;
  const int64_t expthresh = cutoffs.expthresh;
  if (expthresh < -1 || expthresh > most ||
      (expthresh > 0 && !std::has_single_bit<uint64_t>(expthresh))) {
    fail(Cause::invalid_parameter,
         "expthresh must be -1, 0 or a power of two up to %" PRId64 ", not %" PRId64, most,
         expthresh);
  }
  const int code =
      expthresh < 0 ? automatic : static_cast<int>(std::bit_width<uint64_t>(expthresh));
  return (cutoffs.sparseon ? 64 : 0) | code;
}

}  // namespace

ClassicHll import_spec(Bytes bytes) {
  const Type type = type_of(bytes);
  const Shape shape{bytes[1] % 32, bytes[1] / 32 + 1};
  if (!Shape::ranges[0].holds(shape.log2m))
    Shape::ranges[0].refuse(number_text(shape.log2m).c_str());
  const size_t data_bits = 8 * (bytes.size() - head_bytes);
  WordReader words(bytes.subspan(head_bytes));
  ClassicHll sketch(shape);
  const auto raise = [&](Entry entry) {
    require_intact(entry.rank <= shape.top_rank(), "a register is higher than a hash can make it");
    sketch.raise(entry);
  };
  constexpr const char* wrong_length = "its length does not fit its form";

  switch (type) {
    case Type::undefined:
      fail_with_hint(Cause::unsupported, "Set the values with hll_type(value) = 0 to NULL first.",
                     "an undefined value of postgresql-hll stands for no set");
    case Type::empty: require_intact(data_bits == 0, wrong_length); break;
    case Type::explicit_hashes:
      require_intact(data_bits % 64 == 0, wrong_length);
      for (size_t i = 0; i < data_bits / 64; ++i) {
        poll_interrupts(i);
        const uint64_t high = words.get(32);
        sketch.add(high << 32 | words.get(32));
      }
      break;
    case Type::sparse: {
      const size_t entry_bits = shape.log2m + shape.regwidth;
      require_intact(data_bits % entry_bits < 8, wrong_length);
      for (size_t i = 0; i < data_bits / entry_bits; ++i) {
        poll_interrupts(i);
        raise({words.get(shape.log2m), words.get(shape.regwidth)});
      }
      break;
    }
    case Type::full:
      require_intact(data_bits == size_t{shape.registers()} * shape.regwidth, wrong_length);
      for (uint32_t index = 0; index < shape.registers(); ++index)
        raise({index, words.get(shape.regwidth)});
      break;
  }
  return sketch;
}

void export_spec(const StoredRegisters& sketch, Cutoffs cutoffs, Buffer& out) {
  const Shape shape = sketch.params();
  const Vector<uint8_t> registers = sketch.unpacked();
  const size_t set = registers.size() - std::ranges::count(registers, 0);
  const size_t entry_bits = shape.log2m + shape.regwidth;
  // postgresql-hll would take padding that is as long as an entry for one that clears register 0.
  const bool is_sparse =
      cutoffs.sparseon && entry_bits >= 8 && set * entry_bits < registers.size() * shape.regwidth;
  const Type type = set == 0 ? Type::empty : is_sparse ? Type::sparse : Type::full;

  out.put<uint8_t>(schema_version << 4 | static_cast<int>(type));
  out.put<uint8_t>((shape.regwidth - 1) << 5 | shape.log2m);
  out.put<uint8_t>(cutoff_byte(cutoffs));
  WordWriter words(out);
  for (uint32_t index = 0; index < registers.size(); ++index) {
    if (type != Type::full && registers[index] == 0) continue;
    if (type == Type::sparse) words.put(index, shape.log2m);
    words.put(registers[index], shape.regwidth);
  }
  words.pad();
}

}  // namespace sketches::classic
