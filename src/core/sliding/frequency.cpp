#include "core/sliding/frequency.hpp"

#include <numbers>

namespace sketches::sliding {
namespace {

using End = uint32_t;  // of a histogram's bytes; a stored sketch is under 1 GB

// Up to a value for each column, the exact form is no larger than one row of the grid. It is a
// sorted list, which must stay short.
size_t exact_limit(cms::Shape shape) { return std::clamp<size_t>(shape.width(), 4, 1024); }

}  // namespace

Frequency::Params Frequency::Params::from(double width, double depth, double epsilon) {
  const cms::Shape shape = cms::Shape::from(width, depth);
  if (shape.cells() > max_cells) {
    fail(Cause::invalid_parameter, "width times depth must be at most %zu, not %zu times %d",
         max_cells, shape.width(), shape.depth);
  }
  return {shape, epsilon};
}

Frequency::View::View(const Source& body) {
  constexpr size_t longest_head = 32;
  const Bytes head = body.head(longest_head);
  Reader reader(head);
  timeline_ = Timeline(reader);
  params_.epsilon = read_epsilon(reader);
  params_.shape.width_bits = reader.get<uint8_t>();
  params_.shape.depth = reader.get<uint8_t>();
  require_intact(params_.shape.is_valid() && params_.shape.cells() <= max_cells,
                 "its width or depth is out of range");
  form_ = reader.get<Form>();
  require_intact(form_ <= Form::grid, "its form is unknown");
  const size_t hashes = form_ == Form::exact ? reader.varint() : 0;
  require_intact(hashes <= exact_limit(params_.shape), "it lists too many values");
  count_ = form_ == Form::exact ? hashes : params_.shape.cells() + 1;

  const Source rest = body.after(head.size() - reader.rest().size());
  hashes_ = rest.part(0, hashes * sizeof(uint64_t));
  ends_ = rest.part(hashes_.size(), count_ * sizeof(End));
  histograms_ = rest.after(hashes_.size() + ends_.size());
}

HistogramView Frequency::View::histogram(size_t index) const {
  const size_t first = index == 0 ? 0 : index - 1;
  const Source ends = ends_.read(first * sizeof(End), (index - first + 1) * sizeof(End));
  const size_t start = index == 0 ? 0 : ends.element<End>(0);
  return HistogramView(histograms_.read(start, ends.element<End>(index - first) - start));
}

Age Frequency::View::newest() const {
  Age newest = UINT64_MAX;
  for (size_t i = form_ == Form::exact ? 0 : count_ - 1; i < count_; ++i) {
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
  while (place < count_ && hashes.element<uint64_t>(place) != hash) ++place;
  return place;
}

Bounds Frequency::View::counter_bounds(uint64_t hash, Span span) const {
  if (form_ == Form::exact) {
    if (const size_t place = place_of(hash); place < count_) return weight_of(place, span);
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
  if (std::cmp_greater(high - low, Share(params_.epsilon).of(low))) refuse_blurred("the frequency");
  return high;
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
  for (size_t i = 0; i < count_; ++i) {
    poll_interrupts(i);
    histogram(i).verify(params_.epsilon);
  }
  if (form_ == Form::exact) return;
  const size_t width = params_.shape.width();
  for (size_t first = 0; first < params_.shape.cells(); first += width) {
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
  for (size_t i = 0; i < count_ && blur == 0; ++i) {
    poll_interrupts(i);
    if (!histogram(i).is_exact()) blur = params_.epsilon;
  }
  info.add("collision_error", collisions);
  info.add("expected_error", blur + collisions * (1 + blur));
}

template <class Change>
void Frequency::for_histograms_of(uint64_t hash, const Change& change) {
  if (grid_.empty()) {
    const auto place = std::partition_point(exact_.begin(), exact_.end(),
                                            [hash](const Tracked& one) { return one.hash < hash; });
    if (place != exact_.end() && place->hash == hash) return change(place->events);
    if (exact_.size() < exact_limit(params_.shape)) {
      return change(exact_.insert(place, {hash, {}})->events);
    }
    leave_exact_form();
  }
  for (int row = 0; row < params_.shape.depth; ++row) change(grid_[params_.shape.cell(hash, row)]);
  change(grid_.back());
}

void Frequency::add(uint64_t hash, Moment at) {
  const Age age = timeline_.admit(at);
  for_histograms_of(hash, [&](Histogram& events) { events.add(age, 1, params_.epsilon); });
}

void Frequency::leave_exact_form() {
  grid_.resize(params_.shape.cells() + 1);
  for (const Tracked& one : std::exchange(exact_, {})) {
    for_histograms_of(one.hash, [&](Histogram& cell) { cell.merge(one.events, params_.epsilon); });
  }
}

// `cell(index)` gives the histograms of a grid that is at least as wide and deep as this one.
template <class Cell>
void Frequency::merge_grid(cms::Shape shape, const Cell& cell) {
  const int fold_bits = shape.width_bits - params_.shape.width_bits;
  for (size_t i = 0; i < shape.width() * params_.shape.depth; ++i) {
    poll_interrupts(i);
    grid_[i >> fold_bits].merge(cell(i), params_.epsilon);
  }
  grid_.back().merge(cell(shape.cells()), params_.epsilon);
}

void Frequency::fold(Params params) {
  const cms::Shape finer = std::exchange(params_, params).shape;
  if (exact_.size() > exact_limit(params.shape)) return leave_exact_form();
  if (grid_.empty() || finer == params.shape) return;
  const auto cells = std::exchange(grid_, Vector<Histogram>(params.shape.cells() + 1));
  merge_grid(finer, [&](size_t index) -> const Histogram& { return cells[index]; });
}

void Frequency::merge(const View& other) {
  timeline_.merge(other.timeline_);
  const cms::Shape shape = other.params_.shape;
  fold({params_.shape.common(shape), std::max(params_.epsilon, other.params_.epsilon)});
  if (other.form_ == Form::grid) {
    if (grid_.empty()) leave_exact_form();
    return merge_grid(shape, [&](size_t index) { return other.histogram(index); });
  }
  for (size_t i = 0; i < other.count_; ++i) {
    const HistogramView events = other.histogram(i);
    for_histograms_of(other.hashes_.element<uint64_t>(i),
                      [&](Histogram& target) { target.merge(events, params_.epsilon); });
  }
}

void Frequency::encode(Buffer& out) const {
  Buffer hashes;
  Buffer ends;
  Buffer histograms;
  const auto write = [&](const Histogram& events) {
    const size_t start = histograms.size();
    events.encode(params_.epsilon, timeline_.horizon(), histograms);
    require_storable(histograms.size());
    return histograms.size() > start;
  };
  for (const Tracked& one : exact_) {
    if (!write(one.events)) continue;
    hashes.put<uint64_t>(one.hash);
    ends.put<End>(histograms.size());
  }
  for (const Histogram& cell : grid_) {
    host::check_interrupts();
    write(cell);
    ends.put<End>(histograms.size());
  }
  // A grid that trimming has emptied starts afresh.
  const bool is_grid = !grid_.empty() && histograms.size() > 0;

  timeline_.encode(out);
  out.put<double>(params_.epsilon);
  out.put<uint8_t>(params_.shape.width_bits);
  out.put<uint8_t>(params_.shape.depth);
  out.put<Form>(is_grid ? Form::grid : Form::exact);
  if (!is_grid) out.varint(hashes.size() / sizeof(uint64_t));
  if (histograms.size() == 0) return;
  for (const Buffer* part : {&hashes, &ends, &histograms}) out.append(part->bytes());
}

}  // namespace sketches::sliding
