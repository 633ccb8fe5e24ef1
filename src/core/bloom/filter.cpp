#include "core/bloom/filter.hpp"

#include "core/base/cpu.hpp"
#include "core/base/sort.hpp"
#include "core/bloom/sorted_union.hpp"
#include "core/format/envelope.hpp"

namespace sketches::bloom {
namespace {

// In these steps a bitmap of any size is open to interrupts.
template <class Step>
void in_steps(size_t size, Step step) {
  constexpr size_t most = size_t{1} << 20;
  for (size_t start = 0; start < size; start += most) {
    host::check_interrupts();
    vectorised([=] { step(start, std::min(most, size - start)); });
  }
}

void set_bits_of(const Shape& shape, uint64_t fingerprint, uint8_t* bitmap) {
  uint8_t* block = bitmap + shape.block_offset(fingerprint);
  shape.for_each_bit(fingerprint, [block](size_t bit) { set_bit(block, bit); });
}

void set_bits(const Shape& shape, std::span<const uint64_t> fingerprints, uint8_t* bitmap) {
  in_steps(fingerprints.size(), [=](size_t start, size_t count) {
    constexpr size_t ahead = 16;
    const uint64_t* batch = &fingerprints[start];
    for (size_t i = 0; i < count; ++i) {
      __builtin_prefetch(bitmap + shape.block_offset(batch[std::min(i + ahead, count - 1)]), 1);
      set_bits_of(shape, batch[i], bitmap);
    }
  });
}

void require_enough_bits(int stored_bits, const Shape& wanted) {
  if (stored_bits >= wanted.fingerprint_bits) return;
  const auto capacity = static_cast<double>(wanted.capacity);
  constexpr double rounding_up = 1.05;  // so that the two digits printed name a rate that works
  fail_with_hint(Cause::invalid_parameter,
                 "Build the filter with that capacity and rate from the start.",
                 "a Bloom filter that keeps %d bits of each value cannot meet rate %s at capacity "
                 "%s: the rate must be at least %.2g",
                 stored_bits, number_text(wanted.rate).c_str(), number_text(capacity).c_str(),
                 strictest_short_rate(capacity) * rounding_up);
}

Shape common_shape(const Shape& a, const Shape& b) {
  if (a.is_growing()) return b;
  if (b.is_growing() || a == b) return a;
  fail_with_hint(Cause::mismatch, "Build both with the same capacity and rate, or with none.",
                 "a Bloom filter of %s cannot be combined with one of %s", params_text(a).c_str(),
                 params_text(b).c_str());
}

// In step: a lookup for each would take quadratic time where all share one bucket.
template <class Visit>
void for_each_common(const FingerprintList& a, const FingerprintList& b, Visit visit) {
  FingerprintList::Cursor cursor(b);
  uint64_t of_b = 0;
  bool has_more = cursor.next(of_b);
  a.for_each([&](uint64_t of_a) {
    while (has_more && of_b < of_a) has_more = cursor.next(of_b);
    if (has_more && of_b == of_a) visit(of_a);
  });
}

void write_head(const Shape& shape, Filter::Form form, Buffer& out) {
  out.put<Filter::Form>(form);
  out.put<uint8_t>(shape.fingerprint_bits);
  out.put<uint8_t>(shape.probes);
  if (shape.is_growing()) return;
  out.put<uint64_t>(shape.capacity);
  out.put<double>(shape.rate);
  out.put<uint32_t>(shape.blocks);
}

}  // namespace

void Filter::View::verify() const {
  if (params_.is_growing()) return require_intact(params_ == Shape(), "its shape is out of range");
  const auto capacity = static_cast<double>(params_.capacity);
  require_intact(capacity_range.holds(capacity) && rate_range.holds(params_.rate) &&
                     params_ == Shape::of_stored(capacity, params_.rate),
                 "its size does not follow from its capacity and rate");
}

// Up to the limit, the list takes no more memory than the bitmap.
bool Filter::is_over_list_limit(size_t count) const {
  return !params_.is_growing() && count > params_.bitmap_bytes() / sizeof(uint64_t);
}

UnsetVector<uint64_t> Filter::all_listed(UnsetVector<uint64_t> batch) const {
  sort_distinct(batch);
  return sorted_.empty() ? std::move(batch) : sorted_union(sorted_, batch);
}

FingerprintList Filter::packed() const {
  return {Bytes(packed_), {packed_count_, params_.fingerprint_bits}};
}

// Visits the union of the packed list and `sorted`, in rising order.
template <class Visit>
void Filter::for_each_with_packed(std::span<const uint64_t> sorted, Visit visit) const {
  size_t next = 0;
  const auto visit_next = [&] {
    poll_interrupts(next);
    visit(sorted[next++]);
  };
  if (packed_count_ > 0) {
    std::optional<uint64_t> last;
    packed().for_each([&](uint64_t fingerprint) {
      require_intact(last < fingerprint, "its fingerprints are out of order");
      last = fingerprint;
      while (next < sorted.size() && sorted[next] < fingerprint) visit_next();
      if (next < sorted.size() && sorted[next] == fingerprint) ++next;
      visit(fingerprint);
    });
  }
  while (next < sorted.size()) visit_next();
}

void Filter::make_room() {
  constexpr size_t first_batch = 4;
  constexpr size_t short_batch = 512;
  if (batch_.size() < short_batch) return batch_.reserve(std::max(first_batch, 2 * batch_.size()));
  const size_t if_all_new = sorted_.size() + batch_.size();
  settle_batch();
  // A batch as long as the list keeps the cost of merging the two constant for each value. Where
  // values rarely repeat, a longer one wastes no memory.
  const size_t factor = sorted_.size() >= if_all_new - if_all_new / 16 ? 3 : 1;
  batch_.reserve(std::max(short_batch, factor * sorted_.size()));
}

void Filter::settle_batch() {
  if (is_bitmap()) {
    set_bits(params_, batch_, bitmap());
    return batch_.clear();
  }
  sorted_ = all_listed(std::exchange(batch_, {}));
  if (is_over_list_limit(sorted_.size())) return leave_list_form();
  require_storable(FingerprintList::Layout(sorted_.size(), params_.fingerprint_bits).bytes());
}

void Filter::leave_list_form() {
  bitmap_memory_.resize(params_.bitmap_bytes() + block_bytes);
  bitmap_offset_ = (0 - reinterpret_cast<uintptr_t>(bitmap_memory_.data())) % block_bytes;
  set_bits(params_, sorted_, bitmap());
  sorted_ = UnsetVector<uint64_t>();
  unpack();
}

void Filter::unpack() {
  if (packed_count_ == 0) return;
  const FingerprintList list = packed();
  const Vector<uint8_t> bytes_of_list = std::exchange(packed_, {});
  const uint64_t count = std::exchange(packed_count_, 0);
  if (!is_bitmap() && batch_.empty()) batch_.reserve(count);
  list.for_each([&](uint64_t fingerprint) { add(fingerprint); });
}

void Filter::adopt_params(const Shape& other) {
  const Shape shape = common_shape(params_, other);
  if (!sorted_.empty() || !batch_.empty() || packed_count_ > 0) {
    require_enough_bits(params_.fingerprint_bits, shape);
  }
  params_ = shape;
}

void Filter::add_listed(const View& other) {
  if (other.empty()) return;
  require_enough_bits(other.params().fingerprint_bits, params_);
  if (other.listed() > packed_count_) unpack();
  if (!is_bitmap() && packed_count_ == 0 &&
      other.params().fingerprint_bits == params_.fingerprint_bits) {
    const Bytes list = other.list().bytes();
    packed_.assign(list.begin(), list.end());
    packed_count_ = other.listed();
    return;
  }
  if (!is_bitmap() && batch_.empty()) batch_.reserve(other.listed());
  other.list().for_each([&](uint64_t fingerprint) { add(fingerprint); });
}

void Filter::merge(const View& other) {
  adopt_params(other.params());
  if (other.form() == Form::list) return add_listed(other);
  if (!is_bitmap()) leave_list_form();
  in_steps(params_.bitmap_bytes(),
           [to = bitmap(), from = other.bitmap().data()](size_t start, size_t count) {
             or_bytes(to + start, from + start, count);
           });
}

Filter Filter::intersection(const View& a, const View& b, uint64_t& matched) {
  Filter both(common_shape(a.params(), b.params()));
  matched = 0;
  if (a.empty() || b.empty()) return both;
  require_enough_bits(std::min(a.params().fingerprint_bits, b.params().fingerprint_bits),
                      both.params_);
  if (a.form() == Form::bitmap && b.form() == Form::bitmap) {
    both.merge(a);
    in_steps(both.params_.bitmap_bytes(),
             [to = both.bitmap(), from = b.bitmap().data()](size_t start, size_t count) {
               for (size_t i = start; i < start + count; ++i) to[i] &= from[i];
             });
    return both;
  }
  const View& listed = a.form() == Form::list ? a : b;
  const View& other = a.form() == Form::list ? b : a;
  if (other.form() == Form::bitmap) {
    listed.list().for_each([&](uint64_t fingerprint) {
      if (!other.contains(fingerprint)) return;
      both.add(fingerprint);
      ++matched;
    });
    return both;
  }
  // The layout follows from the count, so that takes a pass of its own.
  for_each_common(a.list(), b.list(), [&](uint64_t /*fingerprint*/) { ++matched; });
  if (matched == 0) return both;
  Buffer common;
  FingerprintList::Writer writer({matched, both.params_.fingerprint_bits}, common);
  for_each_common(a.list(), b.list(), [&](uint64_t fingerprint) { writer.put(fingerprint); });
  writer.finish();
  both.packed_.assign(common.bytes().begin(), common.bytes().end());
  both.packed_count_ = matched;
  return both;
}

void Filter::encode(Buffer& out) const {
  const UnsetVector<uint64_t> listed = is_bitmap() ? batch_ : all_listed(batch_);
  uint64_t count = packed_count_ == 0 ? listed.size() : 0;
  if (packed_count_ > 0) for_each_with_packed(listed, [&](uint64_t /*fingerprint*/) { ++count; });
  if (!is_bitmap() && !is_over_list_limit(count)) {
    write_head(params_, Form::list, out);
    out.put<uint32_t>(count);
    FingerprintList::Writer writer({count, params_.fingerprint_bits}, out);
    for_each_with_packed(listed, [&](uint64_t fingerprint) { writer.put(fingerprint); });
    return writer.finish();
  }
  write_head(params_, Form::bitmap, out);
  uint8_t* bitmap = out.extend(params_.bitmap_bytes());
  if (is_bitmap()) {
    std::memcpy(bitmap, &bitmap_memory_[bitmap_offset_], params_.bitmap_bytes());
  } else {
    std::memset(bitmap, 0, params_.bitmap_bytes());
  }
  set_bits(params_, listed, bitmap);
  for_each_with_packed({},
                       [&](uint64_t fingerprint) { set_bits_of(params_, fingerprint, bitmap); });
}

Buffer Filter::encoded() const {
  Buffer out;
  encode(out);
  return out;
}

}  // namespace sketches::bloom
