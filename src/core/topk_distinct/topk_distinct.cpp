#include "core/topk_distinct/topk_distinct.hpp"

#include "core/hll/estimate.hpp"
#include "core/topk/order.hpp"

namespace sketches {
namespace {

using topk_distinct::Candidate;
using topk_distinct::Dropped;
using topk_distinct::max_listed_tokens;
using topk_distinct::StoredItem;

uint64_t capped_sum(uint64_t a, uint64_t b) { return a + std::min(b, max_count - a); }

void write_tokens(std::span<const uint32_t> sorted, Buffer& out) {
  out.varint(sorted.size());
  for (const uint32_t token : sorted) out.put<uint32_t>(token);
}

}  // namespace

TopKDistinct::Set& TopKDistinct::move_to_set(Entry& entry) {
  sets_.push_back({.values = Hll({params_.precision})});
  entry.set_number = sets_.size();
  Set& set = sets_.back();
  for (size_t i = 0; i < entry.token_count; ++i) set.values.add_token(entry.tokens[i]);
  return set;
}

TopKDistinct::Size TopKDistinct::measure(const Hll& values) const {
  if (values.matrix().empty()) {
    const size_t count = values.token_count();
    return {count, count, params_.room_of_tokens(count)};
  }
  constexpr double standard_errors = 7;
  const double count = hll::estimate(values.matrix().counts());
  const double ceiling = std::ceil(count * std::exp(standard_errors * params_.standard_error()));
  return {static_cast<uint64_t>(nearest_count(count)),
          static_cast<uint64_t>(nearest_count(ceiling)), params_.room_of_matrix()};
}

// One candidate for each of the table's entries, in the same order.
template <class SizeOfSet>
UnsetVector<Candidate> TopKDistinct::candidates(SizeOfSet size_of) const {
  const std::span<const Entry> entries = table_.entries();
  UnsetVector<Candidate> all(entries.size());
  for (size_t i = 0; i < entries.size(); ++i) {
    poll_interrupts(i);
    const Entry& entry = entries[i];
    const Size size = entry.has_set() ? size_of(set_of(entry))
                                      : Size{entry.token_count, entry.token_count,
                                             params_.room_of_tokens(entry.token_count)};
    all[i] = {size.count, size.ceiling - std::min(size.ceiling, entry.spared), size.room, false};
  }
  return all;
}

void TopKDistinct::purge() {
  host::check_interrupts();
  constexpr uint64_t measured_per_unmeasured = 8;
  for (Set& set : sets_) {
    if (set.unmeasured <= set.size.count / measured_per_unmeasured) continue;
    set.size = measure(set.values);
    set.unmeasured = 0;
  }
  UnsetVector<Candidate> all = candidates([](const Set& set) {
    return Size{set.size.count, capped_sum(set.size.ceiling, set.unmeasured), set.size.room};
  });
  const Dropped dropped = select_staying(all, followed_per_stored / 2 * params_.room());
  offset_ = checked_total(offset_, dropped.lead);
  drops_ = capped_sum(drops_, dropped.items);

  Vector<Set> staying;
  staying.reserve(sets_.size());
  table_.retain([&, next = all.begin()](Entry& entry) mutable {
    if (!(next++)->stays) return false;
    entry.spared += dropped.lead;
    if (entry.has_set()) {
      staying.push_back(std::move(set_of(entry)));
      entry.set_number = staying.size();
    }
    return true;
  });
  sets_ = std::move(staying);
}

void TopKDistinct::set_params(Params params) {
  if (params.precision != params_.precision) {
    for (Set& set : sets_) {
      set.values.fold({params.precision});
      set.unmeasured = Set::unknown;
    }
  }
  params_ = params;
}

std::optional<TopKDistinct> TopKDistinct::resized(const View& stored, Params params) {
  if ((params.k > stored.params().k && stored.offset() > 0) ||
      (params.precision > stored.params().precision && stored.has_matrix())) {
    return std::nullopt;
  }
  TopKDistinct result(stored.params());
  result.merge(stored);
  result.set_params(params);
  return result;
}

void TopKDistinct::merge(const View& other) {
  set_params({std::min(params_.k, other.params().k),
              std::min(params_.precision, other.params().precision)});
  offset_ = checked_total(offset_, other.offset());
  drops_ = capped_sum(drops_, other.drops());
  if (table_.entries().empty()) table_.reserve_more(other.size());
  other.for_each_item([&](const StoredItem& item) {
    Entry& entry = table_.entry_of(item.value);
    entry.spared += other.offset() - item.missed;
    for (size_t i = 0; i < item.listed_tokens(); ++i) add_token(entry, item.token(i));
    if (item.hll_body.empty()) return;
    host::check_interrupts();
    Set& set = entry.has_set() ? set_of(entry) : move_to_set(entry);
    set.values.merge(other.hll_of(item));
    set.unmeasured = Set::unknown;
  });
  purge_if_full();
}

void TopKDistinct::encode_set(const Entry& entry, std::optional<Buffer>& scratch,
                              Buffer& out) const {
  if (!entry.has_set()) {
    auto copy = entry.tokens;
    const std::span tokens(copy.data(), entry.token_count);
    sort_by_key(tokens, [](uint32_t token) { return token; });
    return write_tokens(tokens, out);
  }
  const Hll& values = set_of(entry).values;
  if (values.matrix().empty() && values.token_count() <= max_listed_tokens)
    return write_tokens(values.tokens(), out);
  host::check_interrupts();
  if (!scratch) scratch.emplace();
  scratch->truncate(0);
  values.encode(*scratch);
  if (Hll::View(scratch->bytes()).form() == Hll::Form::matrix) {
    while (scratch->size() < topk_distinct::least_matrix_bytes(params_.precision))
      scratch->put<uint8_t>(0);
  }
  out.varint(max_listed_tokens + scratch->size());
  out.append(scratch->bytes());
}

void TopKDistinct::encode(Buffer& out) const {
  const std::span<const Entry> entries = table_.entries();
  const bool surely_fits = entries.size() <= params_.large_items();
  UnsetVector<Candidate> all;
  Dropped dropped;
  if (!surely_fits) {
    all = candidates([this](const Set& set) { return measure(set.values); });
    dropped = select_staying(all, params_.room());
  }

  struct Item {
    Bytes value;
    const Entry* entry;
  };
  Vector<Item> items;
  items.reserve(entries.size() - dropped.items);
  for (size_t i = 0; i < entries.size(); ++i) {
    if (surely_fits || all[i].stays) items.push_back({table_.value_of(entries[i]), &entries[i]});
  }
  const topk::Order<Item> order(items);

  const uint64_t offset = checked_total(offset_, dropped.lead);
  out.put<uint16_t>(params_.k);
  out.put<uint8_t>(params_.precision);
  out.varint(offset);
  if (offset > 0) out.varint(capped_sum(drops_, dropped.items));
  out.varint(items.size());
  std::optional<Buffer> scratch;
  for (size_t i = 0; i < items.size(); ++i) {
    poll_interrupts(i);
    const auto& [value, entry] = order[i];
    out.varint(value.size());
    out.append(value);
    if (offset > 0) out.varint(offset_ - entry->spared);
    encode_set(*entry, scratch, out);
  }
}

}  // namespace sketches
