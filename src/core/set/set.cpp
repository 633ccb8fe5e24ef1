#include "core/set/set.hpp"

namespace sketches {
namespace {

using set::Extent;
using set::Section;
using set::SectionWriter;

constexpr size_t section_count = 3;
using Extents = std::array<Extent, section_count>;
constexpr size_t longest_header = section_count * 2 * 10;

// Which values of two sets a result keeps.
template <bool of_first_only, bool of_both, bool of_second_only>
struct Keep {
  static constexpr bool first_only = of_first_only;
  static constexpr bool both = of_both;
  static constexpr bool second_only = of_second_only;
};
using Union = Keep<true, true, true>;
using Intersection = Keep<false, true, false>;
using Difference = Keep<true, false, false>;

// `for_each_first` calls its argument with each value of the first set, in rising order.
template <class Keep, set::Block B, class ForEach>
Extent write_section(ForEach for_each_first, const Section<B>& second, Buffer& out) {
  SectionWriter<B> writer(out);
  set::Cursor<B> other(second);
  for_each_first([&](typename B::Value value) {
    for (; !other.is_done() && other.value() < value; other.advance()) {
      if (Keep::second_only) writer.add(other.value());
    }
    const bool is_in_both = !other.is_done() && other.value() == value;
    if (is_in_both) other.advance();
    if (is_in_both ? Keep::both : Keep::first_only) writer.add(value);
  });
  for (; Keep::second_only && !other.is_done(); other.advance()) writer.add(other.value());
  return writer.finish();
}

template <class Keep, set::Block B>
Extent write_combined(const Section<B>& first, const Section<B>& second, Buffer& out) {
  if (first.size() == 0 && second.size() == 0) return {};
  return write_section<Keep>([&](auto visit) { first.for_each(visit); }, second, out);
}

template <class Collector, set::Block B>
Extent write_collected(const Collector& collector, const Section<B>& kept, Buffer& out) {
  if (collector.empty() && kept.size() == 0) return {};
  // This spares a large buffer the copies that it would make as it grows.
  out.reserve_more(collector.stored_bytes() + kept.stored_bytes());
  return write_section<Union>([&](auto visit) { collector.for_each_sorted(visit); }, kept, out);
}

// The header can be written only after the sections, which begin at `start`, so it is moved before
// them.
void insert_header(const Extents& extents, size_t start, Buffer& out) {
  const size_t end = out.size();
  for (const Extent& extent : extents) {
    out.varint(extent.values);
    if (extent.values > 0) out.varint(extent.bytes);
  }
  std::array<uint8_t, longest_header> header;
  const size_t size = out.size() - end;
  std::memcpy(header.data(), out.data() + end, size);
  std::memmove(out.data() + start + size, out.data() + start, end - start);
  std::memcpy(out.data() + start, header.data(), size);
}

template <class Keep>
Buffer combined_body(const Set::View& a, const Set::View& b) {
  Buffer out;
  insert_header({write_combined<Keep>(a.integers, b.integers, out),
                 write_combined<Keep>(a.uuids, b.uuids, out),
                 write_combined<Keep>(a.strings, b.strings, out)},
                0, out);
  return out;
}

}  // namespace

Set::View::View(const Source& body) : body_(body) {
  const Bytes head = body.head(longest_header);
  Reader reader(head);
  Extents extents;
  for (Extent& extent : extents) {
    extent.values = reader.varint();
    if (extent.values > 0) extent.bytes = reader.varint();
  }
  size_t start = head.size() - reader.rest().size();
  const auto open = [&]<class B>(Section<B>& section, Extent extent) {
    if (extent.values > 0) section = {body.part(start, extent.bytes), extent.values};
    start += extent.bytes;
  };
  open(integers, extents[0]);
  open(uuids, extents[1]);
  open(strings, extents[2]);
}

bool Set::View::contains(Value value) const {
  return value.visit([&](uint64_t integer) { return integers.contains(integer); },
                     [&](set::Uuid uuid) { return uuids.contains(uuid); },
                     [&](std::string_view string) { return strings.contains(string); });
}

// A set that is merged into an empty one keeps its bytes, so the round trip has to be made here.
void Set::View::verify() const {
  integers.verify_order();
  uuids.verify_order();
  strings.verify_order();
  require_intact(same_bytes(combined_body<Union>(*this, View()).bytes(), bytes()),
                 "it is not in canonical form");
}

void Set::View::describe(Info& info) const {
  info.add("form", "exact");
  info.add("values", size());
  info.add("expected_error", 0.0);
}

std::optional<Bytes> Set::Cursor::next() {
  if (!integers_.is_done()) {
    const Bytes value = canonical_.of(integers_.value());
    integers_.advance();
    return value;
  }
  if (!uuids_.is_done()) {
    const Bytes value = canonical_.of(uuids_.value());
    uuids_.advance();
    return value;
  }
  // A string lasts only until its cursor moves, which therefore waits for the next call.
  if (is_at_string_) strings_.advance();
  is_at_string_ = !strings_.is_done();
  return is_at_string_ ? std::optional(bytes_of(strings_.value())) : std::nullopt;
}

template <class Keep>
Set Set::combined(const View& a, const View& b) {
  Set result({});
  result.keep(combined_body<Keep>(a, b).bytes());
  return result;
}

Set Set::union_of(const View& a, const View& b) { return combined<Union>(a, b); }
Set Set::intersection(const View& a, const View& b) { return combined<Intersection>(a, b); }
Set Set::difference(const View& a, const View& b) { return combined<Difference>(a, b); }

size_t Set::memory_bytes() const { return collected_.memory_bytes() + kept_.size(); }

void Set::keep(Bytes body) {
  kept_ = UnsetVector<uint8_t>(body.size());
  std::ranges::copy(body, kept_.begin());
}

void Set::collect(const View& other) {
  collected_.integers.add(other.integers);
  collected_.uuids.add(other.uuids);
  collected_.strings.add(other.strings);
}

void Set::merge(const View& other) {
  if (other.empty()) return;
  const Bytes body = other.bytes();
  if (body.size() <= 2 * kept_.size()) return collect(other);
  if (!kept_.empty()) collect(View(Bytes(kept_)));
  keep(body);
}

void Set::encode(Buffer& out) const {
  if (!kept_.empty() && collected_.empty()) return out.append(kept_);
  const View kept = kept_.empty() ? View() : View(Bytes(kept_));
  const size_t start = out.size();
  insert_header({write_collected(collected_.integers, kept.integers, out),
                 write_collected(collected_.uuids, kept.uuids, out),
                 write_collected(collected_.strings, kept.strings, out)},
                start, out);
}

}  // namespace sketches
