#include "core/sliding/sum.hpp"

namespace sketches::sliding {

Sum::View::View(const Source& body) {
  Reader reader(body.all());
  timeline_ = Timeline(reader);
  params_.epsilon = read_epsilon(reader);
  form_ = reader.get<Form>();
  require_intact(form_ <= Form::sum, "its form is unknown");
  counts_ = HistogramView(reader.take(reader.varint()));
  sums_ = form_ == Form::sum ? HistogramView(reader.take(reader.varint())) : counts_;
}

std::optional<Average> Sum::View::average(Moment cutoff) const {
  const Estimate events = count(cutoff);
  if (events.bounds.low == 0) return std::nullopt;
  if (form_ == Form::count) return Average{{1, 1}, {1, 1}, {1, 1}};
  const Estimate total = sum(cutoff);
  Average average{.value = {total.value, events.value},
                  .low = {total.bounds.low, events.bounds.high},
                  .high = {total.bounds.high, events.bounds.low}};
  // The errors of the two estimates can add up to twice epsilon. Those of the lower bounds can't,
  // as both err on the same side.
  const double factor = 1 + params_.epsilon;
  if (average.value.real() >= average.low.real() * factor ||
      average.value.real() * factor <= average.high.real()) {
    average.value = {total.bounds.low, events.bounds.low};
  }
  return average;
}

void Sum::View::verify() const {
  require_intact(timeline_.has_clock() || (empty() && form_ == Form::count), "it has no clock");
  counts_.verify(params_.epsilon);
  if (form_ == Form::count) return;
  sums_.verify(params_.epsilon);
  require_intact(sums_.newest() >= counts_.newest(), "it has a value without an event");
}

void Sum::View::describe(Info& info) const {
  timeline_.describe(info);
  info.add("form", form_ == Form::count ? "count" : "sum");
  info.add("buckets", counts_.count_buckets() + (form_ == Form::sum ? sums_.count_buckets() : 0));
  info.add("expected_error", params_.epsilon);
}

void Sum::merge(const View& other) {
  timeline_.merge(other.timeline_);
  epsilon_ = std::max(epsilon_, other.params_.epsilon);
  if (other.form_ == Form::sum && !sums_) sums_ = counts_;
  counts_.merge(other.counts_, epsilon_);
  if (sums_) sums_->merge(other.sums_, epsilon_);
}

void Sum::encode(Buffer& out) const {
  timeline_.encode(out);
  out.put<double>(epsilon_);
  out.put<Form>(sums_ ? Form::sum : Form::count);
  Buffer buckets;
  const auto write = [&](const Histogram& histogram) {
    buckets.truncate(0);
    histogram.encode(epsilon_, timeline_.horizon(), buckets);
    out.varint(buckets.size());
    out.append(buckets.bytes());
  };
  write(counts_);
  if (sums_) write(*sums_);
}

}  // namespace sketches::sliding
