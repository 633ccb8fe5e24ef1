#include "core/topk/topk.hpp"

namespace sketches {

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

void TopK::merge(const View& other) {
  total_ = checked_total(total_, other.total());
  params_.k = std::min(params_.k, other.params().k);
  offset_ += other.offset();
  if (table_.counters().empty()) table_.reserve_more(other.size());
  other.for_each_item(SIZE_MAX, [&](const Item& item) {
    table_.add(item.value, item.low, item.high - other.offset());
  });
  purge_if_full();
}

void TopK::encode(Buffer& out) const {
  topk::CounterTable::Cut cut = table_.cut_to(params_.counters());
  Vector<Item> items;
  items.reserve(std::min(table_.counters().size(), params_.counters()));
  for (const auto& counter : table_.counters()) {
    if (cut.keeps(counter))
      items.push_back({table_.value_of(counter), counter.seen, counter.lead + offset_});
  }
  size_t steps = 0;
  std::sort(items.begin(), items.end(), [&steps](const Item& a, const Item& b) {
    poll_interrupts(steps++);
    if (a.low != b.low) return a.low > b.low;
    return a.high != b.high ? a.high > b.high : text_of(a.value) < text_of(b.value);
  });

  out.put<uint16_t>(params_.k);
  out.varint(total_);
  out.varint(offset_ + cut.lead);
  out.varint(items.size());
  for (const Item& item : items) {
    poll_interrupts(steps++);
    out.varint(item.low);
    out.varint(item.high - item.low);
    out.varint(item.value.size());
    out.append(item.value);
  }
}

}  // namespace sketches
