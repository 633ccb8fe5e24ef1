#include "core/hll/token_set.hpp"

#include "core/base/cpu.hpp"
#include "core/base/sort.hpp"

namespace sketches::hll {

void TokenSet::add(uint32_t token) {
  if (try_add(token)) return;
  if (shift_ != 0) {
    slot_of(token) = token;
    if (++distinct_ > slots_.size() / slots_per_token) rehash(2 * slots_.size());
    return;
  }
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

// Each token's place is the number of smaller ones. That is quadratic, but for a short list the
// vectors count them sooner than a sort recovers from its mispredicted branches.
Vector<uint32_t> TokenSet::sorted_list() const {
  Vector<uint32_t> tokens(slots_.size(), free_slot);
  vectorised([list = std::span(slots_), places = tokens.data()] {
    std::array<int32_t, long_list> padded{};  // signed, which is what vectors can compare
    padded.fill(INT32_MAX);
    for (size_t i = 0; i < list.size(); ++i) padded[i] = static_cast<int32_t>(list[i] + INT32_MIN);
    std::array<int32_t, long_list> smaller{};
    for (size_t i = 0; i < list.size(); ++i) {
      const int32_t token = padded[i];
      for (size_t j = 0; j < long_list; ++j) smaller[j] += token < padded[j] ? 1 : 0;
    }
    for (size_t i = 0; i < list.size(); ++i) places[smaller[i]] = list[i];
  });
  std::erase(tokens, free_slot);  // the places that repeats would have had
  return tokens;
}

Vector<uint32_t> TokenSet::sorted() const {
  if (shift_ == 0) return sorted_list();
  Vector<uint32_t> tokens;
  tokens.reserve(distinct_);
  for_each([&](uint32_t token) { tokens.push_back(token); });
  sort_distinct(tokens);
  return tokens;
}

}  // namespace sketches::hll
