// Reading a stored sketch_sliding_cms.
#include <numbers>

#include "core/sliding/frequency.hpp"

namespace sketches::sliding {

Frequency::View::View(const Source& body) : body_(body) {
  constexpr size_t longest_head = 32;
  const Bytes head = body.head(longest_head);
  Reader reader(head);
  timeline_ = Timeline(reader);
  params_.epsilon = read_epsilon(reader);
  params_.shape.width_bits = reader.get<uint8_t>();
  params_.shape.depth = reader.get<uint8_t>();
  require_intact(params_.shape.is_valid() && params_.shape.cells() <= max_cells,
                 "its width or depth is out of range");
  const auto form = reader.get<uint8_t>();
  params_.is_by_share = (form & by_share_flag) != 0;
  form_ = static_cast<Form>(form & ~by_share_flag);
  require_intact(form_ <= Form::grid, "its form is unknown");
  if (params_.is_by_share) layout_ = {Coding::packed, reader.varint()};
  const size_t hashes = form_ == Form::exact ? reader.varint() : 0;
  require_intact(hashes <= params_.exact_limit(), "it lists too many values");
  count_ = form_ == Form::exact ? hashes : params_.shape.cells() + 1;
  if (params_.is_by_share && hashes > 0) ++count_;

  const Source rest = body.after(head.size() - reader.rest().size());
  hashes_ = rest.part(0, hashes * sizeof(uint64_t));
  ends_ = rest.part(hashes_.size(), count_ * sizeof(End));
  histograms_ = rest.after(hashes_.size() + ends_.size());
}

HistogramView Frequency::View::histogram(size_t index) const {
  const size_t first = index == 0 ? 0 : index - 1;
  const Source ends = ends_.read(first * sizeof(End), (index - first + 1) * sizeof(End));
  const size_t start = index == 0 ? 0 : ends.element<End>(0);
  return HistogramView(histograms_.read(start, ends.element<End>(index - first) - start), layout_);
}

Age Frequency::View::newest() const {
  Age newest = UINT64_MAX;
  for (size_t i = has_total() ? count_ - 1 : 0; i < count_; ++i) {
    newest = std::min(newest, histogram(i).newest());
  }
  return newest;
}

// The sketch's newest event takes more reading, and matters only if all that the counter has after
// the span could be clock skew.
Bounds Frequency::View::weight_of(size_t index, Span span) const {
  const HistogramView events = histogram(index);
  const Age own = events.newest();
  Ages ages = timeline_.ages_of(span, own);
  if (ages.is_open() && own < age_of(span.end)) ages = timeline_.ages_of(span, newest());
  return events.weight_within(ages).bounds;
}

size_t Frequency::View::place_of(uint64_t hash) const {
  const Source hashes = hashes_.all();
  size_t place = 0;
  while (place < count_values() && hashes.element<uint64_t>(place) != hash) ++place;
  return place;
}

Bounds Frequency::View::counter_bounds(uint64_t hash, Span span) const {
  if (form_ == Form::exact) {
    if (const size_t place = place_of(hash); place < count_values()) return weight_of(place, span);
    timeline_.require_answerable(span);
    return {};
  }
  Bounds least{max_count, max_count};
  for (int row = 0; row < params_.shape.depth; ++row) {
    const Bounds cell = weight_of(params_.shape.cell(hash, row), span);
    least = {std::min(least.low, cell.low), std::min(least.high, cell.high)};
  }
  return least;
}

int64_t Frequency::View::count(uint64_t hash, Span span) const {
  const auto [low, high] = counter_bounds(hash, span);
  const auto blur = static_cast<uint64_t>(high - low);
  const uint64_t allowed = Share(params_.epsilon).of(low);
  if (blur <= allowed) return high;
  if (params_.is_by_share) {
    // With no event after the span, any excess is the blur of other values in the counter.
    if (timeline_.ages_of(span, newest()).is_open()) return high;
    const uint64_t events = weight_of(count_ - 1, span).low;
    if (blur - allowed <= Share(params_.span_epsilon()).of(events)) return high;
  }
  refuse_blurred("the frequency");
}

// In one row, other values add events / width on average. By Markov's inequality they add t times
// as much in every row with a chance of at most t^-depth.
Bounds Frequency::View::bounds(uint64_t hash, Span span, Confidence confidence) const {
  Bounds bounds = counter_bounds(hash, span);
  if (form_ == Form::exact) return bounds;
  const auto events = static_cast<double>(weight_of(count_ - 1, span).high);
  const double others = events / static_cast<double>(params_.shape.width()) *
                        std::pow(1 - confidence.level(), -1.0 / params_.shape.depth);
  bounds.low -= std::min(bounds.low, nearest_count(std::floor(others)));
  return bounds;
}

void Frequency::View::verify() const {
  require_intact(timeline_.has_clock() || empty(), "it has no clock");
  const size_t counters = has_total() ? count_ - 1 : count_;
  // The writer's slack came from a total that may since have been joined. That only moves events to
  // lower ages, so the most that it allows now is enough.
  Slack slack;
  if (form_ == Form::grid) slack = histogram(counters).most_slack(Share(params_.span_epsilon()));
  for (size_t i = 0; i < counters; ++i) {
    poll_interrupts(i);
    histogram(i).verify(Tolerance(params_.exact_form_epsilon(), &slack));
  }
  if (!has_total()) return;
  histogram(counters).verify(Tolerance(params_.epsilon));
  const size_t width = form_ == Form::grid ? params_.shape.width() : counters;
  for (size_t first = 0; first < counters; first += width) {
    Age newest_in_row = UINT64_MAX;
    for (size_t i = first; i < first + width; ++i) {
      newest_in_row = std::min(newest_in_row, histogram(i).newest());
    }
    require_intact(newest_in_row == newest(), "its rows disagree");
  }
}

void Frequency::View::describe(Info& info) const {
  timeline_.describe(info);
  info.add("form", form_ == Form::exact ? "sparse" : "dense");
  // Both are shares of the events in a span, like the error of a sketch_cms. One value can have
  // all of those events, and the blur applies to what collides with it too.
  const double collisions =
      form_ == Form::exact ? 0 : std::numbers::e / static_cast<double>(params_.shape.width());
  double blur = 0;
  const size_t answering = form_ == Form::exact ? count_values() : count_;
  for (size_t i = 0; i < answering && blur == 0; ++i) {
    poll_interrupts(i);
    if (!histogram(i).is_exact()) blur = params_.epsilon + params_.span_epsilon();
  }
  info.add("collision_error", collisions);
  info.add("expected_error",
           blur + collisions * (1 + (blur > 0 ? params_.exact_form_epsilon() : 0)));
}

}  // namespace sketches::sliding
