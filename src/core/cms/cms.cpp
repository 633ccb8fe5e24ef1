#include "core/cms/cms.hpp"

#include <numbers>

namespace sketches {
namespace {

void require_part(bool holds) {
  if (holds) return;
  fail(Cause::invalid_parameter,
       "a count would fall below 0: only a sketch that was merged in before can be subtracted");
}

}  // namespace

// Not std::ranges::partition_point, whose branches mispredict and make it five times as slow.
uint64_t Cms::View::exact_count(uint64_t hash) const {
  if (entries_ == 0) return 0;
  size_t first = 0;
  for (size_t left = entries_; left > 1; left -= left / 2) {
    const size_t middle = first + left / 2;
    first = hashes_.element<uint64_t>(middle) <= hash ? middle : first;
  }
  return hashes_.element<uint64_t>(first) == hash ? counters_.at(first) : 0;
}

void Cms::View::verify() const {
  const size_t rows = form_ == Form::grid ? params_.depth : 1;
  const size_t columns = form_ == Form::grid ? params_.width() : entries_;
  for (size_t row = 0; row < rows; ++row) {
    uint64_t left = total_;
    for (size_t column = 0; column < columns; ++column) {
      poll_interrupts(column);
      const uint64_t count = counters_.at(row * columns + column);
      require_intact(count <= left, "its counts exceed its total");
      left -= count;
    }
    require_intact(left == 0, "its counts fall short of its total");
  }
  require_intact(form_ == Form::exact || total_ > 0, "its grid is empty");
}

void Cms::View::describe(Info& info) const {
  const bool exact = form_ == Form::exact;
  info.add("form", exact ? "sparse" : "dense");
  info.add("total", total_);
  info.add("expected_error", exact ? 0 : std::numbers::e / static_cast<double>(params_.width()));
}

void Cms::add_exact(uint64_t hash, uint64_t weight) {
  exact_.add(hash, weight);
  if (exact_.size() > exact_limit(params_)) leave_exact_form();
}

void Cms::leave_exact_form() {
  cells_.resize(params_.cells());
  exact_.for_each([&](CountTable::Entry entry) { add_to_grid(entry.key, entry.count); });
  exact_ = {};
}

void Cms::fold(Params params) {
  if (params == params_) return;
  const int fold_bits = params_.width_bits - params.width_bits;
  params_ = params;
  if (cells_.empty()) {
    if (exact_.size() > exact_limit(params_)) leave_exact_form();
    return;
  }
  Vector<uint64_t> folded(params.cells());
  for (size_t cell = 0; cell < folded.size() << fold_bits; ++cell) {
    poll_interrupts(cell);
    folded[cell >> fold_bits] += cells_[cell];
  }
  cells_ = std::move(folded);
}

void Cms::merge(const View& other) {
  const uint64_t total = checked_total(total_, other.total());
  fold(params_.common(other.params()));
  if (other.form() == Form::exact) {
    return other.for_each_hash([&](uint64_t hash, uint64_t count) {
      require_intact(count > 0, "a count is 0");
      add(hash, count);
    });
  }
  if (cells_.empty()) leave_exact_form();
  other.counters().add_to(cells_, 0, other.params().width_bits - params_.width_bits);
  total_ = total;
}

void Cms::subtract_exact(const View& part) {
  Vector<CountTable::Entry> entries = exact_.sorted();
  auto entry = entries.begin();
  part.for_each_hash([&](uint64_t hash, uint64_t count) {
    while (entry != entries.end() && entry->key < hash) ++entry;
    require_part(entry != entries.end() && entry->key == hash && entry->count >= count);
    entry->count -= count;
  });
  exact_ = {};
  for (size_t i = 0; i < entries.size(); ++i) {
    poll_interrupts(i);
    if (entries[i].count > 0) exact_.add(entries[i].key, entries[i].count);
  }
}

void Cms::subtract(const View& part) {
  if (part.empty()) return;
  require_part(part.total() <= total_);
  fold(params_.common(part.params()));
  total_ -= part.total();
  if (cells_.empty() && part.form() == Form::exact) return subtract_exact(part);

  // a - b is ~(~a + b). Counts are below 2^63, so one that went below 0 has its top bit set.
  if (cells_.empty()) leave_exact_form();
  for (uint64_t& cell : cells_) cell = ~cell;
  if (part.form() == Form::exact) {
    part.for_each_hash([&](uint64_t hash, uint64_t count) { add_to_grid(hash, count); });
  } else {
    part.counters().add_to(cells_, 0, part.params().width_bits - params_.width_bits);
  }
  uint64_t used_bits = 0;
  for (uint64_t& cell : cells_) used_bits |= cell = ~cell;
  require_part(used_bits <= max_count);
  if (total_ == 0) cells_ = Vector<uint64_t>();
}

bool Cms::has_form_of_its_values() const {
  if (cells_.empty()) return total_ > 0;
  // Each hash adds to one cell of a row.
  const auto first_row = std::span(cells_).first(params_.width());
  return first_row.size() - std::ranges::count(first_row, 0) > exact_limit(params_);
}

void Cms::encode(Buffer& out) const {
  const Vector<CountTable::Entry> entries = exact_.sorted();
  Vector<uint64_t> exact_counts(entries.size());
  std::transform(entries.begin(), entries.end(), exact_counts.begin(),
                 [](CountTable::Entry entry) { return entry.count; });
  const Vector<uint64_t>& counts = cells_.empty() ? exact_counts : cells_;
  const int counter_width = cms::Counters::width_for(counts);

  out.put<uint8_t>(params_.width_bits);
  out.put<uint8_t>(params_.depth);
  out.put<Form>(cells_.empty() ? Form::exact : Form::grid);
  out.put<uint8_t>(counter_width);
  out.put<uint32_t>(entries.size());
  out.put<uint64_t>(total_);
  for (const CountTable::Entry& entry : entries) out.put<uint64_t>(entry.key);
  cms::Counters::write(counts, counter_width, out);
}

}  // namespace sketches
