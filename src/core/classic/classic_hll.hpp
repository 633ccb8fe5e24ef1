// sketch_classic_hll: the textbook HyperLogLog, with the hash and the registers of postgresql-hll.
//
// Follows Flajolet, Fusy, Gandouet and Meunier, "HyperLogLog: the Analysis of a Near-Optimal
// Cardinality Estimation Algorithm" (2007).
#pragma once

#include "core/base/murmur3.hpp"
#include "core/classic/stored_registers.hpp"
#include "core/sketch.hpp"

namespace sketches {

class ClassicHll {
 public:
  // It records no kind of value, since a sketch imported from postgresql-hll doesn't tell its own.
  static constexpr Traits traits{.family = Family::classic_hll,
                                 .format_version = 1,
                                 .fixed_kind = KindCode::none,
                                 .has_try_add = true,
                                 .reports_memory = true};
  using Hash = Murmur3<3, 0>;
  using Params = classic::Shape;
  using View = classic::StoredRegisters;

  explicit ClassicHll(Params shape) : shape_(shape) {}

  [[nodiscard]] Params params() const { return shape_; }
  [[nodiscard]] size_t memory_bytes() const {
    return registers_.size() + keys_.size() * sizeof(uint32_t);
  }

  bool try_add(uint64_t hash) { return try_raise(shape_.entry_of(hash)); }
  void add(uint64_t hash) { raise(shape_.entry_of(hash)); }
  // The entry must fit the shape.
  void raise(classic::Entry entry) {
    if (!try_raise(entry)) make_room_and_raise(entry);
  }

  void merge(const View& other);
  void encode(Buffer& out) const;

 private:
  bool try_raise(classic::Entry entry) {
    if (!registers_.empty()) [[likely]] {
      registers_[entry.index] = std::max<uint8_t>(registers_[entry.index], entry.rank);
      return true;
    }
    if (keys_.size() == keys_.capacity()) return false;
    keys_.push_back(entry.key());
    return true;
  }

  void make_room_and_raise(classic::Entry entry);
  // Sorting more keys would take longer than a pass over all registers.
  [[nodiscard]] size_t most_keys() const { return shape_.registers() / 32; }
  void make_registers();
  void fold(Params coarser);
  void raise_folded(Bytes registers, Params finer);

  Params shape_;
  Vector<uint32_t> keys_;      // the first entries, unsorted, which keeps a small group small
  Vector<uint8_t> registers_;  // replaces keys_ once those are too many
};

}  // namespace sketches
