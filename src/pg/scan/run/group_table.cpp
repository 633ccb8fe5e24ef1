#include "pg/scan/run/group_table.hpp"

extern "C" {
#include <utils/datum.h>
#include <utils/memutils.h>
}

namespace sketches::pg::scan {

size_t GroupTable::add_value(Node* expression, const SortGroupClause* as_key) {
  if (as_key != nullptr) keys_.push_back(values_.size());
  values_.push_back(
      {Expression::compile(expression, scope_),
       TypeLayout(guarded([=] { return exprType(expression); })),
       as_key != nullptr ? make_in<GroupKey>(CurrentMemoryContext, *as_key, expression) : nullptr});
  return values_.size() - 1;
}

void GroupTable::add_keys_to(RowSpill& spill) {
  for (const size_t place : keys_) {
    Value& value = values_[place];
    spill.add_column(&value.column, value.type.length, value.type.by_value);
  }
}

void GroupTable::evaluate_keys(Selection rows) {
  for (const size_t place : keys_)
    values_[place].column = &values_[place].expression->evaluate(rows);
}

BatchGroups GroupTable::find(Selection rows) {
  Assert(!rows.empty());
  const bool is_one_group = std::ranges::all_of(keys_, [&](size_t place) {
    return values_[place].key->is_known_constant(*values_[place].column, rows);
  });
  if (is_one_group) {
    find_each(rows.first(1));
    const uint16_t first = rows.front();
    if (found_[first] != nullptr) {
      std::fill(&found_[first] + 1, &found_[rows.back()] + 1, found_[first]);
      return {found_.data(), ArrayAdder::Order::one_group, rows, {}};
    }
  }
  find_each(rows);
  if (!is_closed_) return with_order(rows, {});
  size_t admitted = 0;
  size_t left_out = 0;
  for (const uint16_t row : rows) {
    (found_[row] != nullptr ? admitted_[admitted++] : left_out_[left_out++]) = row;
  }
  return with_order(Selection(admitted_).first(admitted), Selection(left_out_).first(left_out));
}

BatchGroups GroupTable::with_order(Selection rows, Selection left_out) {
  using Order = ArrayAdder::Order;
  size_t changes = 0;
  for (size_t i = 1; i < rows.size(); ++i)
    changes += found_[rows[i]] != found_[rows[i - 1]] ? 1 : 0;
  if (changes == 0) return {found_.data(), Order::one_group, rows, left_out};
  return {found_.data(), 4 * changes < rows.size() ? Order::in_runs : Order::mixed, rows, left_out};
}

void GroupTable::find_each(Selection rows) {
  while (slots_.empty() || is_crowded_by(rows.size())) grow();
  // A search ends at an empty slot.
  Assert(2 * groups_.size() <= slots_.size());
  for (const uint16_t row : rows) hashes_[row] = table_salt;
  for (const size_t place : keys_)
    values_[place].key->hash(*values_[place].column, rows, hashes_.data());
  // Prefetch the slots of all rows and then their groups, so that the cache misses overlap.
  constexpr size_t cached_groups = 2048;
  if (groups_.size() > cached_groups) {
    for (const uint16_t row : rows) __builtin_prefetch(&slots_[home_of(hashes_[row])]);
    for (const uint16_t row : rows) __builtin_prefetch(slots_[home_of(hashes_[row])].group);
  }
  for (const uint16_t& row : rows) found_[row] = find_or_start(row);
}

inline Group GroupTable::find_or_start(const uint16_t& row) {
  const uint64_t hash = hashes_[row];
  for (size_t place = home_of(hash);; place = home_of(place + 1)) {
    Slot& slot = slots_[place];
    if (slot.group == nullptr) [[unlikely]] {
      if (!is_closed_) slot = {hash, start(row)};
      return slot.group;
    }
    if (slot.hash == hash && matches(slot.group, row)) return slot.group;
  }
}

inline bool GroupTable::matches(Group group, uint16_t row) {
  for (const size_t place : keys_) {
    const Value& value = values_[place];
    if (!value.key->equal(value_of(group, place),
                          {value.column->values[row], value.column->nulls[row]}))
      return false;
  }
  return true;
}

Group GroupTable::start(const uint16_t& row) {
  for (Value& value : values_) {
    if (value.key == nullptr) value.column = &value.expression->evaluate({&row, 1});
  }
  const MemoryScope in_groups(context_);
  auto* group = static_cast<Group>(
      host::allocate(state_words_ * sizeof(Datum) + values_.size() * sizeof(NullableDatum)));
  std::fill_n(group, state_words_, 0);
  NullableDatum* kept = values_of(group);
  for (const Value& value : values_) {
    *kept = {value.column->values[row], value.column->nulls[row]};
    if (!kept->isnull && !value.type.by_value) {
      kept->value = guarded([&] { return datumCopy(kept->value, false, value.type.length); });
    }
    ++kept;
  }
  groups_.push_back(group);
  return group;
}

void GroupTable::grow() {
  const MemoryScope in_groups(context_);
  const Vector<Slot> old =
      std::exchange(slots_, Vector<Slot>(std::max<size_t>(16, 2 * slots_.size())));
  groups_.reserve(slots_.size() / 2);
  for (size_t i = 0; i < old.size(); ++i) {
    poll_interrupts(i);
    if (old[i].group == nullptr) continue;
    size_t place = home_of(old[i].hash);
    while (slots_[place].group != nullptr) place = home_of(place + 1);
    slots_[place] = old[i];
  }
}

size_t GroupTable::bytes() const {
  const size_t table = slots_.size() * sizeof(Slot) + groups_.capacity() * sizeof(Group);
  return context_->mem_allocated + (is_crowded_by(batch_rows) ? 2 * table : 0);
}

void GroupTable::clear() {
  slots_ = Vector<Slot>();
  groups_ = Vector<Group>();
  MemoryContextReset(context_);
}

}  // namespace sketches::pg::scan
