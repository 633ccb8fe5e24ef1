#include "core/hll/token_set.hpp"

#include "core/sort.hpp"

namespace sketches::hll {

void TokenSet::grow_and_add(uint32_t token) {
  constexpr size_t short_list = 8;
  constexpr size_t long_list = 64;
  if (slots_.size() < long_list) {
    slots_.reserve(slots_.size() < short_list ? short_list : long_list);
  } else {
    rehash(long_list);
  }
  add(token);
}

void TokenSet::rehash(size_t slots) {
  TokenSet table;
  table.slots_.assign(slots, free_slot);
  table.shift_ = 64 - std::countr_zero(slots);
  for_each([&](uint32_t token) { table.add(token); });
  *this = std::move(table);
}

Vector<uint32_t> TokenSet::sorted() const {
  Vector<uint32_t> tokens;
  tokens.reserve(shift_ == 0 ? slots_.size() : distinct_);
  for_each([&](uint32_t token) { tokens.push_back(token); });
  sort_distinct(tokens);
  return tokens;
}

}  // namespace sketches::hll
