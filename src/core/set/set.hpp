// sketch_set: an exact set of values.
//
// The length of a value's canonical bytes puts it in one of three sections: integers for 8 bytes,
// UUIDs for 16, and strings for all others. Stored, each section is sorted and compressed in
// blocks. In memory it is a hash table, or for dense integers a bitmap.
#pragma once

#include "core/set/collector.hpp"
#include "core/sketch.hpp"

namespace sketches {

class Set {
 public:
  static constexpr Traits traits{.family = Family::set, .format_version = 1, .has_try_add = true};
  using Hash = Xxh3;  // only for the envelope: no hash is stored

  struct Params {
    static constexpr std::array<Range, 0> ranges{};
    static Params from() { return {}; }
    bool operator==(const Params&) const = default;
    void describe(Info& /*info*/) const {}
  };

  using Value = set::Value;

  class View {
   public:
    View() = default;
    explicit View(const Source& body);

    [[nodiscard]] static Params params() { return {}; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] uint64_t size() const { return integers.size() + uuids.size() + strings.size(); }
    [[nodiscard]] Bytes bytes() const { return body_.all(); }

    [[nodiscard]] bool contains(Value value) const;

    void verify() const;
    void describe(Info& info) const;

    set::Section<set::IntegerBlock> integers;
    set::Section<set::UuidBlock> uuids;
    set::Section<set::StringBlock> strings;

   private:
    Source body_;
  };

  // Goes through a stored set's values, section by section.
  class Cursor {
   public:
    explicit Cursor(const View& view)
        : integers_(view.integers), uuids_(view.uuids), strings_(view.strings) {}

    // The canonical bytes, which last until the next call. Nothing after the last value.
    std::optional<Bytes> next();

   private:
    set::Cursor<set::IntegerBlock> integers_;
    set::Cursor<set::UuidBlock> uuids_;
    set::Cursor<set::StringBlock> strings_;
    set::CanonicalBytes canonical_;
    bool is_at_string_ = false;
  };

  explicit Set(Params /*params*/) {}

  static Set union_of(const View& a, const View& b);
  static Set intersection(const View& a, const View& b);
  static Set difference(const View& a, const View& b);

  [[nodiscard]] static Params params() { return {}; }
  [[nodiscard]] size_t memory_bytes() const;

  [[gnu::always_inline]] bool try_add(Value value) { return collected_.try_add(value); }
  [[gnu::always_inline]] void add(Value value) { collected_.add(value); }

  void merge(const View& other);
  void encode(Buffer& out) const;

 private:
  template <class Keep>
  static Set combined(const View& a, const View& b);

  void keep(Bytes body);
  void collect(const View& other);

  set::Collectors collected_;
  // The stored body of about the largest set that was merged in. It is sorted already, so adding a
  // few values to a large set takes one pass over it, and no table of its values.
  UnsetVector<uint8_t> kept_;
};

}  // namespace sketches
