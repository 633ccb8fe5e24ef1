// Counts the values in a union of sets. Unlike a Set, it never sorts them, and can stop short of
// taking too much memory.
#pragma once

#include "core/set/set.hpp"

namespace sketches::set {

class UnionCounter {
 public:
  [[nodiscard]] size_t memory_bytes() const {
    return integers_.memory_bytes() + uuids_.memory_bytes() + strings_.memory_bytes();
  }

  [[gnu::always_inline]] void add(Set::Value value) {
    value.visit([&](uint64_t integer) { integers_.add(integer); },
                [&](Uuid uuid) { uuids_.add(uuid); },
                [&](std::string_view string) { strings_.add(string); });
  }

  // False if it has taken only some of the values, since more could take it past the limit.
  [[nodiscard]] bool add(const Set::View& set, size_t limit) {
    // Allow for the batches on top of the limit, or their few bytes could deny a table its last
    // doubling.
    constexpr size_t for_batches = size_t{64} * 1024;
    limit += for_batches;
    const auto has_room = [&] {
      const size_t bytes = memory_bytes();
      return 2 * bytes <= limit || (bytes <= limit && !integers_.is_nearly_full() &&
                                    !uuids_.is_nearly_full() && !strings_.is_nearly_full());
    };
    return integers_.add_while(set.integers, has_room) && uuids_.add_while(set.uuids, has_room) &&
           strings_.add_while(set.strings, has_room);
  }

  [[nodiscard]] uint64_t count() { return integers_.count() + uuids_.count() + strings_.count(); }

  // Calls `visit` with the canonical bytes of each value.
  template <class Visit>
  void for_each(Visit visit) const {
    const auto take = [&](auto value) { with_canonical_bytes(value, visit); };
    integers_.for_each_sorted(take);
    uuids_.for_each_sorted(take);
    strings_.for_each_sorted(take);
  }

  // The same for a stored set.
  template <class Visit>
  static void for_each_in(const Set::View& set, Visit visit) {
    const auto take = [&](auto value) { with_canonical_bytes(value, visit); };
    set.integers.for_each(take);
    set.uuids.for_each(take);
    set.strings.for_each(take);
  }

 private:
  template <class Visit>
  static void with_canonical_bytes(uint64_t integer, Visit& visit) {
    std::array<uint8_t, sizeof integer> bytes{};
    store<uint64_t>(bytes.data(), integer - integer_bias);
    visit(Bytes(bytes));
  }

  template <class Visit>
  static void with_canonical_bytes(Uuid uuid, Visit& visit) {
    std::array<uint8_t, Uuid::bytes> bytes{};
    uuid.write(bytes.data());
    visit(Bytes(bytes));
  }

  template <class Visit>
  static void with_canonical_bytes(std::string_view string, Visit& visit) {
    visit(bytes_of(string));
  }

  IntegerCollector integers_;
  UuidCollector uuids_;
  StringCollector strings_;
};

}  // namespace sketches::set
