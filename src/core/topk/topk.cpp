#include "core/topk/topk.hpp"

#include "core/topk/item_index.hpp"
#include "core/topk/order.hpp"

namespace sketches {
namespace {

using Items = std::span<const TopK::Item>;

// Stable radix sorts, from the last criterion to the first. Most counts of a small group are equal,
// so a comparison sort would spend its time on their values.
topk::Order<TopK::Item> stored_order(Items items) {
  topk::Order order(items);
  if (std::ranges::any_of(items, [](const TopK::Item& item) { return item.high != item.low; }))
    order.sort_by([](const TopK::Item& item) { return ~item.high; });
  order.sort_by([](const TopK::Item& item) { return ~item.low; });
  return order;
}

// Whether `whole` allows each value the count that `part` has seen of it.
bool may_include(const TopK::View& whole, const TopK::View& part) {
  if (part.empty()) return true;
  bool fits = part.total() <= whole.total() && part.params().k >= whole.params().k &&
              (part.offset() == 0 || whole.offset() > 0);
  const topk::ItemIndex index(whole);
  part.for_each_item(SIZE_MAX, [&](const TopK::Item& item) {
    const std::optional<TopK::Item> own = index.find(whole, item.value);
    fits &= item.low <= (own ? own->high : whole.offset());
  });
  return fits;
}

}  // namespace

TopK::View::View(const Source& body) {
  Reader reader(body.all());
  params_.k = reader.get<uint16_t>();
  total_ = reader.varint();
  offset_ = reader.varint();
  size_ = reader.varint();
  items_ = reader.rest();
  require_intact(Params::ranges[0].holds(params_.k), "its k is out of range");
  require_intact(total_ <= max_count && offset_ <= total_ / (params_.counters() + 1) &&
                     size_ <= std::min(params_.counters(), items_.size()),
                 "its totals are out of range");
}

std::optional<TopK::Item> TopK::View::find(Bytes value) const {
  return topk::find_in_one_pass(*this, value);
}

void TopK::View::verify() const {
  // Each unit of the offset was taken off more counters than are kept.
  uint64_t for_leads = total_ - offset_ * (params_.counters() + 1);
  uint64_t unseen = total_;
  for_each_item(size_, [&](const Item& item) {
    require_intact(item.value.size() <= max_value_bytes, "a value is too long");
    require_intact(item.low <= unseen && item.high - offset_ <= for_leads,
                   "its counts exceed its total");
    unseen -= item.low;
    for_leads -= item.high - offset_;
  });
  require_intact(offset_ > 0 || unseen == 0, "its counts fall short of its total");
}

void TopK::View::describe(Info& info) const {
  info.add("form", offset_ == 0 ? "exact" : "approximate");
  info.add("counters", params_.counters());
  info.add("values", size_);
  info.add("total", total_);
  info.add("max_error", offset_);
  info.add("expected_error",
           empty() ? 0 : static_cast<double>(offset_) / static_cast<double>(total_));
}

void TopK::refuse_long_value(size_t bytes) {
  fail(Cause::long_value, "a top-k value must be at most %zu bytes long, not %zu", max_value_bytes,
       bytes);
}

std::optional<TopK> TopK::without(const View& whole, const View& part) {
  if (!may_include(whole, part)) return std::nullopt;
  TopK rest(whole.params());
  rest.total_ = whole.total() - part.total();

  const topk::ItemIndex index(part);
  Vector<Item> items;
  uint64_t seen = 0;
  uint64_t widest = whole.offset();
  whole.for_each_item(SIZE_MAX, [&](const Item& item) {
    const Item taken = index.find(part, item.value).value_or(Item{{}, 0, part.offset()});
    const Item left{item.value, item.low - std::min(item.low, taken.high), item.high - taken.low};
    if (left.low > 0) items.push_back(left);
    seen += left.low;
    widest = std::max(widest, left.high - left.low);
  });
  if (seen > rest.total_) return std::nullopt;
  // No count is further above its low than all the weight that the lows leave over.
  rest.offset_ = std::min(widest, rest.total_ - seen);

  // What View::verify asks. A larger offset would only ask more.
  const uint64_t shares = whole.params().counters() + 1;
  if (rest.offset_ > rest.total_ / shares) return std::nullopt;
  uint64_t for_leads = rest.total_ - rest.offset_ * shares;
  for (const Item& item : items) {
    poll_interrupts(&item - items.data());
    const uint64_t lead =
        std::clamp(item.high, rest.offset_, item.low + rest.offset_) - rest.offset_;
    if (lead > for_leads) return std::nullopt;
    for_leads -= lead;
    rest.table_.add(item.value, item.low, lead);
  }
  return rest;
}

void TopK::merge(const View& other) {
  total_ = checked_total(total_, other.total());
  params_.k = std::min(params_.k, other.params().k);
  offset_ += other.offset();
  if (table_.entries().empty()) table_.reserve_more(other.size());
  other.for_each_item(SIZE_MAX, [this, offset = other.offset()](const Item& item) {
    table_.add(item.value, item.low, item.high - offset);
  });
  purge_if_full();
}

void TopK::encode(Buffer& out) const {
  topk::CounterTable::Cut cut = table_.cut_to(params_.counters());
  Vector<Item> items;
  items.reserve(std::min(table_.entries().size(), params_.counters()));
  for (const auto& counter : table_.entries()) {
    if (cut.keeps(counter))
      items.push_back({table_.value_of(counter), counter.seen, counter.lead + offset_});
  }
  const topk::Order order = stored_order(items);

  out.put<uint16_t>(params_.k);
  out.varint(total_);
  out.varint(offset_ + cut.lead);
  out.varint(items.size());
  for (size_t i = 0; i < items.size(); ++i) {
    poll_interrupts(i);
    const Item& item = order[i];
    out.varint(item.low);
    out.varint(item.high - item.low);
    out.varint(item.value.size());
    out.append(item.value);
  }
}

}  // namespace sketches
