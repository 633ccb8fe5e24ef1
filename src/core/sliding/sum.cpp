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

int64_t Sum::View::within_epsilon(Estimate total) const {
  const Share epsilon(params_.epsilon);
  const auto low = static_cast<uint64_t>(total.bounds.low);
  const auto high = static_cast<uint64_t>(total.bounds.high);
  const uint64_t least = high - epsilon.of(high);
  const uint64_t most = low + epsilon.of(low);
  if (least > most) refuse_blurred("the total");
  return static_cast<int64_t>(std::clamp<uint64_t>(total.value, least, most));
}

std::optional<Average> Sum::View::average(Span span) const {
  const Estimate events = count(span);
  if (events.bounds.high == 0) return std::nullopt;
  const Estimate total = form_ == Form::count ? events : sum(span);
  Average average{.value = std::nullopt, .low = {1, 1}, .high = {1, 1}};
  if (form_ == Form::sum) {
    average.low = {total.bounds.low, events.bounds.high};
    average.high = {total.bounds.high, std::max<int64_t>(1, events.bounds.low)};
  }
  if (events.bounds.low == 0) return average;
  if (form_ == Form::count) return Average{average.low, average.low, average.high};

  const double epsilon = params_.epsilon;
  const Average::Quotient likeliest{total.value, events.value};
  // The errors of the two estimates can add up to twice epsilon. Those of the lower bounds can't,
  // as both err on the same side.
  const Average::Quotient safest{total.bounds.low, events.bounds.low};
  if (likeliest.real() < average.low.real() * (1 + epsilon) &&
      likeliest.real() * (1 + epsilon) > average.high.real()) {
    average.value = likeliest;
  } else if (ages_of(span).is_open() || (safest.real() <= average.low.real() * (1 + epsilon) &&
                                         safest.real() >= average.high.real() * (1 - epsilon))) {
    average.value = safest;
  }
  return average;
}

void Sum::View::verify() const {
  require_intact(timeline_.has_clock() || (empty() && form_ == Form::count), "it has no clock");
  counts_.verify(Tolerance(params_.epsilon));
  if (form_ == Form::count) return;
  sums_.verify(Tolerance(params_.epsilon));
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
  counts_.merge(other.counts_, Tolerance(epsilon_));
  if (sums_) sums_->merge(other.sums_, Tolerance(epsilon_));
}

void Sum::encode(Buffer& out) const {
  timeline_.encode(out);
  out.put<double>(epsilon_);
  out.put<Form>(sums_ ? Form::sum : Form::count);
  Buffer buckets;
  const auto write = [&](const Histogram& histogram) {
    buckets.truncate(0);
    histogram.encode(Tolerance(epsilon_), {}, timeline_.horizon(), buckets);
    out.varint(buckets.size());
    out.append(buckets.bytes());
  };
  write(counts_);
  if (sums_) write(*sums_);
}

}  // namespace sketches::sliding
