// Gathers the values of one section of a set, in any order and with duplicates.
//
// New values wait in a short list, and go into the table a batch at a time, so that their cache
// misses overlap. A small set never has more than that list.
#pragma once

#include "core/set/integer_table.hpp"
#include "core/set/section.hpp"
#include "core/set/string_table.hpp"
#include "core/set/uuid_table.hpp"
#include "core/set/value.hpp"

namespace sketches::set {

constexpr size_t batch_size = 256;
static_assert(batch_size <= IntegerBlock::capacity && batch_size <= UuidBlock::capacity);

// The values that wait, where all have one size.
template <class T>
class FixedBatch {
 public:
  [[nodiscard]] size_t size() const { return values_.size(); }
  [[nodiscard]] size_t memory_bytes() const { return values_.capacity() * sizeof(T); }
  [[nodiscard]] std::span<const T> values() const { return values_; }
  [[nodiscard]] bool has_room_for(T /*value*/) const { return size() < values_.capacity(); }
  [[nodiscard]] bool is_complete_before(T /*value*/) const { return size() == batch_size; }

  void push(T value) { values_.push_back(value); }
  void clear() { values_.clear(); }
  void grow() { values_.reserve(std::clamp<size_t>(2 * size(), 8, batch_size)); }

 private:
  Vector<T> values_;
};

class StringBatch {
 public:
  [[nodiscard]] size_t size() const { return strings_.size(); }
  [[nodiscard]] size_t memory_bytes() const { return strings_.memory_bytes(); }
  [[nodiscard]] const StringList& values() const { return strings_; }
  [[nodiscard]] bool has_room_for(std::string_view value) const {
    return strings_.has_room_for(value.size());
  }
  [[nodiscard]] bool is_complete_before(std::string_view value) const {
    constexpr size_t most_bytes = 4096;
    return size() >= batch_size || (size() > 0 && strings_.bytes() + value.size() >= most_bytes);
  }

  void push(std::string_view value) { strings_.push(value); }
  void clear() { strings_.clear(); }
  void grow() {}  // push() grows the list, since it knows by how much

 private:
  StringList strings_;
};

template <Block B, class Batch, class Table>
class Collector {
 public:
  using Value = typename B::Value;

  [[nodiscard]] bool empty() const { return batch_.size() == 0 && table_.empty(); }
  [[nodiscard]] size_t memory_bytes() const {
    return batch_.memory_bytes() + (table_.empty() ? 0 : table_[0].memory_bytes());
  }
  [[nodiscard]] bool is_nearly_full() const {
    return !table_.empty() && table_[0].is_nearly_full();
  }
  // An estimate of the encoded size, which is never much too high.
  [[nodiscard]] size_t stored_bytes() const {
    return batch_.memory_bytes() + (table_.empty() ? 0 : table_[0].stored_bytes());
  }

  [[gnu::always_inline]] bool try_add(Value value) {
    if (!batch_.has_room_for(value)) [[unlikely]] {
      return false;
    }
    batch_.push(value);
    return true;
  }

  [[gnu::always_inline]] void add(Value value) {
    if (!try_add(value)) add_to_full_batch(value);
  }

  void add(const Section<B>& section) {
    add_while(section, [] { return true; });
  }

  // Stops at the first block for which `goes_on()` is false. Returns whether it has added all.
  template <class Test>
  bool add_while(const Section<B>& section, Test goes_on) {
    if (section.size() == 0) return true;
    if (table_.empty() && batch_.size() + section.size() <= batch_size && goes_on()) {
      section.for_each([&](Value value) { add(value); });
      return true;
    }
    B block;
    for (size_t i = 0; i < section.blocks(); ++i) {
      if (!goes_on()) return false;
      if (add_bitmap(section, i)) continue;
      section.decode(i, block);
      table().add(block.values());
    }
    return true;
  }

  // The number of distinct values.
  uint64_t count() {
    uint64_t count = 0;
    if (table_.empty()) {
      if (batch_.size() > 0) for_each_sorted([&](Value /*value*/) { ++count; });
      return count;
    }
    table().add(batch_.values());
    batch_.clear();
    return table().count();
  }

  // Calls `visit` once with each value, in rising order.
  template <class Visit>
  void for_each_sorted(Visit visit) const {
    const Table none;
    (table_.empty() ? none : table_[0]).for_each_sorted(batch_.values(), visit);
  }

 private:
  Table& table() { return table_.empty() ? table_.emplace_back() : table_[0]; }

  [[gnu::noinline]] void add_to_full_batch(Value value) {
    if (batch_.is_complete_before(value)) {
      table().add(batch_.values());
      batch_.clear();
    } else {
      batch_.grow();
    }
    batch_.push(value);
  }

  // A dense block of integers goes in a word at a time.
  bool add_bitmap(const Section<B>& section, size_t block) {
    if constexpr (std::same_as<B, IntegerBlock>) {
      const Bytes stored = section.stored(block);
      if (const auto bitmap = B::bitmap(stored, section.values_in(block))) {
        poll_interrupts(block);
        add(B::first(stored));
        table().add(*bitmap);
        return true;
      }
    }
    return false;
  }

  Batch batch_;
  Vector<Table> table_;  // none or one, which keeps a small set small and can be copied
};

// One collector for each section.
struct Collectors {
  Collector<IntegerBlock, FixedBatch<uint64_t>, IntegerTable> integers;
  Collector<UuidBlock, FixedBatch<Uuid>, UuidTable> uuids;
  Collector<StringBlock, StringBatch, StringTable> strings;

  [[nodiscard]] bool empty() const { return integers.empty() && uuids.empty() && strings.empty(); }
  [[nodiscard]] size_t memory_bytes() const {
    return integers.memory_bytes() + uuids.memory_bytes() + strings.memory_bytes();
  }
  [[nodiscard]] bool is_any_nearly_full() const {
    return integers.is_nearly_full() || uuids.is_nearly_full() || strings.is_nearly_full();
  }

  [[gnu::always_inline]] bool try_add(Value value) {
    return value.visit([&](uint64_t integer) { return integers.try_add(integer); },
                       [&](Uuid uuid) { return uuids.try_add(uuid); },
                       [&](std::string_view string) { return strings.try_add(string); });
  }

  [[gnu::always_inline]] void add(Value value) {
    value.visit([&](uint64_t integer) { integers.add(integer); },
                [&](Uuid uuid) { uuids.add(uuid); },
                [&](std::string_view string) { strings.add(string); });
  }
};

}  // namespace sketches::set
