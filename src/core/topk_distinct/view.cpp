#include "core/topk_distinct/view.hpp"

#include <numeric>

#include "core/topk/item_index.hpp"
#include "core/topk/topk.hpp"

namespace sketches::topk_distinct {

View::View(const Source& body) {
  Reader reader(body.all());
  params_.k = reader.get<uint16_t>();
  params_.precision = reader.get<uint8_t>();
  offset_ = reader.varint();
  drops_ = offset_ > 0 ? reader.varint() : 0;
  size_ = reader.varint();
  items_ = reader.rest();
  require_intact(Params::ranges[0].holds(params_.k) && Params::ranges[1].holds(params_.precision),
                 "its parameters are out of range");
  require_intact(offset_ <= max_count && drops_ <= max_count &&
                     size_ <= std::min(params_.small_items(), items_.size()) &&
                     (offset_ == 0 || (drops_ > 0 && size_ > 0)),
                 "its totals are out of range");
}

bool View::has_matrix() const {
  bool found = false;
  for_each_item([&](const StoredItem& item) { found = found || !token_count(item); });
  return found;
}

std::optional<StoredItem> View::find(Bytes value) const {
  return topk::find_in_one_pass(*this, value);
}

Hll::View View::hll_of(const StoredItem& item) const {
  const Hll::View set(item.hll_body);
  require_intact(set.params().precision == params_.precision && !set.empty() &&
                     (set.form() == Hll::Form::tokens ||
                      item.hll_body.size() >= least_matrix_bytes(params_.precision)),
                 "an item's set is out of range");
  return set;
}

std::optional<uint64_t> View::token_count(const StoredItem& item) const {
  if (!item.tokens.empty()) return item.listed_tokens();
  const Hll::View set = hll_of(item);
  if (set.form() == Hll::Form::matrix) return std::nullopt;
  const hll::RankCounts counts = set.counts();
  return std::accumulate(counts.ones.begin(), counts.ones.end(), uint64_t{0});
}

void View::verify() const {
  size_t room = 0;
  for_each_item([&](const StoredItem& item) {
    require_intact(item.value.size() <= TopK::max_value_bytes, "a value is too long");
    room += params_.room_of_tokens(token_count(item).value_or(params_.room_of_matrix()));
  });
  require_intact(room <= params_.room(), "it has too many items");
}

void View::describe(Info& info) const {
  const bool estimates = has_matrix();
  info.add("form", offset_ > 0 ? "approximate" : estimates ? "complete" : "exact");
  info.add("items", size_);
  info.add("max_missed", offset_);
  info.add("expected_error", estimates ? params_.standard_error() : 0);
}

}  // namespace sketches::topk_distinct
