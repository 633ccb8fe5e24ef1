// What the three kinds of block have in common. A block is a fixed number of a set's values, in
// rising order, that are compressed together.
#pragma once

#include "core/format/envelope.hpp"

namespace sketches::set {

// No kind of block has more values than this.
constexpr size_t largest_block = 512;

// The members whose names don't say it all:
//
//   decode       replaces the values with the `count` stored ones, which may not rise if damaged
//   first        returns the first stored value, without decoding the block
//   holds        tells whether a value is stored; the value must not be below the first
//   plain_bytes  returns what the values count towards the limit on a set's size
template <class B>
concept Block = requires(B block, typename B::Value value, Bytes stored, Buffer out) {
  { B::capacity } -> std::convertible_to<size_t>;
  block.clear();
  block.push(value);
  { block.size() } -> std::same_as<size_t>;
  { block[0] } -> std::convertible_to<typename B::Value>;
  { block.plain_bytes() } -> std::same_as<size_t>;
  block.encode(out);
  block.decode(stored, size_t{1});
  { B::first(stored) } -> std::same_as<typename B::Value>;
  { B::holds(stored, size_t{1}, value) } -> std::same_as<bool>;
};

// The limit is on the values before compression. How well they compress is known only once they are
// sorted, and by then a set that can never be stored could have taken any amount of memory.
inline void require_within_limit(size_t plain_bytes) {
  if (plain_bytes <= max_dumpable_bytes) [[likely]] {
    return;
  }
  fail_with_hint(Cause::limit, "Keep the values in several smaller sets, or estimate with hll_agg.",
                 "the values of a sketch_set are over the limit of %zu bytes before compression",
                 max_dumpable_bytes);
}

// The values of a block, where all have one size.
template <class T, size_t most>
class FixedValues {
 public:
  using Value = T;
  static constexpr size_t capacity = most;

  // Leaves the array unset, since most sets fill little of it.
  FixedValues() {}  // NOLINT(modernize-use-equals-default)

  void clear() { size_ = 0; }
  void push(Value value) { values_[size_++] = value; }
  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] Value operator[](size_t i) const { return values_[i]; }
  [[nodiscard]] std::span<const Value> values() const { return {values_.data(), size_}; }

 protected:
  // Its type differs from the values', so the compiler knows that a store to one doesn't alias it.
  uint32_t size_ = 0;
  std::array<Value, capacity> values_;
};

}  // namespace sketches::set
