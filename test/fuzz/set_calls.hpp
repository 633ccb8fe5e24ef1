// The calls of sketch_set, as calls.hpp describes them.
#pragma once

#include "calls.hpp"
#include "core/set/set.hpp"

namespace sketches::fuzz {

inline void ask(Trial& trial, const Set::View& set) {
  Set::Cursor cursor(set);
  uint64_t listed = 0;
  while (const std::optional<Bytes> value = cursor.next()) {
    if (listed++ % 61 == 0)
      trial.expect(set.contains(Set::Value(*value)), "a listed value is not found");
  }
  trial.expect(listed == set.size(), "the count is not that of the values");
  trial.expect(!set.contains(Set::Value(static_cast<int64_t>(trial.any_size()))) || !set.empty(),
               "an empty set has a value");
}

inline void add(Trial& trial, Set& set) {
  std::array<uint8_t, 24> bytes{};
  store<uint64_t>(bytes.data(), trial.any_size());
  const size_t size = trial.any() % 2 == 0 ? 8 + 8 * (trial.any() % 2) : trial.any() % bytes.size();
  set.add(Set::Value(Bytes(bytes).first(size)));
}

inline void combine(Trial& trial, const Stored<Set>& a, const Stored<Set>& b) {
  const Kind kind = unify_kinds(a.kind, b.kind);
  const auto size_of = [&](auto operation) {
    const Buffer result = trial.stored(Sketch<Set>(operation(a.body, b.body), kind));
    return Stored<Set>(result.bytes()).body.size();
  };
  const uint64_t rest = size_of(Set::difference);
  trial.expect(size_of(Set::intersection) + rest == a.body.size() &&
                   size_of(Set::union_of) == rest + b.body.size(),
               "a union, an intersection and a difference do not add up");
}

}  // namespace sketches::fuzz
