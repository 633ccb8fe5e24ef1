#include "pg/scan/run/page_columns.hpp"

extern "C" {
#include <access/tupmacs.h>
}

namespace sketches::pg::scan {
namespace {

const char* aligned(const char* address, uintptr_t misalignment) {
  return address + (-reinterpret_cast<uintptr_t>(address) & misalignment);
}

// Fetches the whole page at once, so that the cache misses overlap.
void prefetch(const char* page) {
  for (int at = 0; at < BLCKSZ; at += 64) __builtin_prefetch(page + at, 0, 2);
}

template <class T>
Datum word_at(const char* address) {
  T value;
  std::memcpy(&value, address, sizeof value);
  return static_cast<Datum>(value);
}

}  // namespace

PageColumns::PageColumns(TupleDesc table, std::span<const int> wanted)
    : attributes_(wanted.empty() ? 0 : *std::ranges::max_element(wanted)) {
  for (size_t i = 0; i < attributes_.size(); ++i) {
    const auto* attribute = TupleDescAttr(table, i);
    attributes_[i] = {attribute->attlen,
                      attribute->attbyval,
                      att_align_nominal(1, attribute->attalign) - 1,
                      {0, true}};
  }
  for (const int number : wanted) {
    Attribute& attribute = attributes_[number - 1];
    attribute.column = make_in<Column>(CurrentMemoryContext);
    attribute.missing.value =
        guarded([&] { return getmissingattr(table, number, &attribute.missing.isnull); });
  }
}

Vector<const Column*> PageColumns::columns() const {
  Vector<const Column*> columns;
  columns.reserve(attributes_.size());
  for (const Attribute& attribute : attributes_) columns.push_back(attribute.column);
  return columns;
}

bool PageColumns::read(Page page, std::span<const OffsetNumber> items) {
  Assert(items.size() <= batch_rows);
  has_external_ = false;
  if (attributes_.empty()) return false;
  const auto* header = reinterpret_cast<const PageHeaderData*>(page);
  // Pages that were read in order mostly lie in adjacent buffers, so prefetch the next buffer. A
  // wrong guess does no harm.
  const bool was_fetched = page == std::exchange(expected_, page + BLCKSZ);
  prefetch(was_fetched ? expected_ : page);

  unsigned flags = 0;
  size_t fewest_attributes = SIZE_MAX;
  for (size_t row = 0; row < items.size(); ++row) {
    const auto* tuple =
        reinterpret_cast<const HeapTupleHeaderData*>(page + header->pd_linp[items[row] - 1].lp_off);
    Assert(ItemIdIsNormal(&header->pd_linp[items[row] - 1]));
    tuples_[row] = tuple;
    ends_[row] = reinterpret_cast<const char*>(tuple) + tuple->t_hoff;
    flags |= tuple->t_infomask;
    fewest_attributes = std::min<size_t>(fewest_attributes, HeapTupleHeaderGetNatts(tuple));
  }

  if ((flags & HEAP_HASNULL) != 0 || fewest_attributes < attributes_.size()) {
    for (size_t number = 0; number < attributes_.size(); ++number)
      read_attribute<true>(number, items.size(), 0);
    return has_external_;
  }
  // Until the first value of variable length, all tuples have the same layout.
  size_t offset = 0;
  size_t read_through = 0;
  bool same_layout = true;
  for (size_t number = 0; number < attributes_.size(); ++number) {
    const Attribute& attribute = attributes_[number];
    const size_t skipped = offset - read_through;
    same_layout = same_layout && attribute.length > 0;
    if (same_layout) offset += (-offset & attribute.misalignment) + attribute.length;
    if (same_layout && attribute.column == nullptr) continue;
    read_attribute<false>(number, items.size(), skipped);
    read_through = offset;
  }
  return has_external_;
}

// `take(address)` returns the value, and moves the address past it.
template <bool may_be_absent, class Take>
void PageColumns::for_each_value(size_t number, size_t count, size_t skipped, Take take) {
  const Attribute attribute = attributes_[number];
  Column& column = attribute.column != nullptr ? *attribute.column : unwanted_;
  std::fill_n(column.nulls.begin(), count, false);
  for (size_t row = 0; row < count; ++row) {
    if constexpr (may_be_absent) {
      const HeapTupleHeaderData* tuple = tuples_[row];
      if (number >= HeapTupleHeaderGetNatts(tuple)) {
        column.values[row] = attribute.missing.value;
        column.nulls[row] = attribute.missing.isnull;
        continue;
      }
      if ((tuple->t_infomask & HEAP_HASNULL) != 0 && att_isnull(number, tuple->t_bits)) {
        column.nulls[row] = true;
        continue;
      }
    }
    const char* address = ends_[row] + skipped;
    column.values[row] = take(address);
    ends_[row] = address;
  }
}

template <bool may_be_absent>
void PageColumns::read_attribute(size_t number, size_t count, size_t skipped) {
  const Attribute attribute = attributes_[number];
  const auto read_fixed = [&](auto fetch) {
    for_each_value<may_be_absent>(number, count, skipped, [=](const char*& address) {
      const char* start = aligned(address, attribute.misalignment);
      address = start + attribute.length;
      return fetch(start);
    });
  };
  switch (attribute.by_value ? attribute.length : 0) {
    case 1: return read_fixed([](const char* start) { return word_at<char>(start); });
    case 2: return read_fixed([](const char* start) { return word_at<int16>(start); });
    case 4: return read_fixed([](const char* start) { return word_at<int32>(start); });
    case 8: return read_fixed([](const char* start) { return word_at<int64>(start); });
    default: break;
  }
  if (attribute.length > 0)
    return read_fixed([](const char* start) { return PointerGetDatum(start); });

  bool has_external = false;
  for_each_value<may_be_absent>(
      number, count, skipped, [&has_external, attribute](const char*& address) {
        // Padding is zeros. A value with a one-byte header is not padded, and never starts with a
        // zero.
        const char* start =
            VARATT_NOT_PAD_BYTE(address) ? address : aligned(address, attribute.misalignment);
        has_external |= VARATT_IS_EXTERNAL(start);
        address = start + VARSIZE_ANY(start);
        return PointerGetDatum(start);
      });
  has_external_ |= has_external && attribute.column != nullptr;
}

}  // namespace sketches::pg::scan
