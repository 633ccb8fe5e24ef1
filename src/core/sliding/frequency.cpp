// Building and merging a sketch_sliding_cms.
#include "core/sliding/frequency.hpp"

namespace sketches::sliding {
namespace {

UnsetVector<uint8_t> padded(Bytes bytes) {
  UnsetVector<uint8_t> copy(bytes.size() + HistogramUnion::padding);
  std::fill(std::ranges::copy(bytes, copy.begin()).out, copy.end(), 0);
  return copy;
}

}  // namespace

Frequency::Params Frequency::Params::from(double width, double depth, double epsilon) {
  const cms::Shape shape = cms::Shape::from(width, depth);
  if (shape.cells() > max_cells) {
    fail(Cause::invalid_parameter, "width times depth must be at most %zu, not %zu times %d",
         max_cells, shape.width(), shape.depth);
  }
  return epsilon == 0 ? Params{.shape = shape} : Params{shape, epsilon, false};
}

// Writes a body from its histograms. The total is stored last, but is needed first: its newest age
// is the origin of the others.
class Frequency::Writer {
 public:
  // `total` is already trimmed.
  Writer(const Frequency& sketch, HistogramView total) : sketch_(sketch), total_(total) {
    if (sketch.params_.is_by_share) layout_ = {Coding::packed, total.empty() ? 0 : total.newest()};
  }

  // Each calls `write(layout, horizon, out)` for the histogram.
  template <class Write>
  void add_cell(const Write& write) {
    host::check_interrupts();
    write(layout_, sketch_.timeline_.horizon(), histograms_);
    end_histogram();
  }

  template <class Write>
  void add_value(uint64_t hash, const Write& write) {
    const size_t start = histograms_.size();
    write(layout_, sketch_.timeline_.horizon(), histograms_);
    if (histograms_.size() == start) return;
    hashes_.put<uint64_t>(hash);
    end_histogram();
  }

  void finish(Form form, Buffer& out) {
    const Params& params = sketch_.params_;
    // A grid that trimming has emptied starts afresh.
    const bool is_empty = histograms_.size() == 0;
    if (is_empty) form = Form::exact;

    sketch_.timeline_.encode(out);
    out.put<double>(params.epsilon);
    out.put<uint8_t>(params.shape.width_bits);
    out.put<uint8_t>(params.shape.depth);
    out.put<uint8_t>(static_cast<uint8_t>(form) | (params.is_by_share ? by_share_flag : 0));
    if (params.is_by_share) out.varint(layout_.origin);
    if (form == Form::exact) out.varint(hashes_.size() / sizeof(uint64_t));
    if (is_empty) return;
    if (params.is_by_share || form == Form::grid) {
      total_.copy(layout_, sketch_.timeline_.horizon(), histograms_);
      end_histogram();
    }
    for (const Buffer* part : {&hashes_, &ends_, &histograms_}) out.append(part->bytes());
  }

 private:
  void end_histogram() {
    require_storable(histograms_.size());
    ends_.put<End>(histograms_.size());
  }

  const Frequency& sketch_;
  HistogramView total_;
  Layout layout_;
  Buffer hashes_;
  Buffer ends_;
  Buffer histograms_;
};

// Reads a grid that is in memory cell by cell, as one of the same or a smaller width.
class Frequency::CellReader {
 public:
  CellReader(const View& grid, cms::Shape shape)
      : ends_(grid.ends_.all()),
        histograms_(grid.histograms_.all()),
        layout_(grid.layout_),
        folded_(grid.params_.shape.width() / shape.width()) {}

  // Adds the histograms of the next cell that have events.
  void read(Vector<HistogramView>& parts) {
    for (size_t i = 0; i < folded_; ++i) {
      const size_t start = std::exchange(end_, ends_.get<End>());
      if (end_ != start) parts.emplace_back(histograms_.take(end_ - start), layout_);
    }
  }

 private:
  Reader ends_;
  Reader histograms_;
  Layout layout_;
  size_t folded_;
  size_t end_ = 0;
};

// Slack keeps a sketch with a fine epsilon small. A sketch to which a merge has given a coarse
// epsilon is small without slack, and so stays as precise as it was.
Tolerance Frequency::tolerance(Form form, const Slack& slack) const {
  const Tolerance full(params_.epsilon, &slack);
  if (form == Form::exact) return full.with_ceiling(params_.exact_form_epsilon());
  return params_.epsilon >= coarse_epsilon ? full.with_slack_only_inside() : full;
}

// Calls `change(histogram, tolerance)`.
template <class Change>
void Frequency::for_histograms_of(uint64_t hash, const Change& change) {
  if (form() == Form::exact) {
    auto place = std::partition_point(exact_.begin(), exact_.end(),
                                      [hash](const Tracked& one) { return one.hash < hash; });
    const bool is_new = place == exact_.end() || place->hash != hash;
    if (!is_new || exact_.size() < params_.exact_limit()) {
      if (is_new) place = exact_.insert(place, {hash, {}});
      return change(place->events, tolerance(Form::exact, slack_));
    }
    leave_exact_form();
  }
  const Tolerance of_cells = tolerance(Form::grid, slack_);
  for (int row = 0; row < params_.shape.depth; ++row) {
    change(grid_[params_.shape.cell(hash, row)], of_cells);
  }
}

template <class Change>
void Frequency::change_total(const Change& change) {
  if (!keeps_total()) return;
  const size_t waiting = total_.count_waiting();
  change(total_, Tolerance(params_.epsilon));
  const bool has_settled = total_.count_waiting() < waiting;
  if (has_settled && params_.is_by_share) {
    slack_ = total_.settled().least_slack(Share(params_.span_epsilon()));
  }
}

void Frequency::add(uint64_t hash, Moment at) {
  const auto add_event = [age = timeline_.admit(at)](Histogram& events, const Tolerance& within) {
    events.add(age, 1, within);
  };
  for_histograms_of(hash, add_event);
  change_total(add_event);
}

void Frequency::total_up_exact_form() {
  for (const Tracked& one : exact_) total_.merge(one.events, Tolerance(params_.epsilon));
}

// The values have spent their slack already, so they enter the cells with none.
void Frequency::leave_exact_form() {
  if (!keeps_total()) total_up_exact_form();
  grid_.resize(params_.shape.cells());
  for (const Tracked& one : std::exchange(exact_, {})) {
    for_histograms_of(one.hash, [&](Histogram& cell, const Tolerance& /*with_slack*/) {
      cell.merge(one.events, Tolerance(params_.epsilon));
    });
  }
}

void Frequency::fold(Params params) {
  if (form() == Form::grid && params.shape != params_.shape) {
    Buffer finer;
    encode_own(finer);
    grid_ = Vector<Histogram>();
    total_ = {};
    slack_ = {};
    defer(finer.bytes());
  }
  const bool had_total = keeps_total();
  params_ = params;
  if (keeps_total() && !had_total) total_up_exact_form();
  if (exact_.size() > params_.exact_limit()) leave_exact_form();
}

void Frequency::merge(const View& other) {
  timeline_.merge(other.timeline_);
  fold({params_.shape.common(other.params_.shape), std::max(params_.epsilon, other.params_.epsilon),
        params_.is_by_share || other.params_.is_by_share});
  if (other.form_ == Form::grid) return defer(other.body_.all());

  for (size_t i = 0; i < other.count_; ++i) {
    const auto merge_events = [&](Histogram& target, const Tolerance& within) {
      target.merge(other.histogram(i), within);
    };
    const bool is_value = i < other.count_values();
    if (is_value) for_histograms_of(other.hashes_.element<uint64_t>(i), merge_events);
    if (!is_value || !other.has_total()) change_total(merge_events);
  }
}

Vector<Frequency::View> Frequency::deferred_grids() const {
  Vector<View> grids;
  for (const auto& grid : deferred_) {
    grids.emplace_back(Bytes(grid).first(grid.size() - HistogramUnion::padding));
  }
  return grids;
}

void Frequency::defer(Bytes grid) {
  constexpr size_t most_grids = 32;
  constexpr size_t most_bytes = size_t{16} << 20;
  size_t bytes = grid.size();
  for (const auto& earlier : deferred_) bytes += earlier.size();
  if (deferred_.size() == most_grids || (deferred_.size() > 1 && bytes > most_bytes)) {
    Buffer joined;
    encode_union(deferred_grids(), joined);
    deferred_.clear();
    deferred_.push_back(padded(joined.bytes()));
  }
  deferred_.push_back(padded(grid));
}

void Frequency::encode_own(Buffer& out) const {
  Buffer total_bytes;
  total_.encode(Tolerance(params_.epsilon), {}, timeline_.horizon(), total_bytes);
  const HistogramView total(total_bytes.bytes());
  const bool is_slack_stale = params_.is_by_share && total_.count_waiting() > 0;
  const Slack slack = is_slack_stale ? total.least_slack(Share(params_.span_epsilon())) : slack_;
  const Tolerance within = tolerance(form(), slack);

  Writer writer(*this, total);
  for (const Tracked& one : exact_) {
    writer.add_value(one.hash, [&](auto&&... where) { one.events.encode(within, where...); });
  }
  for (const Histogram& cell : grid_) {
    writer.add_cell([&](auto&&... where) { cell.encode(within, where...); });
  }
  writer.finish(form(), out);
}

// Each grid is at least as wide and deep as this sketch, or else trimming has emptied it.
void Frequency::encode_union(Vector<View> grids, Buffer& out) const {
  std::erase_if(grids, [](const View& grid) { return grid.empty(); });
  std::ranges::sort(grids, {}, &View::newest);
  HistogramUnion joiner;
  Vector<HistogramView> parts;
  for (const View& grid : grids) parts.push_back(grid.histogram(grid.count_ - 1));
  Buffer total_bytes;
  joiner.write(parts, Tolerance(params_.epsilon), {}, timeline_.horizon(), total_bytes);
  const HistogramView total(total_bytes.bytes());
  // A stored grid that meets no other stays as it is.
  const bool has_slack = params_.is_by_share && grids.size() > 1;
  const Slack slack = has_slack ? total.least_slack(Share(params_.span_epsilon())) : Slack();
  const Tolerance within = tolerance(Form::grid, slack);

  Vector<CellReader> readers;
  for (const View& grid : grids) readers.emplace_back(grid, params_.shape);
  Writer writer(*this, total);
  for (size_t cell = 0; cell < params_.shape.cells(); ++cell) {
    parts.clear();
    for (CellReader& reader : readers) reader.read(parts);
    writer.add_cell([&](auto&&... where) { joiner.write(parts, within, where...); });
  }
  writer.finish(Form::grid, out);
}

void Frequency::encode(Buffer& out) const {
  if (deferred_.empty()) return encode_own(out);
  Buffer own;
  if (exact_.empty()) {
    encode_own(own);
  } else {
    Frequency as_grid(params_);
    as_grid.timeline_ = timeline_;
    as_grid.exact_ = exact_;
    as_grid.total_ = total_;
    as_grid.leave_exact_form();
    as_grid.encode_own(own);
  }
  Vector<View> grids = deferred_grids();
  own.reserve_more(HistogramUnion::padding);
  std::fill_n(own.data() + own.size(), HistogramUnion::padding, 0);
  grids.emplace_back(own.bytes());
  encode_union(std::move(grids), out);
}

}  // namespace sketches::sliding
