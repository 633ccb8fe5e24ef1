#include "core/bloom/bloom.hpp"

#include "core/base/cpu.hpp"
#include "core/base/sort.hpp"
#include "core/bloom/estimate.hpp"

namespace sketches {
namespace {

using bloom::FingerprintList;
using bloom::Shape;

// In these steps a bitmap of any size is open to interrupts.
template <class Step>
void in_steps(size_t size, Step step) {
  constexpr size_t most = size_t{1} << 20;
  for (size_t start = 0; start < size; start += most) {
    host::check_interrupts();
    vectorised([=] { step(start, std::min(most, size - start)); });
  }
}

void set_bits(const Shape& shape, std::span<const uint64_t> fingerprints, uint8_t* bitmap) {
  in_steps(fingerprints.size(), [=](size_t start, size_t count) {
    constexpr size_t ahead = 16;
    const uint64_t* batch = &fingerprints[start];
    for (size_t i = 0; i < count; ++i) {
      __builtin_prefetch(bitmap + shape.block_offset(batch[std::min(i + ahead, count - 1)]), 1);
      uint8_t* block = bitmap + shape.block_offset(batch[i]);
      shape.for_each_bit(batch[i], [block](size_t bit) { set_bit(block, bit); });
    }
  });
}

// std::set_union, but for interrupts and for a branch that would mispredict half the time.
Vector<uint64_t> sorted_union(std::span<const uint64_t> a, std::span<const uint64_t> b) {
  Vector<uint64_t> both(a.size() + b.size());
  size_t i = 0;
  size_t j = 0;
  size_t count = 0;
  for (; i < a.size() && j < b.size(); ++count) {
    poll_interrupts(count);
    const uint64_t left = a[i];
    const uint64_t right = b[j];
    both[count] = std::min(left, right);
    i += left <= right ? 1 : 0;
    j += right <= left ? 1 : 0;
  }
  const std::span<const uint64_t> rest = i < a.size() ? a.subspan(i) : b.subspan(j);
  std::copy(rest.begin(), rest.end(), both.data() + count);
  both.resize(count + rest.size());
  return both;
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
                 bloom::strictest_short_rate(capacity) * rounding_up);
}

Shape common_shape(const Shape& a, const Shape& b) {
  if (a.is_growing()) return b;
  if (b.is_growing() || a == b) return a;
  fail_with_hint(Cause::mismatch, "Build both with the same capacity and rate, or with none.",
                 "a Bloom filter of %s cannot be combined with one of %s", params_text(a).c_str(),
                 params_text(b).c_str());
}

void write_head(const Shape& shape, Bloom::Form form, Buffer& out) {
  out.put<Bloom::Form>(form);
  out.put<uint8_t>(shape.fingerprint_bits);
  out.put<uint8_t>(shape.probes);
  if (shape.is_growing()) return;
  out.put<uint64_t>(shape.capacity);
  out.put<double>(shape.rate);
  out.put<uint32_t>(shape.blocks);
}

}  // namespace

void Bloom::View::verify() const {
  if (params_.is_growing()) return require_intact(params_ == Shape(), "its shape is out of range");
  const auto capacity = static_cast<double>(params_.capacity);
  require_intact(bloom::capacity_range.holds(capacity) && bloom::rate_range.holds(params_.rate) &&
                     params_ == Shape::from(capacity, params_.rate),
                 "its size does not follow from its capacity and rate");
}

void Bloom::View::describe(Info& info) const {
  info.add("form", form_ == Form::list ? "sparse" : "dense");
  if (!params_.is_growing()) {
    info.add("bits", params_.bitmap_bytes() * 8);
    info.add("hashes", params_.probes);
  }
  info.add("expected_error", bloom::false_positive_rate(*this));
}

// Up to the limit, the list takes no more memory than the bitmap.
bool Bloom::is_over_list_limit(size_t count) const {
  return !params_.is_growing() && count > params_.bitmap_bytes() / sizeof(uint64_t);
}

Vector<uint64_t> Bloom::all_listed(Vector<uint64_t> batch) const {
  sort_distinct(batch);
  return sorted_.empty() ? std::move(batch) : sorted_union(sorted_, batch);
}

void Bloom::make_room() {
  constexpr size_t first_batch = 4;
  constexpr size_t short_batch = 512;
  if (batch_.size() < short_batch) return batch_.reserve(std::max(first_batch, 2 * batch_.size()));
  settle_batch();
  // A batch as long as the list keeps the cost of merging the two constant for each value.
  batch_.reserve(std::max(short_batch, sorted_.size()));
}

void Bloom::settle_batch() {
  if (is_bitmap()) {
    set_bits(params_, batch_, bitmap());
    return batch_.clear();
  }
  sorted_ = all_listed(std::exchange(batch_, {}));
  if (is_over_list_limit(sorted_.size())) return leave_list_form();
  require_storable(FingerprintList::Layout(sorted_.size(), params_.fingerprint_bits).bytes());
}

void Bloom::leave_list_form() {
  bitmap_memory_.resize(params_.bitmap_bytes() + bloom::block_bytes);
  bitmap_offset_ = (0 - reinterpret_cast<uintptr_t>(bitmap_memory_.data())) % bloom::block_bytes;
  set_bits(params_, sorted_, bitmap());
  sorted_ = Vector<uint64_t>();
}

void Bloom::adopt_params(const Params& other) {
  const Shape shape = common_shape(params_, other);
  if (!sorted_.empty() || !batch_.empty()) require_enough_bits(params_.fingerprint_bits, shape);
  params_ = shape;
}

void Bloom::add_listed(const View& other) {
  if (other.empty()) return;
  require_enough_bits(other.params().fingerprint_bits, params_);
  if (!is_bitmap() && batch_.empty()) batch_.reserve(other.listed());
  other.list().for_each([&](uint64_t fingerprint) { add(fingerprint); });
}

void Bloom::merge(const View& other) {
  adopt_params(other.params());
  if (other.form() == Form::list) return add_listed(other);
  if (!is_bitmap()) leave_list_form();
  in_steps(params_.bitmap_bytes(),
           [to = bitmap(), from = other.bitmap().data()](size_t start, size_t count) {
             or_bytes(to + start, from + start, count);
           });
}

Bloom Bloom::fitted(const View& values, double rate) {
  if (values.form() != Form::list) {
    fail_with_hint(Cause::invalid_parameter, "Fit a filter that was built with no capacity.",
                   "a Bloom filter of %s holds only bits now, and cannot be resized",
                   params_text(values.params()).c_str());
  }
  Bloom fitted(Shape::from(static_cast<double>(std::max<uint64_t>(values.listed(), 1)), rate));
  fitted.add_listed(values);
  return fitted;
}

Bloom Bloom::intersection(const View& a, const View& b) {
  Bloom both(common_shape(a.params(), b.params()));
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
      if (other.contains(fingerprint)) both.add(fingerprint);
    });
    return both;
  }
  // In step: a lookup for each would take quadratic time where all share one bucket.
  Vector<uint64_t> fewer;
  (a.listed() <= b.listed() ? a : b).list().for_each([&](uint64_t one) { fewer.push_back(one); });
  auto next = fewer.begin();
  (a.listed() <= b.listed() ? b : a).list().for_each([&](uint64_t fingerprint) {
    while (next != fewer.end() && *next < fingerprint) ++next;
    if (next != fewer.end() && *next == fingerprint) both.add(fingerprint);
  });
  return both;
}

void Bloom::encode(Buffer& out) const {
  const Vector<uint64_t> listed = is_bitmap() ? batch_ : all_listed(batch_);
  if (!is_bitmap() && !is_over_list_limit(listed.size())) {
    write_head(params_, Form::list, out);
    out.put<uint32_t>(listed.size());
    return FingerprintList::write(listed, params_.fingerprint_bits, out);
  }
  write_head(params_, Form::bitmap, out);
  uint8_t* bitmap = out.extend(params_.bitmap_bytes());
  if (is_bitmap()) {
    std::memcpy(bitmap, &bitmap_memory_[bitmap_offset_], params_.bitmap_bytes());
  } else {
    std::memset(bitmap, 0, params_.bitmap_bytes());
  }
  set_bits(params_, listed, bitmap);
}

}  // namespace sketches
