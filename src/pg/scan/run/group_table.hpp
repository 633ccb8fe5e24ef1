// The hash table of groups. It finds each row's group, and starts new groups until it is closed.
#pragma once

#include "pg/generic/operations.hpp"
#include "pg/scan/run/expression.hpp"
#include "pg/scan/run/group_key.hpp"
#include "pg/scan/run/row_spill.hpp"

namespace sketches::pg::scan {

// A group is an array of words, first the aggregates' states, all zero at the start, and after them
// the values of its first row.
using Group = Datum*;

// The groups of a batch.
struct BatchGroups {
  const Group* by_row = nullptr;
  ArrayAdder::Order order = ArrayAdder::Order::one_group;
  Selection rows;      // the rows that have a group
  Selection left_out;  // the rows for which a closed table has none
};

class GroupTable {
 public:
  // The groups live in `context`.
  GroupTable(MemoryContext context, const Scope& scope) : context_(context), scope_(scope) {}

  // Call these before the first row. Each returns the place of what it adds.
  size_t add_state(size_t words) { return std::exchange(state_words_, state_words_ + words); }
  // A value that is no key is the same throughout its group, or not used.
  size_t add_value(Node* expression, const SortGroupClause* as_key);

  // Has the keys' values spilled with their rows, so that no key is computed twice.
  void add_keys_to(RowSpill& spill);

  void evaluate_keys(Selection rows);
  // For rows whose keys have been evaluated, or read from the spill.
  BatchGroups find(Selection rows);
  // Indexed by row, and valid for the rows that the last find() left out.
  [[nodiscard]] const uint64_t* hashes() const { return hashes_.data(); }

  // A closed table starts no group. Clearing it leaves it closed.
  [[nodiscard]] bool is_closed() const { return is_closed_; }
  void close() { is_closed_ = true; }
  void reopen() {
    Assert(groups_.empty());
    is_closed_ = false;
  }

  [[nodiscard]] std::span<const Group> groups() const { return groups_; }
  [[nodiscard]] NullableDatum value_of(Group group, size_t place) const {
    return values_of(group)[place];
  }

  // The memory in use, plus what the table would need to grow for one more batch.
  [[nodiscard]] size_t bytes() const;
  void clear();

 private:
  struct Value {
    Expression* expression;
    TypeLayout type;
    GroupKey* key;
    const Column* column = nullptr;  // for the current batch
  };

  struct Slot {
    uint64_t hash;
    Group group;
  };

  [[nodiscard]] NullableDatum* values_of(Group group) const {
    return reinterpret_cast<NullableDatum*>(group + state_words_);
  }
  [[nodiscard]] bool is_crowded_by(size_t more) const {
    return !is_closed_ && 2 * (groups_.size() + more) > slots_.size();
  }
  [[nodiscard]] size_t home_of(uint64_t hash) const { return hash & (slots_.size() - 1); }
  void find_each(Selection rows);
  BatchGroups with_order(Selection rows, Selection left_out);
  Group find_or_start(const uint16_t& row);
  bool matches(Group group, uint16_t row);
  Group start(const uint16_t& row);
  void grow();

  MemoryContext context_;
  const Scope& scope_;
  size_t state_words_ = 0;
  Vector<Value> values_;
  Vector<size_t> keys_;  // places among the values
  Vector<Slot> slots_;
  Vector<Group> groups_;
  bool is_closed_ = false;
  std::array<uint64_t, batch_rows> hashes_{};
  std::array<Group, batch_rows> found_{};
  Places admitted_{};
  Places left_out_{};
};

}  // namespace sketches::pg::scan
