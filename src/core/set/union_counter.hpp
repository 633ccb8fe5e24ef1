// Counts the values in a union of sets. Unlike a Set, it never sorts them, and can stop short of
// taking too much memory.
#pragma once

#include "core/set/set.hpp"

namespace sketches::set {

class UnionCounter {
 public:
  [[nodiscard]] size_t memory_bytes() const { return collected_.memory_bytes(); }

  [[gnu::always_inline]] void add(Value value) { collected_.add(value); }

  // False if it has taken only some of the values, since more could take it past the limit.
  [[nodiscard]] bool add(const Set::View& set, size_t limit) {
    // Allow for the batches on top of the limit, or their few bytes could deny a table its last
    // doubling.
    constexpr size_t for_batches = size_t{64} * 1024;
    limit += for_batches;
    const auto has_room = [&] {
      const size_t bytes = memory_bytes();
      return 2 * bytes <= limit || (bytes <= limit && !collected_.is_any_nearly_full());
    };
    return collected_.integers.add_while(set.integers, has_room) &&
           collected_.uuids.add_while(set.uuids, has_room) &&
           collected_.strings.add_while(set.strings, has_room);
  }

  [[nodiscard]] uint64_t count() {
    return collected_.integers.count() + collected_.uuids.count() + collected_.strings.count();
  }

  // Calls `visit` with the canonical bytes of each value.
  template <class Visit>
  void for_each(Visit visit) const {
    const auto take = [&](auto value) { visit(CanonicalBytes().of(value)); };
    collected_.integers.for_each_sorted(take);
    collected_.uuids.for_each_sorted(take);
    collected_.strings.for_each_sorted(take);
  }

  // The same for a stored set.
  template <class Visit>
  static void for_each_in(const Set::View& set, Visit visit) {
    const auto take = [&](auto value) { visit(CanonicalBytes().of(value)); };
    set.integers.for_each(take);
    set.uuids.for_each(take);
    set.strings.for_each(take);
  }

 private:
  Collectors collected_;
};

}  // namespace sketches::set
